with ballots as (
    select
        verdict.verdict_id,
        verdict.work_id,
        verdict.lens_id,
        verdict.judge,
        verdict.answer,
        verdict.evidence,
        verdict.location,
        verdict.vote,
        verdict.judged_at,
        verdict.lens_version,
        verdict.seq,
        verdict.recorded_at,
        -- A verdict from before the work's text was kept answered the text that it was first given.
        coalesce(verdict.revision_id, (
            select revision.revision_id
            from {{ source('ledger', 'work') }} as given
            inner join {{ source('ledger', 'revision') }} as revision
                on given.source_id = revision.source_id and given.seq > revision.seq
            where given.work_id = verdict.work_id
            order by given.version asc, revision.revision_id desc
            limit 1
        )) as revision_id
    from {{ source('ledger', 'lens_verdict') }} as verdict
    -- The author may have been named only after the verdict.
    where
        verdict.judge like 'human:%' or lower(verdict.judge) is distinct from (
            select lower(judged.author) from {{ source('ledger', 'work') }} as judged
            where judged.work_id = verdict.work_id
            order by judged.version desc
            limit 1
        )
)

{{ counted_votes('ballots', ['work_id', 'lens_id', 'lens_version', 'revision_id']) }}
