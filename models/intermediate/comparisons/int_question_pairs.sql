{% set columns = [
    'run_id', 'tier', 'verified', 'declined', 'attempts', 'supported', 'statements', 'used_reads', 'reads',
    'faithful', 'judged',
] -%}

-- Lateral, so that one pair of cohorts costs only its own runs.
select
    a.cohort as cohort_a,
    b.cohort as cohort_b,
    pairs.*
from {{ ref('int_cohorts') }} as a
inner join {{ ref('int_cohorts') }} as b on a.cohort <> b.cohort
cross join lateral (
    with named as (
        select
            firsts.*,
            case
                when firsts.key is not null and count(*) over (partition by firsts.key) > 1 then 'key ' || firsts.key
                else coalesce('question ' || firsts.wording, 'run ' || firsts.run_id)
            end as name
        from {{ ref('int_first_attempts') }} as firsts
        where firsts.cohort in (a.cohort, b.cohort)
    ),

    -- A question that is asked several times pairs its first answers, then its second ones.
    numbered as (
        select
            *,
            row_number() over (partition by name, cohort order by created_at, run_id) as turn
        from named
    ),

    questions as (
        select
            {%- for column in columns %}
                min({{ column }}) filter (where cohort = a.cohort) as {{ column }}_a,
                min({{ column }}) filter (where cohort = b.cohort) as {{ column }}_b,
            {%- endfor %}
            min(key) as key,
            min(question) as question,
            count(*) = 2 as is_paired
        from numbered
        group by name, turn
    )

    select
        *,
        is_paired or count(*) filter (where is_paired) over ()
        < {{ threshold('paired_question_share') }} * least(count(run_id_a) over (), count(run_id_b) over ())
            as is_compared
    from questions
) as pairs
