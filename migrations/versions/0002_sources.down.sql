drop function lock_sources;
drop table
layer_map, standing_text, source_name, current_source, source_version, origin, slide, revision,
source, slide_text;
drop function
complete_mapping, refresh_lookups, check_slides, store_revision, store_texts, hash_text, wording_of;
drop domain slide_number, layer;
