select
    runs.*,
    {%- for column in [
        'sentences', 'statements', 'cited_sentences', 'supported_sentences', 'exempt_sentences', 'judged_sentences',
        'faithful_sentences', 'doubtful_sentences', 'declining_sentences', 'candidates', 'logged_reads', 'used_slides',
        'cites_recorders_text', 'weakest_basis', 'trusted_tier', 'problems', 'waived_problems',
        'is_first_attempt', 'ever_supported_sentences', 'ever_used_slides',
    ] %}
        counts.{{ column }},
    {%- endfor %}
    withdrawal.run_id is not null as is_withdrawn,
    withdrawal.run_id is null and not counts.is_replaced and (runs.kind <> 'summary' or runs.run_id <> all(array(
        -- Read once, and only if there is a summary, so a scan of answers costs no more.
        select retired.run_id from {{ ref('int_retired_summaries') }} as retired
    ))) as is_current
from {{ ref('stg_runs') }} as runs
-- depends_on: {{ ref('int_run_counts') }}
inner join {{ ref('stg_run_counts') }} as counts on runs.run_id = counts.run_id
left join {{ ref('stg_withdrawals') }} as withdrawal on runs.run_id = withdrawal.run_id
