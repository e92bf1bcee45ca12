with authors as (
    select distinct on (work_id)
        work_id,
        author
    from {{ ref('stg_work_versions') }}
    order by work_id asc, version desc
),

first_texts as (
    select distinct on (given.work_id)
        given.work_id,
        revision.revision_id
    from {{ ref('stg_work_versions') }} as given
    inner join {{ ref('stg_revisions') }} as revision
        on given.source_id = revision.source_id and given.seq > revision.seq
    order by given.work_id asc, given.version asc, revision.revision_id desc
),

ballots as (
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
        coalesce(verdict.revision_id, first_texts.revision_id) as revision_id
    from {{ ref('stg_lens_verdicts') }} as verdict
    left join first_texts on verdict.work_id = first_texts.work_id
    left join authors on verdict.work_id = authors.work_id
    -- The author may have been named only after the verdict.
    where verdict.judge like 'human:%' or lower(verdict.judge) is distinct from lower(authors.author)
)

{{ counted_votes('ballots', ['work_id', 'lens_id', 'lens_version', 'revision_id']) }}
