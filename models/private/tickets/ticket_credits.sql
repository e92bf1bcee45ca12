with spent as (
    select ticket.ticket_id
    from {{ source('ledger', 'ticket') }} as ticket
    inner join {{ source('ledger', 'job') }} as job on ticket.job_id = job.job_id
    cross join {{ source('ledger', 'service') }} as service
    where
        ticket.account_id = $1
        and (ticket.submitted_at at time zone service.time_zone)::date = (now() at time zone service.time_zone)::date
        -- A result costs a credit, and a ticket that may yet get one holds it.
        and (ticket.judged_at is not null or (job.finished_at is null and job.cancel_asked_at is null))
)

select
    {{ threshold('daily_credits') }}::integer as credits,
    greatest({{ threshold('daily_credits') }} - count(*), 0)::integer as credits_left
from spent
