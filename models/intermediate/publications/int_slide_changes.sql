with unmatched as (
    select * from {{ ref('stg_unmatched') }}
),

-- A commit needs only the pairs that it brings.
-- depends_on: {{ ref('int_revision_pairs') }}
pairs as (
    select * from {{ ref('stg_revision_pairs') }}
    where
        not exists (select 1 from unmatched)
        or (old_id, new_id) in (
            select
                unmatched.old_id,
                unmatched.new_id
            from unmatched
        )
),

placed as (
    select
        pairs.old_id,
        pairs.new_id,
        slides.revision_id = pairs.new_id as is_new,
        slides.slide,
        slides.text_id,
        slides.stored_text as text,
        slides.wording,
        -- The only line of a slide is no heading.
        nullif(slides.title, btrim(slides.stored_text)) as heading,
        min(slides.revision_id) over same_wording <> max(slides.revision_id) over same_wording as stands
    from pairs
    inner join {{ ref('stg_slides') }} as slides on slides.revision_id in (pairs.old_id, pairs.new_id)
    where slides.stored_text ~ '\S'
    window same_wording as (partition by pairs.old_id, pairs.new_id, slides.wording)
),

stretches as (
    select
        *,
        count(*) filter (where stands) over (partition by old_id, new_id, is_new order by slide) as stretch
    from placed
),

-- A gap is named by the standing slide that it follows, which is the same in both revisions.
gaps as (
    select
        *,
        first_value(case when stands then wording else '' end)
            over (partition by old_id, new_id, is_new, stretch order by slide) as gap
    from stretches
),

changed as materialized (
    select
        *,
        array(select words.pair from {{ word_pairs('gaps.text') }} as words) as pairs,
        row_number() over (partition by old_id, new_id, is_new, gap order by slide) as place
    from gaps
    where not stands
),

-- Grouping, where a join would do: no plan can then compare every slide with every other.
holders as (
    select
        changed.old_id,
        changed.new_id,
        signs.is_heading,
        array_agg(changed.slide) filter (where not changed.is_new) as old_slides,
        array_agg(changed.slide) filter (where changed.is_new) as new_slides,
        array_agg(cardinality(changed.pairs)) filter (where not changed.is_new) as old_sizes,
        array_agg(cardinality(changed.pairs)) filter (where changed.is_new) as new_sizes,
        array_agg(changed.gap) filter (where not changed.is_new) as old_gaps,
        array_agg(changed.gap) filter (where changed.is_new) as new_gaps,
        array_agg(changed.place) filter (where not changed.is_new) as old_places,
        array_agg(changed.place) filter (where changed.is_new) as new_places
    from changed
    cross join
        lateral (
            select
                unnest(changed.pairs) as sign,
                false as is_heading
            union all
            select
                changed.heading as sign,
                true as is_heading
        ) as signs
    where signs.sign is not null
    group by changed.old_id, changed.new_id, signs.is_heading, signs.sign
),

compared as (
    select
        holders.old_id,
        holders.new_id,
        gone.slide as old_slide,
        fresh.slide as new_slide,
        2.0 * count(*) filter (where not holders.is_heading) / greatest(min(gone.size + fresh.size), 1) as share,
        bool_or(holders.is_heading) as same_heading,
        bool_or(gone.gap = fresh.gap) as same_gap,
        min(abs(gone.place - fresh.place)) as distance
    from holders
    cross join
        unnest(holders.old_slides, holders.old_sizes, holders.old_gaps, holders.old_places)
            as gone (slide, size, gap, place)
    cross join
        unnest(holders.new_slides, holders.new_sizes, holders.new_gaps, holders.new_places)
            as fresh (slide, size, gap, place)
    -- What nearly every slide repeats, such as a footer, tells none apart and would cost n × n.
    where
        least(cardinality(holders.old_slides), cardinality(holders.new_slides))
        <= {{ threshold('common_pair_slides') }}
    group by holders.old_id, holders.new_id, gone.slide, fresh.slide
),

round_0 as (
    select
        old_id,
        new_id,
        old_slide,
        new_slide,
        distance,
        share + same_heading::integer / 2.0 + same_gap::integer / 4.0 as score,
        false as is_match
    from compared
    where share >= {{ threshold('reworded_pair_share') }} or same_heading or same_gap
),

-- Each round matches the slides that are each other's best, and leaves the rest to the next.
{%- set rounds = 3 %}
{%- for round in range(1, rounds + 1) %}

    open_{{ round }} as (
        select
            *,
            bool_or(is_match) over (partition by old_id, new_id, old_slide)
            or bool_or(is_match) over (partition by old_id, new_id, new_slide) as is_taken
        from round_{{ round - 1 }}
    ),

    round_{{ round }} as (
        select
            old_id,
            new_id,
            old_slide,
            new_slide,
            distance,
            score,
            row_number() over of_old = 1 and row_number() over of_new = 1 as is_match
        from open_{{ round }}
        where is_match or not is_taken
        window
            of_old as (partition by old_id, new_id, old_slide order by score desc, distance asc, new_slide asc),
            of_new as (partition by old_id, new_id, new_slide order by score desc, distance asc, old_slide asc)
    ),
{%- endfor %}

by_words as materialized (
    select * from round_{{ rounds }}
    where is_match
),

leftovers as (
    select
        *,
        row_number() over (partition by old_id, new_id, is_new, gap order by slide) as turn
    from changed
    where (old_id, new_id, is_new, slide) not in (
        select
            by_words.old_id,
            by_words.new_id,
            sides.is_new,
            sides.slide
        from by_words
        cross join lateral (values (false, by_words.old_slide), (true, by_words.new_slide)) as sides (is_new, slide)
    )
),

-- With no word in common, a slide still rewords the one whose place it took, unless both have
-- headings: those differ, and so it is about something else.
by_place as (
    select
        old_id,
        new_id,
        min(slide) filter (where not is_new) as old_slide,
        min(slide) filter (where is_new) as new_slide,
        count(distinct heading) = 2 as are_unrelated
    from leftovers
    group by old_id, new_id, gap, turn
)

select
    old_id,
    new_id,
    old_slide,
    new_slide
from by_words

union all

select
    old_id,
    new_id,
    case when not are_unrelated then old_slide end as old_slide,
    new_slide
from by_place
where new_slide is not null
