drop procedure set_aside;
drop function count_on_new_thresholds, finish_on_commit, note_revision, note_change, note_runs, note_new_runs cascade;
drop function
count_if_outdated, finish_runs, open_attempts, runs_touched, count_runs, open_runs, verdict_matches, words_leant_on, textless_sentences,
keyed_sentences, likeness, figures_and_negations, stems_of, words_of, term_matches, breaks_ban, standing_bans,
phrase_pattern, without_markup, without_markers, as_shown;
drop table
touched, counting, run_at_check, run_count, verdict_match, textless_sentence, judged_sentence, term_match, standing_ban;
drop index evidence_state_cited_texts, loose_marker_version_id_idx;

create table run_slides (
    run_id label primary key,
    retrieved text[] collate "C" not null,
    read text[] collate "C" not null
);

create function gather_slides() returns trigger
language plpgsql security definer set search_path = @schema@, pg_temp set jit = off as $$
begin
    insert into run_slides as known
    select
        run_id,
        coalesce(array_agg(distinct name) filter (where state = 'candidate'), '{}'),
        coalesce(array_agg(distinct name) filter (where state = 'direct_read'), '{}')
    from added, lateral (select source || case when is_passage then '#' else ':' end || slide::text) as named (name)
    where state in ('candidate', 'direct_read')
    group by run_id
    order by run_id
    on conflict (run_id) do update set
        retrieved = array(select distinct unnest(known.retrieved || excluded.retrieved) order by 1),
        read = array(select distinct unnest(known.read || excluded.read) order by 1);
    return null;
end $$;
create trigger gather_slides after insert on evidence_state
referencing new table as added execute function gather_slides();
create function planned_without_jit() returns boolean
language plpgsql immutable parallel safe as $$
begin
    return pg_catalog.set_config('jit', 'off', true) = 'off';
end $$;

insert into run_slides
select
    run_id,
    coalesce(array_agg(distinct name) filter (where state = 'candidate'), '{}'),
    coalesce(array_agg(distinct name) filter (where state = 'direct_read'), '{}')
from evidence_state, lateral (select source || case when is_passage then '#' else ':' end || slide::text) as named (name)
where state in ('candidate', 'direct_read')
group by run_id;
