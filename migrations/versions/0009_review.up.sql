create table scene (
    revision_id integer not null,
    slide slide_number not null,
    episode integer constraint episode_is_not_negative check (episode >= 0),
    primary key (revision_id, slide),
    constraint scene_is_a_slide foreign key (revision_id, slide) references slide
);
call keep_as_ledger('scene', 'The slides that are scenes of a manuscript, each with its episode.');

create table speech (
    speech_id bigint generated always as identity primary key,
    revision_id integer not null,
    slide slide_number not null,
    speaker label not null,
    words integer not null constraint words_are_not_negative check (words >= 0),
    constraint scene_exists foreign key (revision_id, slide) references scene
);
create index on speech (revision_id);
call keep_as_ledger('speech', 'Each turn of a character to speak, as read from a scene.');

create table diagnosis (
    diagnosis_id bigint generated always as identity primary key,
    work_id label not null constraint work_exists references work (first_id),
    revision_id integer not null,
    slide slide_number not null,
    kind text not null constraint prediction_kind_is_known check (kind in ('flaw', 'praise', 'withheld')),
    scale scale not null,
    text prose not null,
    quotation prose not null,
    by actor not null,
    constraint scene_exists foreign key (revision_id, slide) references scene
);
create index on diagnosis (work_id);
call keep_as_ledger('diagnosis', 'What an analyst said of a scene of a work.');

create function check_diagnosis() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
declare
    judged work;
begin
    select * into judged from work where work_id = new.work_id order by version desc limit 1;
    if new."by" not like 'human:%' and lower(new."by") = lower(judged.author) then
        perform refuse('judge_is_not_the_author', format('%s wrote %s', new."by", new.work_id));
    end if;
    perform refuse('revision_belongs_to_source', format('%s has no revision %s', new.work_id, new.revision_id))
    from revision where revision_id = new.revision_id and source_id is distinct from judged.source_id;
    perform refuse('quotation_stands_in_the_scene', format('scene %s does not say it', new.slide))
    from slide join slide_text using (text_id)
    where (revision_id, slide) = (new.revision_id, new.slide) and strpos(text, new.quotation) = 0;
    return new;
end $$;
create trigger step5_check before insert on diagnosis for each row execute function check_diagnosis();

create table review_reply (
    work_id label not null constraint work_exists references work (first_id),
    request_sha256 bytea not null,
    outcome jsonb not null,
    constraint request_is_paid_once primary key (work_id, request_sha256)
);
call keep_as_ledger('review_reply', 'What came of each request about a work, so that none is made twice.');

-- A rule is part of a lens's wording: only a human changes it, and that outdates its verdicts.
-- A version cannot clear a field, so `none` hands a lens back to the model.
alter table lens
add rule text constraint rule_is_known check (rule in (
    'none', 'scenes', 'characters', 'lines', 'words', 'line_share', 'word_share', 'lines_change', 'words_change'
)),
add "character" text,
add at_least numeric,
add at_most numeric,
add constraint rule_has_a_range check (
    rule = 'none' or (
        (rule is null) = (coalesce(at_least, at_most) is null) and coalesce(at_least <= at_most, true)
        and coalesce(abs(at_least), 0) + coalesce(abs(at_most), 0) < 'infinity'
    )
);
