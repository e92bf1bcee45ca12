with standing as (
    select
        action_id,
        vault_id
    from {{ ref('int_vault_actions') }}
    where kind = 'inbox' and state in ('applied', 'interrupted')
)

select
    standing.action_id,
    standing.vault_id,
    changes.path,
    case
        when files.kept_as = changes.path then 'original'
        when files.note = changes.path then 'source_note'
        else 'note'
    end as role
from standing
inner join {{ ref('stg_vault_changes') }} as changes on standing.action_id = changes.action_id
left join {{ ref('stg_inbox_files') }} as files
    on standing.action_id = files.action_id and files.outcome = 'filed' and changes.path in (files.kept_as, files.note)
where files.file_id is not null or (changes.before_sha256 is null and changes.after_sha256 is not null)
