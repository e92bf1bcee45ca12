select run_id
from {{ ref('run_metrics') }}
where
    supported_sentences > cited_sentences
    or cited_sentences > sentences
    or used_reads > reads
    or (verdict = 'verified' and supported_sentences < sentences)
