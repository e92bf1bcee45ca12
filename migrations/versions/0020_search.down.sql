drop trigger step0_await on source_version;
drop trigger step0_await on layer_map;
drop trigger trace_slides on source_version;
drop trigger index_source on current_source;
drop index layer_map_source_id_idx;
drop table slide_trace, posting, indexed_slide, indexed_source;
drop function
await_sources, follow_slides, trace_source, mapped_revision, traced_slides, find_slides, index_source,
refresh_index, index_slides, unindex_slides, sources_to_index, block_of, counted_words, search_length,
prominence, rarity, asked_words, index_words, stem_of, plain_letters;
