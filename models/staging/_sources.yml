sources:
  - name: ledger
    description: The tables that the migrations make, and that Groundbook and plain SQL write.
    schema: "{{ target.schema }}"
    tables:
      - name: slide_text
      - name: revision
      - name: slide
      - name: source_version
      - name: current_source
      - name: source_name
      - name: standing_text
      - name: layer_map
      - name: run
      - name: claim
        columns:
          - name: run_id
            data_tests:
              - relationships:
                  arguments: {to: "source('ledger', 'run')", field: run_id}
      - name: evidence_state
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
      - name: lens
      - name: rubric
      - name: work
      - name: lens_verdict
      - name: meeting
      - name: prediction
      - name: finding
      - name: calibration_log
      - name: job
      - name: edition
      - name: cell
      - name: further_source
      - name: publishing
      - name: cell_review
      - name: retirement
      - name: figure
      - name: measurement
      - name: backlog_card
      - name: card_refiling
      - name: card_decision
      - name: mistake
      - name: experiment
      - name: experiment_result
      - name: pointer
      - name: scene
      - name: speech
      - name: diagnosis
      - name: service
      - name: lens_snapshot
      - name: ticket
      - name: upload_scene
      - name: upload_speech
      - name: upload_vote
