select
    receipt_id::bigint as receipt_id,
    kind::text as kind,
    subject::text as subject,
    outcome::text as outcome,
    to_jsonb(array(
        select results.result - '{offenders,observed,error}'::text[]
        from jsonb_array_elements(receipt.verdict) as results (result)
        where jsonb_typeof(results.result) = 'object'
    ))::jsonb as verdict,
    recorded_at::timestamptz as recorded_at,
    seq::bigint as seq
from {{ ref('stg_receipts') }} as receipt
where is_trusted
