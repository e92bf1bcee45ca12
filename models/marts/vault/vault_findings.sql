with writers as (
    select
        vault_id,
        path,
        max(action_id) as action_id
    from {{ ref('int_inbox_paths') }}
    group by vault_id, path
)

select
    lints.vault::text as vault,
    findings.path::text as path,
    findings.line::integer as line,
    findings.code::text as code,
    findings.detail::text as detail,
    codes.cure::text as cure,
    writers.action_id::bigint as written_by,
    lints.vault_id::integer as vault_id
from {{ ref('vault_lints') }} as lints
inner join {{ ref('stg_vault_findings') }} as findings on lints.lint_id = findings.lint_id
left join writers on lints.vault_id = writers.vault_id and findings.path = writers.path
left join {{ ref('codes') }} as codes on findings.code = codes.code
