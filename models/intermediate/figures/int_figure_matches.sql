{% set reach = threshold('figure_reach_chars') -%}

with numbers as materialized (
    select
        *,
        generate_series(start_char / 64, end_char / 64) as place
    from {{ ref('int_figure_numbers') }}
),

-- A slide is cut into its phrases and the pieces before them, in one pass however long it is.
parts as (
    select
        slides.figure_id,
        slides.phrase,
        slides.unit,
        slides.text_id,
        parts.found,
        concat(parts.piece, parts.found) as stretch,
        lead(parts.piece) over in_order as next_piece,
        (sum(length(concat(parts.piece, parts.found))) over in_order + 1)::integer as end_char
    from {{ ref('int_figure_texts') }} as slides
    cross join
        unnest(
            regexp_split_to_array(slides.text, slides.pattern, 'i'),
            array(select (regexp_matches(slides.text, slides.pattern, 'gi'))[1])
        ) with ordinality as parts (piece, found, turn)
    window in_order as (partition by slides.figure_id, slides.text_id order by parts.turn)
),

-- Each phrase has the text around it, since finding a place in a long text means counting up to it.
phrases as materialized (
    select
        figure_id,
        phrase,
        unit,
        text_id,
        end_char,
        end_char - length(found) as start_char,
        string_agg(stretch, '') over around || last_value(next_piece) over around as text,
        first_value(end_char - length(stretch) - 1) over around as text_offset
    from parts
    where found is not null
    window around as (
        partition by figure_id, text_id order by end_char / ({{ reach }} + 200.0)
        range between 1 preceding and 1 following
    )
),

-- A phrase meets only the numbers that stand in the same stretches of 64 characters.
placed_phrases as materialized (
    select
        *,
        generate_series((start_char - ({{ reach }})::integer) / 64, (end_char + ({{ reach }})::integer) / 64) as place
    from phrases
),

near as materialized (
    select
        numbers.*,
        phrases.phrase,
        phrases.unit,
        phrases.text,
        phrases.text_offset,
        phrases.start_char as phrase_start,
        phrases.end_char as phrase_end,
        numbers.start_char >= phrases.end_char as follows,
        -- The stops of a date or an abbreviation end no sentence.
        regexp_replace(substr(
            phrases.text,
            least(numbers.end_char, phrases.end_char) - phrases.text_offset,
            greatest(numbers.start_char - phrases.end_char, phrases.start_char - numbers.end_char, 0)
        ), '(?<=[0-9]{4}|\. [0-9]|\. [0-9]{2}|\.[0-9]|\.[0-9]{2})\.(?= [0-9]| 기준| 현재)|(?<=approx)\.', '', 'g') as gap
    from placed_phrases as phrases
    inner join numbers
        on
            (phrases.figure_id, phrases.text_id) = (numbers.figure_id, numbers.text_id)
            and phrases.place = numbers.place
            and (
                numbers.start_char - phrases.end_char between 0 and {{ reach }}
                or phrases.start_char - numbers.end_char between 0 and {{ reach }}
            )
),

ranked as (
    select
        *,
        case
            when gap ~ '[.!?。;](\s|$)' or (gap ~ '\n' and gap ~ '[|\t]') then null
            when not follows
                then
                    case
                        when
                            replace(lower(gap), lower(coalesce(unit, '')), '') !~ '^(%|[가-힣]{0,3})[ *_]*(of )?$'
                            then null
                        when phrase !~ '^[가-힣]' or gap ~ '의' then 2
                        else 4
                    end
            when gap ~* '^(은|는|이|가)?[\s:：=|*_(~$₩€£-]*((is|are|was|were|of|총|약|모두) )*[*_$₩€£]*$' then 1
            -- Under a heading, only the unit shows that a number is the one meant.
            when gap !~ '\n' or (has_unit and gap ~ '^[\s:：*_]*\n[^\n]*$') then 3
        end as closeness
    from near
),

chosen as (
    select distinct on (figure_id, text_id, phrase_start)
        *,
        case when is_approximate then coalesce({{ rounding_of('value') }}, 0) else 0 end as tolerance,
        greatest(least(start_char, phrase_start) - 20, 1) as context_start
    from ranked
    where closeness is not null
    order by
        figure_id asc, text_id asc, phrase_start asc, has_unit desc, closeness asc, length(gap) asc, start_char asc
)

select distinct on (figure_id, text_id, start_char)
    figure_id,
    text_id,
    start_char,
    substr(text, start_char - text_offset, end_char - start_char) as written,
    value,
    tolerance,
    substr(text, context_start - text_offset, greatest(end_char, phrase_end) + 20 - context_start) as context
from chosen
order by figure_id, text_id, start_char, phrase_start
