-- The salt puts all sentences, those to come too, in one random order, and a cohort's sample is the
-- start of that order. So no draw can be tried again, and a later one keeps the earlier verdicts.
create table sample_draw (
    draw_id bigint generated always as identity primary key,
    cohort label,
    salt uuid not null,
    population integer not null, -- sentences
    score_mean double precision not null, -- the judge's, over the population
    score_variance double precision not null,
    constraint draw_has_a_population check (population > 0 and score_mean between 0 and 1 and score_variance between 0 and 1)
);
create index on sample_draw (cohort, draw_id);
call keep_as_ledger('sample_draw', 'Each random draw of a cohort''s sentences, with the population that it was drawn from.');

create table drawn_sentence (
    draw_id bigint not null constraint draw_exists references sample_draw,
    place integer not null constraint positions_count_from_one check (place >= 1),
    run_id label not null,
    claim_id label not null,
    score real not null constraint score_is_a_share check (score between 0 and 1),
    constraint sentence_is_drawn_once primary key (run_id, claim_id, draw_id),
    constraint sentence_exists foreign key (run_id, claim_id) references claim
);
create index on drawn_sentence (draw_id);
call keep_as_ledger('drawn_sentence', 'A cohort''s whole sample as of each draw, in its random order, with the judge''s scores.');

create table sample_skip (
    run_id label not null,
    claim_id label not null,
    by human not null
);
create index on sample_skip (run_id, claim_id);
call keep_as_ledger('sample_skip', 'Each drawn sentence that a human passed over.');

create function check_skip() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    perform refuse('skipped_sentence_was_drawn', format('sentence %s of run %s', new.claim_id, new.run_id))
    where not exists (select from drawn_sentence where (run_id, claim_id) = (new.run_id, new.claim_id));
    return new;
end $$;
create trigger step5_drawn before insert on sample_skip for each row execute function check_skip();
