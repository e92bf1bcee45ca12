with measured as (
    select
        seq,
        slot,
        length(title) + length(text) as chars,
        {{ threshold('pointer_chars') }} as allowed
    from {{ ref('stg_pointers') }}
    where not retired
)

select
    slot::integer as slot,
    'pointer_is_short'::text as rule,
    format('slot %s has %s characters in its title and text, and may have %s', slot, chars, allowed)::text as detail,
    seq::bigint as seq
from measured
where chars > allowed
