-- One row may answer two questions, and each is voted on by itself.
create table support (
    support_id bigint generated always as identity primary key,
    run_id label not null,
    claim_id label not null,
    judge actor not null,
    supported boolean,
    needs_citation boolean,
    reason prose not null,
    vote integer not null default 1 constraint votes_count_from_one check (vote >= 1),
    judged_at moment not null default now(),
    constraint sentence_exists foreign key (run_id, claim_id) references claim,
    constraint support_answers_a_question check (num_nonnulls(supported, needs_citation) >= 1)
);
create index on support (run_id, claim_id);
create unique index support_is_voted_once on support (run_id, claim_id, judge, vote)
where supported is not null and judge not like 'human:%';
create unique index need_is_voted_once on support (run_id, claim_id, judge, vote)
where needs_citation is not null and judge not like 'human:%';
call keep_as_ledger('support', 'Each judge''s word on whether a sentence is supported, and on whether it needs a citation.');

-- A run names its agent freely, with or without a tag, and another tag makes no other judge.
create function is_own_text(judge text, agent text) returns boolean
language sql immutable parallel safe
return judge not like 'human:%' and agent is not null and lower(regexp_replace(judge, '^[a-z]+:', '') collate "C")
    = regexp_replace(regexp_replace(lower(agent collate "C"), '^(agent|rule|cron): *', ''), '[\t-\r \u00a0\u3000]+', ' ', 'g');

create function check_support() returns trigger
language plpgsql set search_path = @schema@, pg_temp set enable_seqscan = off as $$
begin
    perform refuse('judge_is_not_the_author', format('%s wrote %s', new.judge, run_id))
    from run where run_id = new.run_id and is_own_text(new.judge, agent);
    return new;
end $$;
create trigger step5_check before insert on support for each row execute function check_support();

-- The mirror of a waiver: a decision that one check made, and not the warning itself.
create table figure_hold (
    run_id label not null,
    claim_id label not null,
    problem text not null
    constraint held_problem_is_known check (problem in ('unmatched_number', 'unmatched_quotation')),
    by actor,
    constraint sentence_is_held_once primary key (run_id, claim_id, problem),
    constraint sentence_exists foreign key (run_id, claim_id) references claim
);
call keep_as_ledger('figure_hold', 'Sentences that a check with strict figures held, with the warning that it held them for.');
