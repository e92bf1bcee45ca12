select
    lenses.lens_id::text as lens_id,
    lenses.version::integer as version,
    lenses.name::text as name,
    lenses.question::text as question,
    lenses.good_answer::text as good_answer,
    lenses.scale::text as scale,
    lenses.guidance::text as guidance,
    lenses.missed_in::text as missed_in,
    coalesce(steps.is_in_use, false)::boolean as is_in_use,
    (case when steps.is_in_use then steps.day end)::date as in_use_since,
    lenses.rule::text as rule,
    lenses.speaker::text as "character",  -- noqa: RF06
    lenses.at_least::numeric as at_least,
    lenses.at_most::numeric as at_most
from {{ ref('int_lenses') }} as lenses
left join (
    select
        lens_id,
        sum(change) > 0 as is_in_use,
        max(day) as day
    from {{ ref('int_lens_steps') }}
    group by lens_id
) as steps on lenses.lens_id = steps.lens_id
