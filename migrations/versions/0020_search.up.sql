-- Words

-- Full-width letters and ligatures as plain ones. Nothing here or below relies on a locale.
create function plain_letters(body text) returns text
language sql immutable parallel safe
return lower(case when body is nfkc normalized then body else normalize(body, nfkc) end collate "C");

-- An English word is cut to its stem. Any other loses its accents and capitals.
create function stem_of(word text) returns text
language sql immutable parallel safe
return case
    when length(word) = octet_length(word) then coalesce((ts_lexize('english_stem', word))[1], word)
    else translate(
        lower(regexp_replace(normalize(word, nfd), '[\u0300-\u036f]', '', 'g') collate "C"),
        'ÆÐØÞĐŁŒΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩςАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЈЉЊ',
        'æðøþđłœαβγδεζηθικλμνξοπρστυφχψωσабвгдежзиклмнопрстуфхцчшщъыьэюяєіјљњ'
    )
end;

-- What search knows a text by, once for each time that it stands there. Korean is spaced as its
-- writer likes and takes endings, so its words are each syllable and each two in a row, with the
-- space if one is between them. The same serves the scripts that have no spaces.
create function index_words(body text) returns table (word text, is_syllable boolean)
language sql immutable parallel safe
begin atomic
    select stem_of(left(replace(found[1], ',', ''), 40)) collate "C", false
    from regexp_matches(
        plain_letters(body) collate "C",
        '[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?|[%$€£₩°§]'
        '|[a-zÀ-ÖØ-öø-\u0dff\u0f00-\u10ff\u1200-\u1fff][0-9a-zÀ-ÖØ-öø-\u0dff\u0f00-\u10ff\u1200-\u1fff]*(?:\+\+|#)?',
        'g'
    ) as found
    union all
    select word collate "C", is_syllable
    from
        string_to_array(regexp_replace(
            replace(plain_letters(body), chr(10), ' ') collate "C",
            '[^ \u0e00-\u0eff\u1100-\u1112\u3041-\u30fa\u30fc\u3400-\u9fff가-힣][^\u0e00-\u0eff\u1100-\u1112\u3041-\u30fa\u30fc\u3400-\u9fff가-힣]*',
            '|', 'g'
        ), null) as letters,
        lateral (
            select word, true from (select unnest(letters)) as singles (word) where ascii(word) > 127
            union all
            select case when second = ' ' then first || ' ' || third else first || second end, false
            from (select unnest(letters), unnest(letters[2:]), unnest(letters[3:])) as triples (first, second, third)
            where ascii(first) > 127 and ascii(case when second = ' ' then third else second end) > 127
        ) as pieces (word, is_syllable);
end;

-- What to look for, with the word that was typed for it. A word that `finds` makes a slide a hit.
-- The others only add to a hit's score: endings, syllables, pairs across a space, and the other way
-- to space a pair. Their weights were chosen on the half of KLUE that the benchmark leaves out.
create function asked_words(question text) returns table (typed text, word text, weight double precision, finds boolean)
language sql immutable parallel safe
begin atomic
    with given as materialized (
        select typed, regexp_replace(
            typed,
            '(?<=[가-힣]{2}|[0-9a-z+#%])('
            '(하|되|시키)(는|다|고|며|면|여|어|기|지|게|려면|려고|도록|는지|는가|[였었]다|[였었]?나요)|[해돼][서야요]?|[한된](다|가요|지)?|[할될]'
            '|[합됩입습]니[다까]|[했됐](다|나요|는지|습니까)|인가요|인지|이다|이란|이라는|[예에나가까]요|[어아해]야|려면'
            '|들?(에서|에게|에|으?로[서써]?|부터|까지|보다|처럼|과|와)?[은는이가을를의도만란]?)$',
            ''
        ) as stem
        from
            regexp_split_to_table(plain_letters(question) collate "C", '[][\t-\r ;:!?(){}<>"“”‘’''`*/·、。「」『』]+|[.,](?![0-9])') as typed
    ),
    telling as (
        select typed, word, 1.0 as weight from given, index_words(stem) where not is_syllable
        union all
        -- A syllable counts where it is a word: by itself, or before a particle.
        select typed, alone[1], 0.5
        from given, regexp_matches(stem, '(?<![\u0e00-힣])[\u0e00-\u0eff\u1100-\u1112\u3041-힣](?![\u0e00-힣])', 'g') as alone
        where alone[1] !~ '[은는이가을를의에와과]' or alone[1] = btrim(question)
        union all
        select typed, left(stem, 1), 0.3 from given where stem ~ '^[가-힣]([은는을를에이]|에서|으로)$'
    )
    select typed, word collate "C", weight::double precision, true from telling
    union all
    select null::text as text, word, case when is_syllable then 0.3 when word like '_ _' then 0.25 else 0.5 end, false
    from index_words(question) where word not in (select word from telling)
    union all
    select null::text as text, replace(word, ' ', ''), 0.15, false from index_words(question) where word like '_ _'
    union all
    select null::text as text, overlay(word placing ' ' from 2 for 0), 0.15, false from telling where word ~ '^[가-힣]{2}$' and length(typed) > 2;
end;

-- The two halves of BM25, with its usual constants: how much a word tells, and how much a slide is about it.
create function rarity(holders double precision, slides double precision) returns double precision
language sql immutable parallel safe
return ln(1 + (greatest(slides - holders, 0) + 0.5) / (holders + 0.5));

create function prominence(times double precision, length double precision, usual_length double precision)
returns double precision
language sql immutable parallel safe
return times * 2.2 / (times + 0.3 + 0.9 * length / usual_length);

-- In bytes, by which a Korean text and its English translation are about as long.
create function search_length(body text) returns integer
language sql immutable parallel safe
return octet_length(replace(body, ' ', ''));

-- The text includes the title, whose words so count double. Where a page has no title its first line
-- stands in, and if that is a sentence it says no more than any other.
create function counted_words(title text, body text) returns table (word text, times smallint)
language sql immutable parallel safe
begin atomic
    select word, least(count(*), 32767)::smallint
    from index_words(case when right(title, 1) <> '.' then title || ' | ' || body else body end)
    group by word;
end;


-- The index. These are lookups, and tests/dbt rebuilds them from the ledger.

-- `place` is the attached table that a source's text is from, or ''. Each place's words are counted
-- apart, so that not even a score tells a role of text that is hidden from it.
create table indexed_source (
    source_id integer primary key,
    revision_id integer not null,
    place text not null,
    slides integer not null,
    length bigint not null
);

-- A slide keeps its words here, since it must leave the index even after forget() erased its text.
create table indexed_slide (
    entry integer primary key,
    source_id integer not null,
    slide integer not null,
    length integer not null,
    words text[] collate "C" not null,
    times smallint[] not null,
    unique (source_id, slide)
);
create sequence index_entry as integer owned by indexed_slide.entry;

-- The slides that have a word, a block of entries to a row: a row for each would take longer to
-- write than the slides do, and one row for all would be rewritten whole by each new slide.
create table posting (
    word text collate "C" not null,
    place text collate "C" not null,
    block integer not null,
    slides integer not null,
    entries integer[] not null,
    times smallint[] not null,
    lengths integer[] not null,
    primary key (word, place, block)
);

-- The planner's samples would outlive what forget() erases. Compressing costs more than it saves.
alter table indexed_slide
alter words set statistics 0,
alter words set storage external, alter times set storage external, set (toast_tuple_target = 8160);
alter table posting
alter word set statistics 0,
alter entries set storage external, alter times set storage external, alter lengths set storage external;

create function block_of(entry integer) returns integer
language sql immutable parallel safe
return entry / 4096;

create function sources_to_index() returns table (source_id integer, revision_id integer, place text)
language sql stable
begin atomic
    select source_id, revision_id, coalesce((
        select origin from source_version as state
        where state.revision_id = current_source.revision_id and path is null and origin is not null
        order by version_id desc limit 1
    ), '')
    from current_source
    where revision_id is not null and superseded_by is null;
end;

create function unindex_slides(gone integer[]) returns void
language sql set search_path = @schema@, pg_temp as $$
    with dropped as (delete from indexed_slide where entry = any(gone) returning entry, source_id, words),
    lists as (
        select word, place, block_of(entry) as block, array_agg(entry) as entries
        from dropped join indexed_source using (source_id), unnest(words) as word
        group by 1, 2, 3
    ),
    emptied as (
        delete from posting using lists
        where
            (posting.word, posting.place, posting.block) = (lists.word, lists.place, lists.block)
            and posting.slides = cardinality(lists.entries)
    )
    update posting set (slides, entries, times, lengths) = (
        select count(*), array_agg(entry), array_agg(held.times), array_agg(length)
        from unnest(posting.entries, posting.times, posting.lengths) as held (entry, times, length)
        where entry not in (select unnest(lists.entries))
    )
    from lists
    where
        (posting.word, posting.place, posting.block) = (lists.word, lists.place, lists.block)
        and posting.slides > cardinality(lists.entries)
$$;

create function index_slides(sources integer[], numbers integer[]) returns void
language sql set search_path = @schema@, pg_temp as $$
    with fresh as materialized (
        select nextval('index_entry')::integer as entry, source_id, given.slide, place, search_length(text) as length, words, times
        from unnest(sources, numbers) as given (source_id, slide)
        join indexed_source using (source_id)
        join slide using (revision_id, slide)
        join slide_text using (text_id)
        cross join lateral (
            select coalesce(array_agg(word), '{}') as words, coalesce(array_agg(times), '{}') as times
            from counted_words(title, text)
        ) as counted
    ),
    listed as (insert into indexed_slide select entry, source_id, slide, length, words, times from fresh)
    insert into posting
    select word, place, block, count(*), array_agg(entry), array_agg(times), array_agg(length)
    from (
        select unnest(words) collate "C" as word, place collate "C", block_of(entry) as block, entry, unnest(times) as times, length
        from fresh
    ) as held
    group by word, place, block
    on conflict (word, place, block) do update set
        slides = posting.slides + excluded.slides,
        entries = posting.entries || excluded.entries,
        times = posting.times || excluded.times,
        lengths = posting.lengths || excluded.lengths
$$;

-- Brings the index up to the catalogue. A slide that stayed as and where it was is left alone.
-- The settings hold the plans to probing indexes, whatever the tables' sizes were when last analysed.
create function refresh_index() returns void
language plpgsql set search_path = @schema@, pg_temp set jit = off set work_mem = '64MB'
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set enable_sort = off
set enable_material = off set join_collapse_limit = 1 as $$
declare
    batch constant integer := 4096;
    changed integer[];
    sources integer[];
    numbers integer[];
begin
    perform lock_sources();
    changed := array(
        select distinct source_id
        from (select * from sources_to_index() union all select source_id, revision_id, place from indexed_source) as states
        group by source_id, revision_id, place having count(*) = 1
    );
    perform unindex_slides(array(
        select entry
        from indexed_source as was join indexed_slide as listed using (source_id)
        where source_id = any(changed) and (
            select (text_id, title, was.place) from slide where (revision_id, slide) = (was.revision_id, listed.slide)
        ) is distinct from (
            select (text_id, title, place) from sources_to_index() join slide using (revision_id)
            where source_id = was.source_id and slide = listed.slide
        )
    ));
    delete from indexed_source where source_id = any(changed);
    insert into indexed_source select *, 0, 0 from sources_to_index() where source_id = any(changed);

    select array_agg(source_id), array_agg(slide) into sources, numbers
    from indexed_source as wanted join slide using (revision_id)
    where source_id = any(changed) and (
        select entry from indexed_slide as listed where (listed.source_id, listed.slide) = (wanted.source_id, slide.slide)
    ) is null;
    for start in 1..coalesce(cardinality(sources), 0) by batch loop
        perform index_slides(sources[start:start + batch - 1], numbers[start:start + batch - 1]);
    end loop;

    update indexed_source set (slides, length) = (
        select count(*), coalesce(sum(length), 0) from indexed_slide where source_id = indexed_source.source_id
    )
    where source_id = any(changed);
end $$;

-- It waits for the end of the transaction, so that a folder's sources are indexed together, by the
-- first call. The catalogue's lock is held until then.
create function index_source() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp set enable_seqscan = off set jit = off as $$
begin
    if (select (revision_id, place) from sources_to_index() where source_id = new.source_id)
        is distinct from (select (revision_id, place) from indexed_source where source_id = new.source_id)
    then
        perform refresh_index();
    end if;
    return null;
end $$;
create constraint trigger index_source after insert on current_source
initially deferred for each row execute function index_source();

select refresh_index();

-- The best `most` slides for a question, of all or of those named, and what each word weighed.
--
-- The rarest words' slides are all scored. Once those are `budget` many, a commoner word only adds
-- to the best of them, so that a question costs about the same in a ledger of any size.
create function find_slides(
    question text, most integer, of_sources text[] default null, of_slides integer[] default null,
    budget double precision default 10000
)
returns table (source text, slide integer, score double precision, weights jsonb)
language plpgsql stable security definer set search_path = @schema@, pg_temp
set jit = off set work_mem = '32MB' set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
#variable_conflict use_column
declare
    closed text[] := array(select location::text from origin where kind = 'table' and location <> all((select open_tables())::text[]));
    shortlist double precision := greatest(100, 3.0 * most);
    among integer[];
    share double precision := 1;
    all_slides double precision;
    usual_length double precision;
    weighed jsonb;
    finding text[];
    rare text[];
    common jsonb;
begin
    select sum(slides), greatest(sum(length) / nullif(sum(slides), 0), 1) into all_slides, usual_length
    from indexed_source where place <> all(closed);
    if of_sources is not null then
        among := array(
            select (
                select entry from indexed_slide
                where slide = given.slide and source_id = (
                    select source_id from current_source where name = given.name collate "C" and revision_id is not null
                )
            )
            from unnest(of_sources, of_slides) as given (name, slide)
        );
        share := greatest(cardinality(among), 1) / greatest(all_slides, 1);
    end if;

    with asked as (
        select word, least(sum(weight), 1.5 * max(weight)) as weight, bool_or(finds) as finds
        from asked_words(question) group by word
    ),
    -- Three letters or more also find the words that they begin, which count for less.
    held as (
        select
            lists.word, finds, sum(slides) as holders,
            weight * case
                when lists.word = asked.word then rarity(sum(slides), all_slides)
                else 0.3 * rarity(sum(sum(slides)) over (partition by asked.word), all_slides)
            end as weight
        from asked cross join lateral (
            (select word, slides from posting where word = asked.word and place <> all(closed) order by place, block)
            union all (
                select word, slides from posting
                where
                    length(asked.word) >= 3 and asked.word >= 'a' and place <> all(closed)
                    and word > asked.word and word < asked.word || chr(1114111)
                order by word limit 100
            )
        ) as lists
        group by asked.word, lists.word, finds, weight
    ),
    ordered as (
        select
            word, max(weight) as weight, bool_or(finds) as finds, max(holders) * share as holders,
            sum(max(holders) * share) over (order by bool_or(finds) desc, max(holders) / max(weight), word) as so_far
        from held group by word
    )
    select
        jsonb_object_agg(word, weight),
        array_agg(word) filter (where finds),
        array_agg(word) filter (where so_far <= budget or (finds and so_far - holders < shortlist)),
        jsonb_object_agg(word, weight) filter (where not (so_far <= budget or (finds and so_far - holders < shortlist)))
    into weighed, finding, rare, common
    from ordered;

    return query
    with lists as materialized (
        select (weighed -> word)::double precision as weight, word = any(finding) as finds, entries, times, lengths
        from posting where word = any(rare) and place <> all(closed)
    ),
    best as (
        select entry, sum(weight * prominence(times, length, usual_length)) as score
        from (
            select weight, finds, unnest(entries) as entry, unnest(times) as times, unnest(lengths) as length from lists
        ) as held
        where among is null or entry in (select unnest(among))
        group by entry having bool_or(finds)
        order by score desc, entry
        limit case when common is null then most else shortlist end
    )
    select
        (select name::text from current_source where source_id = listed.source_id) collate "C",
        listed.slide,
        -- Rounded, or the order of adding would decide between equals.
        round(1e6 * (best.score + (
            select coalesce(sum((common -> word)::double precision * prominence(times, listed.length, usual_length)), 0)
            from (select unnest(listed.words) as word, unnest(listed.times) as times) as held
            where common is not null and common ? word
        ))) / 1e6,
        weighed
    from best join indexed_slide as listed using (entry)
    order by 3 desc, 1, 2
    limit most;
end $$;


-- Layers follow their slides

-- Where each slide of a revision stood in an earlier one. One that has a forerunner has its number
-- twice. A new one has those of its neighbours, and past either end the numbers simply run on.
create function traced_slides(old_id integer, new_id integer)
returns table (slide integer, was_from bigint, was_to bigint)
language plpgsql stable set search_path = @schema@, pg_temp set jit = off as $$
#variable_conflict use_column
declare
    -- By their places in the two revisions, counted from one.
    old_slides integer[];
    old_wordings bytea[];
    new_slides integer[];
    new_wordings bytea[];
    forerunners integer[];
    heirs integer[];
    pair record;
    by_wording boolean;
begin
    select array_agg(slide order by slide), array_agg((select wording from slide_text where text_id = slide.text_id) order by slide)
    into old_slides, old_wordings from slide where revision_id = old_id;
    select array_agg(slide order by slide), array_agg((select wording from slide_text where text_id = slide.text_id) order by slide)
    into new_slides, new_wordings from slide where revision_id = new_id;
    heirs := array_fill(null::integer, array[coalesce(cardinality(old_slides), 0)]);
    forerunners := array_fill(null::integer, array[coalesce(cardinality(new_slides), 0)]);

    -- First the slides whose wording stands once in each, then the others that are most alike.
    for pair in
        with placed as (
            select *, count(*) over (partition by wording) as copies, count(*) over (partition by wording, is_new) as own_copies
            from (
                select false, * from unnest(old_slides, old_wordings) with ordinality
                union all
                select true, * from unnest(new_slides, new_wordings) with ordinality
            ) as sides (is_new, number, wording, at)
        ),
        signs as (
            select is_new, at, word, count(*) over (partition by is_new, at) as size
            from placed cross join lateral (
                select distinct word
                from slide join slide_text using (text_id), counted_words(title, text)
                where revision_id = case when is_new then new_id else old_id end and slide = number and not is_erased
            ) as words
            where copies = 1
        ),
        holders as (
            select
                array_agg(at) filter (where not is_new) as olds, array_agg(size) filter (where not is_new) as old_sizes,
                array_agg(at) filter (where is_new) as news, array_agg(size) filter (where is_new) as new_sizes
            from signs group by word
        )
        select min(at) filter (where not is_new) as old_at, min(at) filter (where is_new) as new_at, 2 as share, 0 as distance
        from placed where copies = 2 and own_copies = 1 group by wording
        union all
        select gone.at, fresh.at, 2.0 * count(*) / min(gone.size + fresh.size), abs(gone.at - fresh.at)
        from holders, unnest(olds, old_sizes) as gone (at, size), unnest(news, new_sizes) as fresh (at, size)
        -- What many slides repeat tells none apart, and would cost n × n.
        where cardinality(olds)::bigint * cardinality(news) <= 400
        group by gone.at, fresh.at having 2.0 * count(*) / min(gone.size + fresh.size) >= 0.4
        order by share desc, distance, old_at, new_at
    loop
        if heirs[pair.old_at] is null and forerunners[pair.new_at] is null then
            heirs[pair.old_at] := pair.new_at;
            forerunners[pair.new_at] := pair.old_at;
        end if;
    end loop;

    -- The rest take each other's places in turn, behind the same matched slide: repeated wordings, then any.
    foreach by_wording in array array[true, false] loop
        for pair in
            with sides (is_new, at, wording, anchor) as (
                select false, at, wording, case when heir is not null then at end
                from unnest(old_wordings, heirs) with ordinality as slides (wording, heir, at)
                union all
                select true, at, wording, forerunner
                from unnest(new_wordings, forerunners) with ordinality as slides (wording, forerunner, at)
            ),
            stretches as (select *, count(anchor) over (partition by is_new order by at) as stretch from sides),
            gaps as (
                select is_new, at, anchor, case when by_wording then wording end as wording, max(anchor) over (partition by is_new, stretch) as gap
                from stretches
            ),
            turns as (
                select *, row_number() over (partition by is_new, gap, wording order by at) as turn from gaps where anchor is null
            )
            select min(at) filter (where not is_new) as old_at, min(at) filter (where is_new) as new_at
            from turns group by gap, wording, turn having count(*) = 2
        loop
            heirs[pair.old_at] := pair.new_at;
            forerunners[pair.new_at] := pair.old_at;
        end loop;
    end loop;

    return query
    with matched as (
        select number, old_slides[forerunner]::bigint as was, count(forerunner) over (order by number) as behind, count(forerunner) over (order by number desc) as ahead
        from unnest(new_slides, forerunners) as slides (number, forerunner)
    ),
    neighbours as (
        select
            number,
            max(was) over (partition by behind) as earlier,
            max(was) over (partition by ahead) as later,
            old_slides[cardinality(old_slides)]::bigint + number - min(number) over (partition by behind) as past_the_end,
            old_slides[1]::bigint + number - max(number) over (partition by ahead) as before_the_start
        from matched
    )
    select number, least(one, other), greatest(one, other)
    from neighbours, lateral (
        select
            case when later is null then past_the_end when earlier is null then before_the_start else earlier end,
            case when later is null then past_the_end when earlier is null then before_the_start else later end
    ) as ends (one, other)
    where old_slides is not null
    union all
    select number, number, number from unnest(new_slides) as number where old_slides is null;
end $$;

-- The revision whose numbers a row of layer_map means: the source's when it was written, or else its first.
create function mapped_revision(of_source integer, at_seq bigint) returns integer
language sql stable
return (
    select revision_id from source_version where source_id = of_source and revision_id is not null
    order by case when seq <= at_seq then seq end desc nulls last, seq limit 1
);

-- A lookup: traced_slides() of each present source, from each earlier revision that a range was mapped in.
create table slide_trace (
    source_id integer not null,
    revision_id integer not null,
    slide integer not null,
    was_from bigint not null,
    was_to bigint not null,
    primary key (revision_id, slide)
);
create index on slide_trace (source_id);
create index on layer_map (source_id);

create function trace_source(of_source integer) returns void
language plpgsql set search_path = @schema@, pg_temp set jit = off as $$
begin
    delete from slide_trace where source_id = of_source;
    insert into slide_trace
    select of_source, mapped.revision_id, traced.*
    from current_source as latest
    join (
        select distinct mapped_revision(of_source, seq) as revision_id from layer_map
        where slide_from is not null and (
            source_id = of_source or source_id is null and source in (select name from source_name where source_id = of_source)
        )
    ) as mapped on mapped.revision_id <> latest.revision_id
    cross join traced_slides(mapped.revision_id, latest.revision_id) as traced
    where latest.source_id = of_source;
end $$;

create function follow_slides() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    perform trace_source(new.source_id);
    return null;
end $$;
-- By its name it fires after refresh_lookups.
create trigger trace_slides after insert on source_version for each row execute function follow_slides();

-- A range is mapped before a revision or after it, never beside it, where neither would see the other.
create function await_sources() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform lock_sources();
    return null;
end $$;
create trigger step0_await before insert on layer_map execute function await_sources();
create trigger step0_await before insert on source_version execute function await_sources();

select trace_source(source_id) from current_source;
