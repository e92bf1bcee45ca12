-- Each passage of a run is looked up here, since one with a slide's wording is that slide.
create index slide_text_wording on slide_text (wording);

-- The tables that analysts and agents write by plain SQL explain their columns, as the views do.
do $$
declare
    described record;
begin
    for described in
        select attrelid::regclass as relation, attname, description
        from pg_attribute
        join (values
            ('run_id', 'The run.'),
            ('key', 'What the run is an attempt at. Of the runs under one key, the newest is current.'),
            ('kind', 'answer, cell or summary.'),
            ('question', 'What was asked.'),
            ('answer', 'The whole text, as it was given.'),
            ('agent', 'Who wrote it.'),
            ('cohort', 'The group that it is counted in.'),
            ('created_at', 'When it happened; by default, when it was recorded.'),
            ('reads_basis', 'logged (reads are steps), assumed (all candidates count as read) or none.'),
            ('content_sha256', 'The hash of the run as it was given to check; null if written by plain SQL.'),
            ('claim_id', 'The sentence; by default its position. Null for a step that belongs to none.'),
            ('position', 'The sentence''s place in the run, from 1.'),
            ('text', 'The sentence.'),
            ('source', 'The source''s name at that time.'),
            ('slide', 'The slide''s number; of a passage, its ref.'),
            ('state', 'candidate, direct_read, claim_supported, conflicted or stale.'),
            ('version_id', 'The source as it then stood. The database fills it in.'),
            ('text_id', 'The text that the slide then had. The database fills it in.'),
            ('is_passage', 'Whether it is a passage from outside the catalogue.'),
            ('seq', 'The order among all facts of the ledger. Only the database sets it.'),
            ('recorded_at', 'When it was stored. Only the database sets it.'),
            ('recorded_by', 'The Postgres role that stored it. Only the database sets it.')
        ) as descriptions (attname, description) using (attname)
        where attrelid in ('run'::regclass, 'claim'::regclass, 'evidence_state'::regclass)
    loop
        execute format('comment on column %s.%I is %L', described.relation, described.attname, described.description);
    end loop;
end $$;
