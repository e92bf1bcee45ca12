-- This model and those over it have no `with`, since Postgres cannot carry a join into a view that has one.
select
    {%- for column in [
        'run_id', 'kind', 'reads_basis', 'cohort', 'created_at',
        'sentences', 'statements', 'cited_sentences', 'supported_sentences', 'exempt_sentences', 'judged_sentences',
        'faithful_sentences', 'doubtful_sentences', 'declining_sentences', 'candidates', 'logged_reads', 'used_slides',
        'cites_recorders_text', 'weakest_basis', 'trusted_tier', 'problems', 'waived_problems',
        'is_replaced', 'is_first_attempt', 'ever_supported_sentences', 'ever_used_slides',
    ] %}
        counts.{{ column }},
    {%- endfor %}
    {%- for column in [
        'key', 'question', 'agent', 'seq', 'recorded_at', 'attempted_at', 'recorded_by', 'agent_role', 'vouched_at',
    ] %}
        runs.{{ column }},
    {%- endfor %}
    withdrawal.run_id is not null as is_withdrawn,
    withdrawal.run_id is null and not counts.is_replaced and (counts.kind <> 'summary' or counts.run_id <> all(array(
        -- Read once, and only if there is a summary, so a scan of answers costs no more.
        select retired.run_id from {{ ref('int_retired_summaries') }} as retired
    ))) as is_current
-- depends_on: {{ ref('int_run_counts') }}
from {{ ref('stg_run_counts') }} as counts
-- Every count has its run. As a left join, it is left out of a query that asks for nothing of the run's.
left join {{ ref('stg_runs') }} as runs on counts.run_id = runs.run_id
left join {{ ref('stg_withdrawals') }} as withdrawal on counts.run_id = withdrawal.run_id
