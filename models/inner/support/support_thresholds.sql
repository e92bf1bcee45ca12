with fit as (
    select * from {{ ref('stg_support_fits') }}
    order by seq desc
    limit 1
)

select
    coalesce((select fit.hold_from from fit), {{ threshold('support_hold_from') }}::real) as hold_from,
    coalesce((select fit.doubt_below from fit), {{ threshold('support_doubt_below') }}::real) as doubt_below
