-- What a reader sees --------------------------------------------------------------------------------

-- With entities decoded, full-width letters plain, and invisible characters gone.
create function as_shown(body text) returns text
language plpgsql immutable strict parallel safe as $$
declare
    entity text[];
    point integer;
begin
    if strpos(body, '&') > 0 then
        for entity in
            select distinct regexp_matches(body, '(&#(?:0*([0-9]{1,7})|[xX]0*([0-9a-fA-F]{1,6}));?)', 'g') order by 1 desc
        loop
            point := coalesce(entity[2]::integer, ('x' || lpad(entity[3], 8, '0'))::bit(32)::integer);
            if point between 1 and 55295 or point between 57344 and 1114111 then
                body := replace(body, entity[1], chr(point));
            end if;
        end loop;
        body := regexp_replace(body, '&(?:shy|zwn?j|lrm|rlm|NoBreak|ZeroWidthSpace|Invisible\w+|Negative\w+Space|af|i[ct]);', '', 'g');
        body := regexp_replace(body, '&(?:nbsp|e[mn]sp|(?:thin|hair|num|punc)sp|\w+Space|Tab|NewLine);', ' ', 'g');
        body := regexp_replace(body, '&([A-Za-z])(?:scr|fr|opf);', '\1', 'g');
        foreach entity slice 1 in array array[
            ['([A-Za-z])grave', U&'\\1\0300'], ['([A-Za-z])acute', U&'\\1\0301'], ['([A-Za-z])circ', U&'\\1\0302'],
            ['([A-Za-z])tilde', U&'\\1\0303'], ['([A-Za-z])uml', U&'\\1\0308'], ['([A-Za-z])cedil', U&'\\1\0327'],
            ['(f[fijl]+)lig', '\1'], ['(?:apos|[lr]squo)', ''''], ['(?:quot|[lr]dquo)', '"'], ['percnt', '%'],
            ['(?:hyphen|n?dash|minus)', '-'], ['period', '.'], ['comma', ','], ['dollar', '$'], ['plus', '+'],
            ['sol', '/'], ['excl', '!'], ['deg', '°'], ['amp', '&']
        ] loop
            body := regexp_replace(body, '&' || entity[1] || ';', entity[2], 'g');
        end loop;
    end if;
    if length(body) = octet_length(body) then
        return body;
    end if;
    body := regexp_replace(
        body collate "C",
        '[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e0fff]',
        '', 'g'
    );
    return case when body is nfkc normalized then body else normalize(body, nfkc) end;
end $$;

-- Without what it cites: brackets that end in a number, after nothing but numbers or after a name
-- and a colon, and the link behind them. A year in brackets stays.
create function without_markers(body text) returns text
language sql immutable strict parallel safe
return btrim(regexp_replace(
    body collate "C",
    '\s*\\?[[［【〔](?![12][0-9]{3}\])\[?\^?(?:doc|(?:[^][［］【】〔〕]|\[[^][［］【】〔〕]*\])*[:：])?\s*'
    '[0-9０-９](?:[0-9０-９\s,;，；、·&및‐‑‒–—−－~～〜∼-]|and)*(?:†[^][［］【】〔〕]*)?\\?[]］】〕]\]?'
    '(?:\((?:[^()\s]|\([^()]*\))*(?: "[^"]*")?\))?',
    '', 'g'
));

-- Without emphasis, escapes, tags, comments and the targets of links, any of which can divide a word.
create function without_markup(body text) returns text
language sql immutable strict parallel safe
return regexp_replace(
    regexp_replace(body collate "C", '</?(?:br|p|div|li|t[rdh]|h[1-6])(?: [^<>]*)?/?>', ' ', 'gi'),
    '<!--(?:[^-]|-[^-])*-->|</?[A-Za-z][A-Za-z0-9]*(?: [^<>]*)?/?>|\]\([^()]*\)|[][*_~`\\]|\u001b\[[0-9;]*m', '', 'g'
);

-- Banned terms --------------------------------------------------------------------------------------

-- A regular expression, for ~*, that finds a phrase. Latin words match whole, with their common
-- endings ("cure" finds "cured", not "secure"). Korean matches inside a word, and a space in the
-- phrase may be left out, since particles attach and spacing varies. Other cases of accented, Greek
-- and Cyrillic letters are listed, because ~* knows them only under some locales.
create function phrase_pattern(phrase text) returns text
language sql immutable strict parallel safe
return (
    select
        case when squeezed ~ '^[A-Za-z0-9]' then '(?<![A-Za-z0-9])' else '' end
        || string_agg(case
            when letter = ' ' then '[\s\u00a0\u3000*_`]*'
            when letter = '-' then '[-\u2010-\u2013]'
            when letter ~ '[A-Za-z0-9]' then letter
            when letter in ('''', '’') then '[''’]'
            when ascii(letter) < 128 then '\' || letter
            else '[' || letter || translate(letter, small || capital, capital || small) || ']'
        end, '' order by place)
        || case
            when squeezed ~ '[A-Za-z]$' then '(?:s|es|d|ed|ing|ly)?(?![A-Za-z0-9])'
            when squeezed ~ '[0-9]$' then '(?![0-9])'
            else ''
        end
    from btrim(regexp_replace(phrase, '[\s\u00a0\u3000]+', ' ', 'g')) as squeezed
    cross join unnest(string_to_array(squeezed, null)) with ordinality as letters (letter, place)
    cross join (values (
        'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюя',
        'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'
    )) as cases (small, capital)
    group by squeezed
);

-- A lookup: the bans on answers that are in force. Whatever a pattern finds has its core, once its
-- ASCII letters are in lower case, so the pattern is tried only where the core stands.
create table standing_ban (
    term text primary key,
    core text not null,
    pattern text not null,
    unless_patterns text[] not null
);

create function standing_bans(terms text[]) returns setof standing_ban
language sql stable set search_path = @schema@, pg_temp as $$
    select
        term,
        coalesce((
            select piece from regexp_split_to_table(lower(as_shown(term) collate "C"), '[^0-9a-z\u3040-\ud7a3]+') as piece
            order by octet_length(piece) desc, piece limit 1
        ), ''),
        phrase_pattern(as_shown(term)),
        array_remove(array(select phrase_pattern(as_shown(phrase)) from unnest(unless) as phrase), null)
    from (
        select distinct on (term) * from term where scope = 'answers' and term = any(terms) order by term, seq desc
    ) as latest
    where not retired and phrase_pattern(as_shown(term)) is not null
$$;
insert into standing_ban select * from standing_bans(array(select term::text from term));

-- Code shows its marks as they are and prose does not, so a text is searched both ways.
create function breaks_ban(body text, ban standing_ban) returns boolean
language sql immutable strict parallel safe
return (
    select (shown ~* ban.pattern or seen ~* ban.pattern) and not seen ~* any(ban.unless_patterns)
    from as_shown(without_markers(body)) as shown, as_shown(without_markup(without_markers(body))) as seen
);

-- A lookup. claim_id is null where the term stands in the answer, and in none of its sentences.
create table term_match (
    run_id label not null,
    claim_id label,
    term text not null
);
create index on term_match (run_id);

-- Of one run. It is all searched at once for the cores, which settles nearly every run.
create function term_matches(of_run run, bans standing_ban[]) returns setof term_match
language plpgsql stable set search_path = @schema@, pg_temp set enable_seqscan = off as $$
declare
    whole text := concat_ws(e'\n', of_run.answer, (
        select string_agg(text, e'\n') from claim where run_id = of_run.run_id and strpos(coalesce(of_run.answer, ''), text) = 0
    ));
    lowered text := lower(as_shown(whole) collate "C");
    ban standing_ban;
    visible text;
begin
    -- Only a mark between two letters can hide a core.
    if whole collate "C" ~ '[^ \n][][*_~`\\<][^ \n.,]' then
        lowered := lowered || lower(as_shown(without_markup(whole) || without_markup(without_markers(whole))) collate "C");
    end if;
    for ban in select * from unnest(bans) where strpos(lowered, core) > 0 loop
        return query
            select run_id, claim_id, ban.term from claim where run_id = of_run.run_id and breaks_ban(text, ban);
        continue when found;
        visible := regexp_replace(
            of_run.answer, '^\s*<think>(?:(?!</think>).)*</think>|<!--(?:[^-]|-[^-])*-->|https?://[^\s)]+', '', 'g'
        );
        -- A sentence that an exception allows may be wrapped, and its lines must not be taken for others.
        return query
            select of_run.run_id, null::label, ban.term
            where
                exists (select from string_to_table(visible, e'\n') as line where breaks_ban(line, ban))
                and (
                    select count(*) filter (where is_answer) > count(*) filter (where not is_answer)
                        or count(*) filter (where not is_answer) = 0
                    from (select visible, true union all select text, false from claim where run_id = of_run.run_id)
                        as texts (body, is_answer)
                    cross join regexp_matches(as_shown(without_markup(without_markers(body))), ban.pattern, 'gi')
                );
    end loop;
end $$;

-- People's verdicts ---------------------------------------------------------------------------------

-- What a sentence says, whatever its spacing, emphasis, case, stops and markers. Signs stay, and so
-- does what stands between digits, since "1.5" is not "15".
create function words_of(sentence text) returns text
language sql immutable strict parallel safe
return regexp_replace(
    lower(as_shown(without_markup(without_markers(sentence))) collate "C"),
    '(?<![0-9])[\s.,:]+|[\s.,:]+(?![0-9\s.,:])|[\s.,:]+$|[;!|"''“”‘’。()]|[-–—](?![0-9])', '', 'g'
);

-- Its content words in order, each cut so that particles and endings do not hide it: to five letters,
-- or to a syllable of Hangul and the next one's first consonant.
create function stems_of(body text) returns text[]
language sql immutable strict parallel safe
return array(
    select case
        when word[1] ~ '^[가-힣]' then left(word[1], 1) || left(normalize(substr(word[1], 2, 1), nfd), 1)
        else left(regexp_replace(word[1], '(?<=...)(?:ing|ed|es|s|e|ly)$', ''), 5)
    end
    from regexp_matches(
        lower(as_shown(without_markup(without_markers(body))) collate "C"), '[0-9]+|[a-z\u00c0-\u1fff]+|[\u3040-\ud7a3]+', 'g'
    ) with ordinality as words (word, place)
    where word[1] !~ (
        '^(?:an?|the|is|are|was|were|be|been|it|its|this|that|of|to|in|on|at|by|for|with|and|or|as|up|s|t|do|does|also|will|so'
        '|really|very|actually|indeed|just|simply|[은는이가을를의에그또즉]|[하한합해할있되된됩돼입것][가-힣]*[다요]|또한|그리고|매우|정말|사실|실제로)$'
    )
    order by place
);

create function figures_and_negations(sentence text) returns text
language sql immutable strict parallel safe
return (
    select concat(
        array(select replace(found[1], ',', '') from regexp_matches(said, '[0-9]+(?:[.,][0-9]+)*', 'g') as found order by 1),
        regexp_count(said, '(?<![a-z])(?:no|not|never|cannot|without|neither|nor|none)(?![a-z])|n[''’]t|않|없|못|아[니닌닙님]|(?<![가-힣])안 ')
    )
    from lower(as_shown(without_markup(without_markers(sentence))) collate "C") as said
);

-- How like a judged sentence another one is, from 0 to 1, by their stems. It is 0 if that one was
-- mended from the cited text: it has shed words that the text lacks, or traded some for the text's own.
create function likeness(old text[], new text[], source text[]) returns real
language plpgsql immutable parallel safe set search_path = @schema@, pg_temp as $$
declare
    quotable text := ' ' || array_to_string(source, ' ') || ' ';
begin
    if
        strpos(quotable, ' ' || array_to_string(new, ' ') || ' ') > 0
        and strpos(quotable, ' ' || array_to_string(old, ' ') || ' ') = 0
    then
        return 0;
    end if;
    return (
        select case
            when bool_or(was and not is_now and is_foreign) and not bool_or(is_now and is_foreign) then 0
            when
                bool_or(was and not is_now) and bool_or(is_now and not was and not is_foreign)
                and not (bool_or(is_now and not was and is_foreign) and bool_or(was and is_now and is_foreign))
                then 0
            else coalesce(2.0 * count(*) filter (where was and is_now) / nullif(sum(was::integer + is_now::integer), 0), 0)
        end
        from (
            select distinct stem, stem = any(old) as was, stem = any(new) as is_now, stem <> all(source) as is_foreign
            from unnest(old || new) as stem
        ) as stems
    );
end $$;

-- Two sentences with one key cite the same texts or, if they cite no text, have the same words.
-- `parts` has the wording of each cited text, or else the key.
create function keyed_sentences(run_ids text[])
returns table (run_id label, claim_id label, "position" integer, text text, text_ids bigint[], key bytea, parts bytea[])
language sql stable set search_path = @schema@, pg_temp set enable_seqscan = off as $$
    select claim.run_id, claim.claim_id, position, claim.text, text_ids, key, coalesce(parts, array[key])
    from claim
    cross join lateral (
        select
            array_agg(text_id) filter (where text_id is not null) as text_ids,
            array_agg(distinct wording) filter (where wording is not null) as parts,
            string_agg(distinct wording, '' order by wording) as wordings,
            string_agg(concat(source, ':', slide), '' order by source, slide) filter (where text_id is null) as unknown
        from (
            select source, slide, text_id from evidence_state
            where (run_id, claim_id) = (claim.run_id, claim.claim_id) and state = 'claim_supported'
            union all
            select source, slide, text_id from loose_marker where (run_id, claim_id) = (claim.run_id, claim.claim_id)
        ) as markers
        left join slide_text using (text_id)
    ) as cited
    cross join sha256(coalesce(wordings, '') || convert_to(
        concat(unknown, case when text_ids is null then words_of(claim.text) end), 'UTF8'
    )) as key
    where claim.run_id = any(run_ids) and not exists (select from forgetting where run_id = claim.run_id)
$$;

-- Lookups: the key of each sentence that a human has judged, and the words of those without a
-- citation of a text, which no index of citations leads to.
create table judged_sentence (
    run_id label not null,
    claim_id label not null,
    key bytea not null,
    parts bytea[] not null,
    primary key (run_id, claim_id)
);
create index on judged_sentence using gin (parts) with (fastupdate = off);

create table textless_sentence (
    run_id label not null,
    words bytea not null,
    primary key (words, run_id)
);
create index on textless_sentence (run_id);
create index evidence_state_cited_texts on evidence_state (text_id) where state = 'claim_supported';
create index on loose_marker (version_id);

create function textless_sentences(run_ids text[]) returns setof textless_sentence
language plpgsql stable set search_path = @schema@, pg_temp set enable_seqscan = off set jit = off
set plan_cache_mode = force_generic_plan as $$
begin
    return query
        select distinct run_id, sha256(convert_to(words_of(text), 'UTF8'))
        from (
            select run_id, claim_id from claim where run_id = any(run_ids)
            except
            select run_id, claim_id from evidence_state
            where run_id = any(run_ids) and state = 'claim_supported' and text_id is not null
        ) as bare
        join claim using (run_id, claim_id)
        where not exists (select from forgetting where run_id = bare.run_id);
end $$;

-- A lookup: each sentence that repeats or resembles one that a human has judged.
create table verdict_match (
    run_id label not null,
    claim_id label not null,
    judged_run_id label not null,
    judged_claim_id label not null,
    is_same boolean not null, -- in its texts, its words, and those of the sentence before if it leans on that
    likeness real not null
);
create index on verdict_match (run_id);
create index on verdict_match (judged_run_id);

-- Errs towards leaning, since a verdict must not be carried to a sentence that means something else.
-- It finds at least what the judge's `leans_on_previous` does, and a test holds it to that.
create function words_leant_on(of_run text, at_position integer, sentence text) returns text
language sql stable set search_path = @schema@, pg_temp as $$
    select coalesce((
        select words_of(text) from claim
        where run_id = of_run and position < at_position and as_shown(without_markup(sentence)) ~* (
            '(?<![a-z])(?:it|its|they|them|their|this|these|those|he|she|his|her|such|both|former|latter)(?![a-z])'
            '|^[^a-z0-9]*(?:[^,]{2,20}, |(?:and|but|so|also|then|yet) )?'
            '(?:that|doing so|here|there(?! (?:is|are|was|were)))(?![a-z])'
            '|(?<![가-힣])(?:[이그저] |[이그](?:[것곳때중는를들런]|러한|렇게)|이로|이[가에] |그[가의녀]|그러면|해당|여기|거기'
            '|[전후]자[는가]|둘 다)'
        )
        order by position desc limit 1
    ), '')
$$;

-- Of these runs' sentences, with the judged ones of any run, or only of `judged_runs`.
create function verdict_matches(run_ids text[], judged_runs text[] default null) returns setof verdict_match
language sql stable set search_path = @schema@, pg_temp set jit = off as $$
    -- Many sentences may cite one slide, so each is taken apart once, and not for each pair.
    with candidates as materialized (
        select own.*, judged.run_id as judged_run_id, judged.claim_id as judged_claim_id, judged.key = own.key as has_its_texts
        from keyed_sentences(run_ids) as own
        -- What some texts together do not say, fewer of them do not say either.
        join judged_sentence as judged on judged.parts @> own.parts
        where
            (own.run_id, own.claim_id) <> (judged.run_id, judged.claim_id)
            and coalesce(judged.run_id = any(judged_runs), true)
    ),
    sentences as materialized (
        select
            run_id, claim_id, position, text, words_of(text) as words, stems_of(text) as stems,
            figures_and_negations(text) as figures,
            exists (
                select from support
                where (run_id, claim_id) = (claim.run_id, claim.claim_id) and not supported and judge like 'human:%'
            ) as was_rejected
        from (select run_id, claim_id from candidates union select judged_run_id, judged_claim_id from candidates) as named
        join claim using (run_id, claim_id)
    ),
    cited as materialized (
        select key, stems_of(coalesce((select string_agg(text, ' ' order by wording) from slide_text where text_id = any(text_ids)), '')) as stems
        from (select distinct on (key) key, text_ids from candidates) as keys
    ),
    measured as materialized (
        select
            own.run_id, own.claim_id, judged_run_id, judged_claim_id,
            case
                when has_its_texts and own.words = judged.words then
                    words_leant_on(own.run_id, own.position, own.text) = words_leant_on(judged.run_id, judged.position, judged.text)
                else false
            end as is_same,
            case
                when own.words = judged.words then 1
                when judged.was_rejected and own.figures = judged.figures and own.stems && judged.stems
                    then likeness(judged.stems, own.stems, cited.stems)
            end as likeness
        from candidates
        join sentences as own using (run_id, claim_id)
        join sentences as judged on (judged.run_id, judged.claim_id) = (judged_run_id, judged_claim_id)
        join cited using (key)
    )
    select * from measured where likeness > 0.3
$$;

-- Counting ------------------------------------------------------------------------------------------

-- A lookup: the rows of dbt's view int_run_counts, which alone says how they are counted.
create table run_count (
    run_id text collate "C" primary key,
    sentences integer not null,
    statements integer not null,
    cited_sentences integer not null,
    supported_sentences integer not null,
    exempt_sentences integer not null,
    judged_sentences integer not null,
    faithful_sentences integer not null,
    doubtful_sentences integer not null,
    declining_sentences integer not null,
    supported_as_read integer not null, -- by the versions of the sources that the run read
    failed_as_read integer not null, -- sentences with a marker that fails even so
    candidates integer not null,
    logged_reads integer not null,
    used_slides integer not null,
    cites_recorders_text boolean not null,
    is_replaced boolean not null,
    weakest_basis text not null,
    trusted_tier text,
    problems text[] not null,
    waived_problems text[],
    is_first_attempt boolean not null,
    ever_supported_sentences integer not null,
    ever_used_slides integer not null,
    waiting_sentences integer not null,
    -- What totals need of the run itself, so that they do not read its long row.
    kind text not null,
    reads_basis text not null,
    cohort text collate "C",
    created_at timestamptz not null
);
create index on run_count using spgist (cohort); -- A b-tree would refuse a very long name that is already stored.
create index on run_count (created_at);
create index on run_count (run_id) where doubtful_sentences > 0;
create index on run_count (run_id) where problems <> '{}';

-- What the counts were when a run was sealed. No later fact, threshold or release changes them. A
-- log that is loaded late goes by the slides that it read, so that cohorts of any age compare fairly.
create table run_at_check (
    run_id text collate "C" primary key,
    statements integer not null,
    supported_sentences integer not null,
    was_held boolean not null,
    was_waived boolean not null,
    -- Null for a run that was sealed before they were kept.
    problems text[],
    used_slides integer
);

-- One row. Each writer updates it as it commits, so each counts with all that the others did.
create table counting (
    changes bigint not null, -- how often something changed that bears on any run, such as a text
    definition text -- the hash of the views and thresholds that the counts follow
);
insert into counting values (0, null);

-- What this transaction has touched. It is emptied before the commit, so nobody else sees a row.
create table touched (
    new_runs text[], -- open until they are counted
    counted_after bigint, -- the changes that there were by then
    runs text[],
    judged_runs text[], -- those with a new verdict of a human's
    terms text[],
    text_ids bigint[],
    source_id integer,
    is_everything boolean
);

create function open_runs() returns setof text
language plpgsql stable set search_path = @schema@, pg_temp as $$
begin
    return query select unnest(new_runs) from touched where new_runs is not null and counted_after is null;
end $$;

create function note_new_runs() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    insert into touched (new_runs) select array_agg(run_id) from added having count(*) > 0;
    return null;
end $$;
create trigger note_runs after insert on run referencing new table as added execute function note_new_runs();

-- Its argument says which rows may still be added to a finished run.
create function note_runs() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp set jit = off as $$
declare
    finished text[] := array(select run_id::text from added except select open_runs());
    sealed text;
begin
    if finished <> '{}' then
        execute format('select min(run_id) from added where run_id in (select unnest($1)) and not (%s)', tg_argv[0])
        into sealed using finished;
        perform refuse('run_is_sealed', format('run %s is finished', sealed)) where sealed is not null;
        insert into touched (runs) values (finished);
    end if;
    return null;
end $$;

do $$
declare
    fact record;
begin
    for fact in
        select * from (values
            ('claim', 'false'),
            ('loose_marker', 'false'),
            ('evidence_state', 'state in (''conflicted'', ''stale'')'),
            ('sentence_score', 'not is_provisional'),
            ('run_hold', 'problem = ''source_changed'' or (select is_trusted())'),
            ('run_reading', 'true'), ('evidence_flag', 'true'), ('figure_hold', 'true'), ('support', 'true'), ('waiver', 'true')
        ) as facts (relation, may_come_later)
    loop
        execute format(
            'create trigger note_runs after insert on %I referencing new table as added execute function note_runs(%L)',
            fact.relation, fact.may_come_later
        );
    end loop;
end $$;

create function note_change() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    case tg_table_name
        when 'term' then insert into touched (terms) values (array[new.term]);
        when 'support', 'forgetting' then insert into touched (judged_runs) values (array[new.run_id]);
        else insert into touched (is_everything) values (true);
    end case;
    return null;
end $$;
create trigger note_change after insert on term for each row when (new.scope = 'answers') execute function note_change();
create trigger note_change after insert on support for each row when (new.judge like 'human:%') execute function note_change();
create trigger note_change after insert on forgetting for each row when (new.run_id is not null) execute function note_change();
create trigger note_change after insert on support_fit execute function note_change();

-- It fires before refresh_lookups, and so still finds the source as it was.
create function note_revision() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    perform lock_sources();
    insert into touched (source_id, text_ids)
    select source_id, array(
        select unnest(array_agg(distinct text_id))
        from revision join slide using (revision_id) join slide_text using (text_id)
        where source_id = new.source_id
        group by wording
        having
            (was.lineage, was.superseded_by) is distinct from (new.lineage, new.superseded_by)
            or bool_or(revision_id is not distinct from was.revision_id) <> bool_or(revision_id is not distinct from new.revision_id)
    )
    from current_source as was where source_id = new.source_id;
    return null;
end $$;
create trigger note_revision after insert on source_version for each row execute function note_revision();

-- Matches and counts these runs afresh, a page at a time. Until dbt has built its view it only
-- matches, and count_if_outdated() does the rest.
create function count_runs(run_ids text[]) returns void
language plpgsql set search_path = @schema@, pg_temp set enable_seqscan = off set jit = off
set plan_cache_mode = force_generic_plan as $$
declare
    bans standing_ban[] := array(select standing_ban from standing_ban);
    page text[];
begin
    for page in
        select array_agg(run_id) from unnest(run_ids) with ordinality as given (run_id, place) group by (place - 1) / 1000
    loop
        delete from term_match where run_id = any(page);
        insert into term_match
        select found.* from run, term_matches(run, bans) as found where bans <> '{}' and run.run_id = any(page);
        delete from verdict_match where run_id = any(page);
        if exists (select from judged_sentence) then
            insert into verdict_match select * from verdict_matches(page);
        end if;
        continue when (select definition from counting) is null;

        delete from run_count where run_id = any(page);
        with counted as (insert into run_count select * from int_run_counts where run_id = any(page) returning *)
        insert into run_at_check as sealed
        select
            run_id, statements, supported_as_read, failed_as_read > 0 or array_remove(problems, 'stale') <> '{}',
            waived_problems is not null, case when failed_as_read > 0 then problems else array_remove(problems, 'stale') end,
            used_slides
        from counted
        -- A check waives once it has the counts, in the same transaction.
        on conflict (run_id) do update set was_waived = true
        where excluded.was_waived and (select recorded_at = now() from run where run_id = sealed.run_id);
    end loop;
end $$;

-- Brings the lookups that span runs up to what was touched, and returns the runs that this bears on.
create function runs_touched(terms text[], judged_runs text[], text_ids bigint[], source_ids integer[])
returns setof text
language plpgsql set search_path = @schema@, pg_temp set jit = off as $$
declare
    bans standing_ban[] := array(select ban from standing_bans(terms) as ban);
    versions integer[] := array(select version_id from source_version where source_id = any(source_ids));
begin
    if terms <> '{}' then
        delete from standing_ban where term = any(terms);
        insert into standing_ban select * from unnest(bans);
        return query
            select run_id::text from term_match where term = any(terms)
            union all
            select found.run_id::text from run, term_matches(run, bans) as found where bans <> '{}';
    end if;

    if judged_runs <> '{}' then
        delete from textless_sentence where run_id in (select run_id from forgetting where run_id = any(judged_runs));
        delete from judged_sentence where run_id = any(judged_runs);
        return query
            with judged as (
                select * from keyed_sentences(judged_runs) as own
                where exists (
                    select from support where (run_id, claim_id) = (own.run_id, own.claim_id) and judge like 'human:%'
                )
            ),
            stored as (insert into judged_sentence select run_id, claim_id, key, parts from judged)
            select unnest(judged_runs)
            union all
            select run_id::text from verdict_match where judged_run_id = any(judged_runs);
        return query
            with judged as materialized (
                select own.* from keyed_sentences(judged_runs) as own join judged_sentence using (run_id, claim_id)
            )
            select run_id::text from verdict_matches(array(
                select run_id from evidence_state
                where state = 'claim_supported' and text_id = any(array(
                    select alike.text_id
                    from judged join slide_text as cited on cited.text_id = any(judged.text_ids)
                    join slide_text as alike using (wording)
                ))
                union
                select run_id from textless_sentence
                where words = any(array(select sha256(convert_to(words_of(text), 'UTF8')) from judged))
            ), judged_runs);
    end if;

    return query
        select run_id::text from evidence_state where state = 'claim_supported' and text_id = any(text_ids)
        union all
        select run_id::text from loose_marker where version_id = any(versions)
        union all
        select run_id::text from run_hold where version_id = any(versions);
end $$;

-- Attempts under one key change each other's counts. These are the ones that are not yet replaced,
-- and those that an older attempt in their cohort may show not to be the first.
create function open_attempts(run_ids text[]) returns setof text
language plpgsql stable set search_path = @schema@, pg_temp as $$
begin
    return query
        with related as materialized (
            select unnest(array[own.run_id, other.run_id]) as run_id, own.cohort is not distinct from other.cohort as is_rival
            from run as own join run as other using (key)
            where own.run_id = any(run_ids) and own.key is not null and other.run_id <> own.run_id
        )
        select run_id from run_count where not is_replaced and run_id = any(array(select run_id from related))
        union
        select run_id from run_count where is_first_attempt and run_id = any(array(select run_id from related where is_rival));
end $$;

-- Seals this transaction's new runs, and counts all that it has touched. Writers call it to read
-- verdicts before they commit. New runs are nobody else's yet, so they are counted without waiting,
-- and once more at the commit only if something changed meanwhile. `extent` is `new` for just
-- those, `all`, or `final` at the commit.
create function finish_runs(extent text default 'all') returns void
language plpgsql security definer set search_path = @schema@, pg_temp set jit = off set enable_seqscan = off as $$
declare
    fresh text[] := array(select open_runs());
    so_far bigint := (select changes from counting);
    is_shared boolean := exists (select from touched where new_runs is null and runs is null);
    due text[];
begin
    if fresh <> '{}' then
        insert into textless_sentence select * from textless_sentences(fresh);
        if not is_shared then
            perform count_runs(fresh);
        end if;
        insert into touched (runs) select array_agg(run_id) from open_attempts(fresh) as run_id having count(*) > 0;
        update touched set counted_after = case when is_shared then -1 else so_far end
        where new_runs is not null and counted_after is null;
    end if;
    if extent = 'new' or (extent = 'all' and not exists (select from touched where new_runs is null)) then
        return;
    end if;

    update counting set changes = changes + is_shared::integer returning changes into so_far;
    with done as (delete from touched returning *)
    select array(
        select unnest(coalesce(runs, new_runs)) from done where counted_after is distinct from so_far
        union
        select * from open_attempts(array(select unnest(new_runs) from done))
        union
        select run_id from run where exists (select from done where is_everything)
        union
        select * from runs_touched(
            array(select distinct unnest(terms) from done), array(select distinct unnest(judged_runs) from done),
            array(select unnest(text_ids) from done), array(select source_id from done)
        ) where is_shared
    ) into due;
    perform count_runs(due);
end $$;

create function finish_on_commit() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    if exists (select from touched) then
        perform finish_runs('final');
    end if;
    return null;
end $$;
create constraint trigger finish_runs after insert on touched initially deferred
for each row execute function finish_on_commit();

-- Counts every run again if the views that count them, or a threshold that those name, have changed.
create function count_if_outdated() returns void
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    views text := (
        with recursive used (relation) as (
            select to_regclass('int_run_counts')::oid
            union
            select refobjid from used join pg_rewrite on ev_class = relation
            join pg_depend on classid = 'pg_rewrite'::regclass and objid = pg_rewrite.oid and refclassid = 'pg_class'::regclass
        )
        select string_agg(pg_get_viewdef(relation), '' order by relation::regclass::text) from used
    );
    present text;
begin
    if views is not null then
        select encode(sha256(convert_to(concat(views, string_agg(name || value, '' order by name)), 'UTF8')), 'hex')
        into present from thresholds where strpos(views, quote_literal(name)) > 0;
        update counting set definition = present where definition is distinct from present;
        if found then
            insert into touched (is_everything) values (true);
            perform finish_runs('final');
        end if;
    end if;
end $$;

-- dbt hangs this on its table of thresholds.
create function count_on_new_thresholds() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp as $$
begin
    perform count_if_outdated();
    return null;
end $$;

-- What is already stored ----------------------------------------------------------------------------

insert into textless_sentence select * from textless_sentences(array(select run_id::text from run));
insert into judged_sentence
select run_id, claim_id, key, parts
from keyed_sentences(array(select distinct run_id::text from support where judge like 'human:%'))
where (run_id, claim_id) in (select run_id, claim_id from support where judge like 'human:%');

drop trigger gather_slides on evidence_state;
drop function gather_slides;

-- Analysts' views rest on dbt's, and those on what goes here. So that is only renamed, and dbt drops
-- it once it has replaced the views. One argument is the kind, as in "drop view".
create procedure set_aside(kind text, names text[])
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    name text;
    id oid;
begin
    foreach name in array names loop
        id := case kind when 'function' then to_regproc(name)::oid else to_regclass(name)::oid end;
        begin
            execute format('drop %s if exists %I', kind, name);
        exception when dependent_objects_still_exist then
            execute format('alter %s %I rename to %I', kind, name, name || '__old' || id);
        end;
    end loop;
end $$;

do $$
begin
    if to_regclass('run_metrics') is not null then
        set local jit = off;
        insert into run_at_check
        select run_id, sentences, supported_at_check, verdict_at_check <> 'verified', verdict_at_check = 'waived'
        from run_metrics;
    end if;
end $$;
call set_aside('view', '{int_run_counts, int_sentence_faults, int_term_hits, int_judged_sentences}');
call set_aside('table', '{run_slides}');
call set_aside('function', '{planned_without_jit}');
