sources:
  - name: ledger
    description: The tables that the migrations make, and that Groundbook and plain SQL write.
    schema: "{{ var('groundbook_schema', env_var('GROUNDBOOK_SCHEMA', 'akm')) }}"
    tables:
      - name: slide_text
      - name: revision
      - name: slide
      - name: source_version
        config:
          loaded_at_field: recorded_at
          freshness:
            warn_after: {count: "{{ var('groundbook_unrevised_days', 180) | as_number }}", period: day}
      - name: current_source
      - name: source_name
      - name: standing_text
      - name: run_count
      - name: run_mark
      - name: run_at_check
      - name: run_hold
      - name: run_reading
      - name: sentence_score
      - name: support_fit
      - name: sample_draw
      - name: drawn_sentence
      - name: sample_skip
      - name: term_match
      - name: standing_ban
      - name: judged_sentence
      - name: textless_sentence
      - name: verdict_match
      - name: layer_map
      - name: slide_trace
      - name: indexed_source
      - name: indexed_slide
      - name: posting
      - name: run
        config: &in_use
          loaded_at_field: recorded_at
          freshness:
            warn_after: {count: "{{ var('groundbook_quiet_days', 7) | as_number }}", period: day}
      - name: claim
        config: *in_use
        columns:
          - name: run_id
            data_tests:
              - relationships:
                  arguments: {to: "source('ledger', 'run')", field: run_id}
      - name: evidence_state
        config: *in_use
        columns:
          - name: run_id
            data_tests:
              - relationships:
                  arguments: {to: "source('ledger', 'run')", field: run_id}
          - name: text_id
            data_tests:
              - relationships:
                  arguments: {to: "source('ledger', 'slide_text')", field: text_id}
      - name: loose_marker
      - name: evidence_flag
      - name: withdrawal
      - name: waiver
      - name: term
      - name: receipt
      - name: vault_place
      - name: vault_action
      - name: vault_step
      - name: vault_step_end
      - name: vault_change
      - name: inbox_file
      - name: vault_lint
      - name: vault_finding
      - name: vault_receipt
      - name: note_lock
      - name: note_heir
      - name: lens
      - name: rubric
      - name: work
      - name: lens_verdict
      - name: meeting
      - name: prediction
      - name: finding
      - name: calibration_log
      - name: meeting_move
      - name: prediction_choice
      - name: finding_match
      - name: review_cost
      - name: text_print
      - name: shared_text
      - name: named_scene
      - name: job
      - name: passphrase
      - name: edition
      - name: cell
      - name: further_source
      - name: publishing
      - name: discarding
      - name: cell_review
      - name: retirement
      - name: figure
      - name: measurement
      - name: unmatched
      - name: figure_match
      - name: revision_pair
      - name: slide_change
      - name: cell_source
      - name: cell_trace
      - name: backlog_card
      - name: card_refiling
      - name: card_decision
      - name: mistake
      - name: fix
      - name: experiment
      - name: experiment_result
      - name: pointer
      - name: support
      - name: figure_hold
      - name: forgetting
      - name: scene
      - name: speech
      - name: diagnosis
      - name: service
      - name: lens_snapshot
      - name: ticket
      - name: upload_scene
      - name: upload_note
      - name: upload_speech
      - name: upload_vote
