-- A reply now serves every work that has the same text.
create index on review_reply (request_sha256);

create table review_cost (
    work_id label not null constraint work_exists references work (first_id),
    job_id integer not null,
    model mentioned_actor not null,
    requests integer not null,
    characters bigint not null,
    input_tokens bigint,
    output_tokens bigint,
    seconds real not null
);
call keep_as_ledger('review_cost', 'What each attempt at a review took. Tokens are as the endpoint counted them.');

-- Three lookups, kept by print_work() for speed alone. They hold hashes and counts, and no word.

-- Each revision of a work's source: a hash of each scene, and the lowest hashes of its runs of five
-- words. Those are a sample that two texts draw alike.
create table text_print (
    revision_id integer primary key,
    source_id integer not null,
    scenes bytea[] not null,
    phrases bigint[] not null,
    sampled_to bigint not null -- all of the text's phrases up to this hash are there
);

-- Two sources' revisions that have phrases in common, and how many the shorter has in the sample.
create table shared_text (
    revision_id integer not null,
    other_revision_id integer not null,
    shared integer not null,
    of_shorter integer not null,
    primary key (revision_id, other_revision_id)
);

-- The scenes that each human's verdict names; none, if it is about the whole.
create table named_scene (
    verdict_id bigint primary key,
    scenes bytea[] not null
);

-- The number in a scene's heading, with all before it: `S#12.`, `씬 12`, `12씬`, `12.`, `12 INT.`
create function heading_pattern() returns text
language sql immutable parallel safe
return '^[][ *_<〈【■●◆-]*(?:(?:[sｓ] ?[#＃]?|[#＃]|씬 ?#?|신 ?|장면 ?#?|scene ?#?) ?|(?=[0-9a-z-]+(?:[.)](?![0-9])| ?씬| +(?:int|ext)[. /])))'
    || '([0-9]{1,4}(?:-[0-9]{1,2}|[a-z](?![a-z]))?)';

-- A scene stays what it is when white space changes, or an added scene gives it another number.
create function scene_print(body text) returns bytea
language sql immutable strict parallel safe
return wording_of(regexp_replace(body, heading_pattern(), '', 'ni'));

create function phrases_of(of_revision integer) returns setof bigint
language sql stable set search_path = @schema@, pg_temp as $$
    with words as (
        select word, row_number() over (order by slide, place) as position
        from slide join slide_text using (text_id), regexp_split_to_table(
            lower(text collate "C"), '[^0-9a-z\u00c0-\u1fff\u3040-\ufdff\uff10-\U0010ffff]+'
        ) with ordinality as split (word, place)
        where revision_id = of_revision and word <> '' and not is_erased
    )
    select distinct ('x' || left(encode(sha256(convert_to(array_to_string(phrase, ' '), 'UTF8')), 'hex'), 15))::bit(60)::bigint
    from (
        select position, array_agg(word) over (order by position rows between current row and 4 following) as phrase
        from words
    ) as phrases
    where cardinality(phrase) = 5 or position = 1
$$;

-- The slides that a verdict names: by a whole title, else by numbers, else by a piece of a title.
-- A number is the one in the headings, if they have any. With no location, its evidence may name them.
create function named_slides(of_revision integer, location text, evidence text) returns setof integer
language sql stable set search_path = @schema@, pg_temp as $$
    with said as (
        select lower(normalize(coalesce(location, evidence), nfkc)) as said
    ),
    lists as (
        select coalesce(found[1], found[2], found[3]) as list
        from
            said,
            concat('[0-9]{1,4}[a-z]?(?: ?(?:[,&~–-]|, and|and|to|와|과) ?[0-9]{1,4}[a-z]?)*') as numbers,
            regexp_matches(said, format(
                '(?:(?<![a-z''’])(?:s|sc\.? ?|scenes? ?|slides? ?)|(?:[#§]|씬|(?<![가-힣])신|장면) ?)(%1$s)'
                || '|(%1$s) ?(?:번째|번)? ?(?:씬|장면)|^(%1$s)[.번]?$', numbers
            ), 'g') as found
    ),
    numbers as (
        select found[1] as number from lists, regexp_matches(list, '([0-9]+[a-z]?)(?![a-z])', 'g') as found
        union
        select generate_series(found[1]::integer, found[2]::integer)::text
        from lists, regexp_matches(list, '([0-9]+) ?(?:[~–-]|to) ?([0-9]+)', 'g') as found
        union
        select list from lists
    ),
    scenes as (
        select slide::integer, own.title, substring(
            regexp_replace(own.title, '^([0-9]+화|ep\. [0-9]+) ', '') from heading_pattern()
        ) as number
        from slide, lower(normalize(slide.title, nfkc)) as own (title)
        where revision_id = of_revision
    ),
    matches as (
        select slide, case
            when title = said then 1
            when case when count(number) over () > count(*) over () / 2 then number else slide::text end
                in (table numbers) or (length(title) > 8 and strpos(said, title) > 0) then 2
            when location is not null and length(said) > 1 and strpos(title, said) > 0 then 3
        end as way
        from scenes, said
    )
    select slide from matches where way = (select min(way) from matches)
$$;

create function print_work(of_work text) returns void
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    sample constant integer := 2000;
    unprinted revision;
    lowest bigint[];
begin
    -- One writer at a time, or two copies stored at once would not meet.
    perform pg_advisory_xact_lock('work'::regclass::oid::bigint);
    for unprinted in
        select * from revision
        where
            source_id in (select source_id from work where work_id = of_work)
            and exists (select from source_version where revision_id = revision.revision_id)
            and not exists (select from text_print where revision_id = revision.revision_id)
        order by revision_id
    loop
        lowest := array(select phrases_of(unprinted.revision_id) order by 1 limit sample);
        insert into text_print
        select unprinted.revision_id, unprinted.source_id, array(
            select case when is_erased then wording else scene_print(text) end
            from slide join slide_text using (text_id) where revision_id = unprinted.revision_id order by slide
        ), lowest, coalesce(lowest[sample], 1::bigint << 60);

        insert into shared_text
        select own.revision_id, other.revision_id, counted.shared, least(counted.in_own, counted.in_other)
        from text_print as own join text_print as other on other.source_id <> own.source_id, lateral (
            select count(ours + theirs) as shared, count(ours) as in_own, count(theirs) as in_other
            from unnest(own.phrases) as ours full join unnest(other.phrases) as theirs on ours = theirs
            where coalesce(ours, theirs) <= least(own.sampled_to, other.sampled_to)
        ) as counted
        where own.revision_id = unprinted.revision_id and counted.shared > 0;
    end loop;

    insert into named_scene
    select verdict_id, array(
        select case when is_erased then wording else scene_print(text) end
        from slide join slide_text using (text_id)
        where revision_id = answered and slide in (select named_slides(answered, location, evidence))
    )
    from lens_verdict, lateral (
        -- A verdict from before the work's text was kept answered the text that it was first given.
        select coalesce(lens_verdict.revision_id, (
            select revision.revision_id
            from work join revision on work.source_id = revision.source_id and work.seq > revision.seq
            where work.work_id = of_work
            order by work.version, revision.revision_id desc limit 1
        )) as answered
    ) as its
    where
        work_id = of_work and judge like 'human:%' and answered is not null
        and not exists (select from named_scene where verdict_id = lens_verdict.verdict_id);
end $$;

create function refresh_prints() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    if tg_table_name = 'source_version' then
        perform print_work(work_id) from work where source_id = new.source_id;
    elsif exists (select from work where work_id = new.work_id and source_id is not null) then
        perform print_work(new.work_id);
    end if;
    return null;
end $$;
create index on work (source_id);
create trigger refresh_prints after insert on source_version for each row execute function refresh_prints();
create trigger refresh_prints after insert on work for each row execute function refresh_prints();
create trigger refresh_prints after insert on lens_verdict for each row
when (new.judge like 'human:%') execute function refresh_prints();
select print_work(work_id) from work where source_id is not null;

-- A move seals nothing that came too late when it was stored: see calibration_outcomes.
create table meeting_move (
    meeting_id label not null constraint meeting_exists references meeting,
    held_at moment not null,
    by human not null
);
create index on meeting_move (meeting_id);
call keep_as_ledger('meeting_move', 'Each new time that a human gave a meeting. The latest row holds.');

create table prediction_choice (
    prediction_id label not null constraint prediction_exists references prediction,
    is_kept boolean not null,
    by human not null
);
create index on prediction_choice (prediction_id);
call keep_as_ledger(
    'prediction_choice', 'Which predictions a human took back, or put back, before the meeting. The latest row holds.'
);

create table finding_match (
    match_id bigint generated always as identity primary key,
    finding_id label not null constraint finding_exists references finding,
    prediction_id label not null constraint prediction_exists references prediction,
    is_matched boolean not null default true,
    by human not null
);
call keep_as_ledger(
    'finding_match', 'Whether a finding and a prediction are about the same spot. The latest row of a pair holds.'
);

create function check_meeting() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    given jsonb := to_jsonb(new);
    its_id text := coalesce(
        given ->> 'meeting_id', (select meeting_id from prediction where prediction_id = given ->> 'prediction_id')
    );
    begins timestamptz;
    first_finding timestamptz;
begin
    -- So that no move passes a finding on its way in.
    perform pg_advisory_xact_lock('meeting'::regclass::oid::bigint);
    select held_at into begins from (
        select held_at, seq from meeting where meeting_id = its_id
        union all
        select held_at, seq from meeting_move where meeting_id = its_id
    ) as times order by seq desc limit 1;
    first_finding := (select min(stored_at) from finding where meeting_id = its_id);

    case tg_table_name
    when 'finding' then
        perform refuse('finding_follows_its_meeting', format('%s begins at %s', its_id, begins))
        where clock_timestamp() < begins;
    when 'meeting_move' then
        perform refuse('meeting_precedes_its_findings', format('%s has had one since %s', its_id, first_finding))
        where new.held_at > first_finding;
    when 'prediction_choice' then
        perform refuse('choice_precedes_the_meeting', format('%s has begun', its_id))
        where clock_timestamp() >= least(begins, first_finding);
    when 'finding_match' then
        perform refuse('prediction_is_of_this_meeting', format('%s is of %s', new.prediction_id, its_id))
        from finding where finding_id = new.finding_id and meeting_id <> its_id;
    end case;
    return new;
end $$;
create trigger step6_meeting before insert on finding for each row execute function check_meeting();
create trigger step6_meeting before insert on meeting_move for each row execute function check_meeting();
create trigger step6_meeting before insert on prediction_choice for each row execute function check_meeting();
create trigger step6_meeting before insert on finding_match for each row execute function check_meeting();

create or replace function check_adoption() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    -- Rewording takes this lock too, so the wording that passed the gates is the one adopted.
    perform pg_advisory_xact_lock('lens'::regclass::oid::bigint);
    perform refuse('adoption_passed_both_gates', reason) from refusals_calibrations
    where lens_id = new.lens_id and coalesce(calibration_id = new.calibration_id, true);
    return null;
end $$;
