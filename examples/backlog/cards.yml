- card_id: BL-20261211-01
  pattern_key: uncited
  title: Answers end with a tip that no slide gives
  source_runs: [ripening, class-01]
  proposed_patch: "Add to the tutor's prompt: leave out any sentence that you cannot cite."
  impact_scope: The tutor's prompt
  verify_method: No run is held as uncited for a week
  rollback_method: Remove that line from the prompt
  quotes: [Good flour matters most.]
- pattern_key: uncited
  title: Answers end with a tip that no slide gives
  source_runs: [class-01, class-03]
  proposed_patch: "Add to the tutor's prompt: leave out any sentence that you cannot cite."
  impact_scope: The tutor's prompt
  verify_method: No run is held as uncited for a week
  rollback_method: Remove that line from the prompt
- card_id: BL-20261211-02
  pattern_key: not_read:bread
  title: The tutor cites slides that it only saw in search results
  source_runs: [class-05]
  proposed_patch: List each day's unread citations in the morning report.
  impact_scope: The morning report
  verify_method: The report names class-05
  rollback_method: Remove that section
  grade: immediate
  action: report
