drop function check_meeting, refresh_prints, print_work, named_slides, phrases_of, scene_print, heading_pattern cascade;
drop table finding_match, prediction_choice, meeting_move, named_scene, shared_text, text_print, review_cost;
drop index work_source_id_idx, review_reply_request_sha256_idx;

create or replace function check_adoption() returns trigger
language plpgsql set search_path = @schema@, pg_temp as $$
begin
    -- Rewording takes this lock too, so the wording that passed the gates is the one adopted.
    perform pg_advisory_xact_lock('lens'::regclass::oid::bigint);
    perform refuse('adoption_passed_both_gates', reason) from refusals_calibrations where lens_id = new.lens_id;
    return null;
end $$;
