with criteria as (
    select * from (
        values
        ('originals', array['original'], array['changed_original']),
        ('front_matter', array['source_note', 'note'], array['bad_front_matter', 'unreadable_note']),
        ('headings', array['source_note', 'note'], array['missing_heading']),
        ('links', array['source_note', 'note'], array['broken_link']),
        ('inventory', array['source_note'], array['not_in_inventory']),
        ('summaries', array['source_note'], array['held_summary'])
    ) as listed (criterion, roles, codes)
),

checked as (
    select
        run_id,
        verdict,
        hold_reason
    from {{ ref('run_metrics') }}
    where run_id = any(array(select files.run_id from {{ ref('inbox_files') }} as files))
),

faults as (
    select
        written_by as action_id,
        path,
        code,
        detail
    from {{ ref('vault_findings') }}

    union all

    select
        files.action_id,
        files.note as path,
        'held_summary' as code,
        coalesce(checked.hold_reason, 'not recorded') as detail
    from {{ ref('inbox_files') }} as files
    left join checked on files.run_id = checked.run_id
    where files.outcome = 'filed' and checked.verdict is distinct from 'verified'
),

counted as (
    select
        actions.action_id,
        criteria.criterion,
        count(distinct paths.path) as judged,
        coalesce(
            jsonb_agg(
                jsonb_build_object('path', faults.path, 'code', faults.code, 'detail', faults.detail)
                order by faults.path, faults.detail
            ) filter (where faults.code is not null),
            '[]'
        ) as offenders
    from {{ ref('int_vault_actions') }} as actions
    cross join criteria
    left join {{ ref('int_inbox_paths') }} as paths
        on actions.action_id = paths.action_id and paths.role = any(criteria.roles)
    left join faults
        on paths.action_id = faults.action_id and paths.path = faults.path and faults.code = any(criteria.codes)
    where actions.kind = 'inbox' and actions.state in ('applied', 'interrupted')
    group by actions.action_id, criteria.criterion
)

select
    action_id::bigint as action_id,
    criterion::text as criterion,
    (case
        when offenders <> '[]' then 'fail'
        when judged = 0 then 'not_tested'
        else 'pass'
    end)::text as verdict,
    judged::integer as judged,
    offenders::jsonb as offenders
from counted
