with touches as (
    select
        run_id,
        source,
        slide,
        is_passage,
        state = 'candidate' as is_candidate,
        state = 'direct_read' as is_read,
        false as is_used
    from {{ ref('stg_steps') }}
    where state in ('candidate', 'direct_read')

    union all

    select
        run_id,
        source,
        slide,
        is_passage,
        false as is_candidate,
        false as is_read,
        true as is_used
    from {{ ref('int_citations') }}
    where status = 'supported'
)

select
    run_id,
    source,
    slide,
    is_passage,
    bool_or(is_candidate) as is_candidate,
    bool_or(is_read) as is_read,
    bool_or(is_used) as is_used
from touches
group by run_id, slide, source, is_passage
