select run_id
from {{ ref('run_metrics') }}
where
    supported_sentences > cited_sentences
    or cited_sentences > statements
    or cited_sentences + exempt_sentences > sentences
    or doubtful_sentences > cited_sentences
    or faithful_sentences > judged_sentences
    or judged_sentences > sentences
    or used_reads > reads
    or (verdict = 'verified' and supported_sentences + exempt_sentences < sentences)
