select distinct on (lints.vault_id)
    vault.location::text as vault,
    lints.notes::integer as notes,
    lints.originals::integer as originals,
    (
        select count(*) from {{ ref('stg_vault_findings') }} as findings
        where findings.lint_id = lints.lint_id
    )::integer as findings,
    lints.recorded_at::timestamptz as since,
    lints.lint_id::bigint as lint_id,
    lints.vault_id::integer as vault_id
from {{ ref('stg_vault_lints') }} as lints
inner join {{ ref('int_vaults') }} as vault on lints.vault_id = vault.vault_id
order by lints.vault_id asc, lints.lint_id desc
