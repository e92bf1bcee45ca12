{% set reach = threshold('figure_reach_chars') -%}

with numbers as materialized (
    select * from {{ ref('int_figure_numbers') }}
),

phrases as materialized (
    select
        slides.*,
        regexp_instr(slides.text, slides.pattern, 1, turns.turn, 0, 'i') as start_char,
        regexp_instr(slides.text, slides.pattern, 1, turns.turn, 1, 'i') as end_char
    from {{ ref('int_figure_slides') }} as slides
    cross join generate_series(1, regexp_count(slides.text, slides.pattern, 1, 'i')) as turns (turn)
),

near as materialized (
    select
        numbers.*,
        phrases.phrase,
        phrases.unit,
        phrases.measured,
        phrases.text,
        phrases.start_char as phrase_start,
        phrases.end_char as phrase_end,
        numbers.start_char >= phrases.end_char as follows,
        -- The stops of a date or an abbreviation end no sentence.
        regexp_replace(substr(
            phrases.text,
            least(numbers.end_char, phrases.end_char),
            greatest(numbers.start_char - phrases.end_char, phrases.start_char - numbers.end_char, 0)
        ), '(?<=[0-9]{4}|\. [0-9]|\. [0-9]{2}|\.[0-9]|\.[0-9]{2})\.(?= [0-9]| 기준| 현재)|(?<=approx)\.', '', 'g') as gap
    from phrases
    inner join numbers
        on
            (phrases.figure_id, phrases.source, phrases.slide) = (numbers.figure_id, numbers.source, numbers.slide)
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
    select distinct on (figure_id, source, slide, phrase_start)
        *,
        case when is_approximate then coalesce({{ rounding_of('value') }}, 0) else 0 end as tolerance,
        greatest(least(start_char, phrase_start) - 20, 1) as context_start
    from ranked
    where closeness is not null
    order by figure_id asc, source asc, slide asc, phrase_start asc, has_unit desc, closeness asc, length(gap) asc
)

select distinct on (figure_id, source, slide, start_char)
    figure_id,
    source,
    slide,
    substr(text, start_char, end_char - start_char) as written,
    value,
    tolerance,
    measured,
    start_char,
    substr(text, context_start, greatest(end_char, phrase_end) + 20 - context_start) as context
from chosen
order by figure_id, source, slide, start_char
