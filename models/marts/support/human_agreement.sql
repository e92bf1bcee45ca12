with latest as (
    select distinct on (run_id, claim_id, judge) *
    from {{ ref('stg_support_verdicts') }}
    where judge like 'human:%'
    order by run_id asc, claim_id asc, judge asc, seq desc
),

answers as (
    select
        'sentences' as subject,
        array[run_id::text, claim_id::text] as item,
        judge::text as judge,
        -- To need a citation that is not there is to lack support.
        case
            when not needs_citation then 'exempt'
            when supported then 'yes'
            else 'no'
        end as answer
    from latest
    where not retracted

    union all

    select
        'lenses' as subject,
        array[work_id::text, lens_id::text] as item,
        judge::text as judge,
        answer
    from {{ ref('int_current_votes') }}
    where judge_kind = 'human' and answer <> 'abstain'
),

pairs as (
    select
        a.subject,
        a.judge as judge_a,
        b.judge as judge_b,
        count(*) as items,
        count(*) filter (where a.answer = b.answer) as agreed,
        {%- for answer in ['yes', 'no', 'exempt'] %}
            {{ '+' if not loop.first }} count(*) filter (where a.answer = '{{ answer }}')
            * count(*) filter (where b.answer = '{{ answer }}')
        {%- endfor %} as by_chance
    from answers as a
    inner join answers as b on a.subject = b.subject and a.item = b.item and a.judge < b.judge
    group by a.subject, a.judge, b.judge
)

select
    subject::text as subject,
    judge_a::text as judge_a,
    judge_b::text as judge_b,
    items::integer as items,
    agreed::integer as agreed,
    {{ ratio('agreed', 'items') }} as agreement,
    {{ ratio('(agreed * items - by_chance)', '(items * items - by_chance)') }} as kappa
from pairs
