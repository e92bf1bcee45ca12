with by_sentence as (
    select
        run_id,
        count(*) as sentences,
        count(*) filter (where not {{ has_mark('marks', 'uncited') }}) as cited_sentences,
        count(*) filter (where {{ has_mark('marks', 'supported') }}) as supported_sentences,
        count(*) filter (where {{ has_mark('marks_at_check', 'supported') }}) as supported_at_check,
        bit_or(marks) as marks,
        bit_or(marks_at_check) as marks_at_check
    from {{ ref('int_sentences') }}
    group by run_id
),

by_slide as (
    select
        run_id,
        count(*) filter (where is_candidate) as candidates,
        count(*) filter (where is_read) as logged_reads,
        count(*) filter (where is_used) as used_slides
    from {{ ref('int_run_slides') }}
    group by run_id
),

{% set of_sentences = ['sentences', 'cited_sentences', 'supported_sentences', 'supported_at_check', 'marks', 'marks_at_check'] -%}
{% set of_slides = ['candidates', 'logged_reads', 'used_slides'] -%}

-- stg_runs brings in the runs that have neither a sentence nor a step.
stacked as (
    {%- for part, has in [('by_sentence', of_sentences), ('by_slide', of_slides), (ref('stg_runs'), [])] %}
        select
            run_id
            {%- for column in of_sentences + of_slides %},
                {{ column if column in has else 0 }}::integer as {{ column }}
            {%- endfor %}
        from {{ part }}
        {% if not loop.last %}union all{% endif %}
    {%- endfor %}
)

select
    run_id
    {%- for column in of_sentences + of_slides %},
        max({{ column }}) as {{ column }}
    {%- endfor %}
from stacked
group by run_id
