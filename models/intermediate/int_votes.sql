with ballots as (
    select verdict.*
    from {{ source('ledger', 'lens_verdict') }} as verdict
    -- The author may have been named only after the verdict.
    where
        verdict.judge like 'human:%' or lower(verdict.judge) is distinct from (
            select lower(judged.author) from {{ source('ledger', 'work') }} as judged
            where judged.work_id = verdict.work_id
            order by judged.version desc
            limit 1
        )
)

{{ counted_votes('ballots', ['work_id', 'lens_id', 'lens_version', 'revision_id']) }}
