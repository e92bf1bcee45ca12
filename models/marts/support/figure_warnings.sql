with suspects as (
    select
        claims.run_id,
        claims.claim_id,
        {{ without_markers('claims.text') }} as prose,
        -- Null if the sentence cites no text, or a passage whose text is not known.
        (
            select case when count(*) = count(texts.stored_text) then string_agg(texts.stored_text, e'\n|\n') end
            from {{ ref('int_cited_texts') }} as texts
            where texts.run_id = claims.run_id and texts.claim_id = claims.claim_id
        ) as cited
    from {{ ref('stg_claims') }} as claims
    where {{ may_hold_a_figure('claims.text') }}
)

select
    suspects.run_id::text as run_id,
    suspects.claim_id::text as claim_id,
    unmatched.warning::text as warning,
    unmatched.written::text as written
from suspects
-- Unnesting has each of the two worked out once, and not wherever it is named below.
cross join unnest(array[suspects.prose], array[suspects.cited]) as once (prose, cited)
cross join
    lateral (
        select
            'unmatched_number' as warning,
            said.written
        from {{ numbers_in(without_labels('once.prose')) }} as said
        where
            once.cited is not null
            and said.value <> all(array(select stated.value from {{ numbers_in('once.cited') }} as stated))
            and said.value <> all(array(
                select spelt.value
                from {{ word_stems('once.cited') }} as words
                inner join {{ ref('number_words') }} as spelt on words.word = spelt.word
            ))

        union

        select
            'unmatched_quotation' as warning,
            quoted.written
        from {{ quotations_in('once.prose') }} as quoted
        -- What is left out (…) or put in ([the licence]) divides a quotation into pieces.
        cross join unnest(regexp_split_to_array(quoted.written, '…|\.\.\.|\[[^]]*\]')) as pieces (piece)
        where strpos({{ letters_of('once.cited') }}, {{ letters_of('pieces.piece') }}) = 0
    ) as unmatched
