# What Groundbook promises to keep: what the manual shows. Everything else may change.
# This list is kept by hand, and tests/ledger/test_public.py holds the product and the manual to it.
# Add a line when the manual gains a name. Take one out only with an upgrade step in CHANGELOG.md.

# Each command's ARGUMENTS in their order, and its options with any =choices. Every command also
# takes the options of `groundbook` itself, but for --version. +NAME stands for a line of `options`.
commands:
  groundbook: --version --db --schema --by --lang=en|ko --format=table|json|csv
  add: ""
  add calibrations: --blind-spot --decision --reason --lens-id --decided-on
  add card-decisions: --card-id --decision --reason --patch-sha256
  add cards: --card-id --pattern-key --title --source-runs --occurrences --proposed-patch --impact-scope --verify-method --rollback-method --grade --action --touches-rules --quotes
  add cell-reviews: --publication-id --cell-id --decision --reason
  add evidence-flags: --run-id --source --slide --state --reason
  add experiment-results: --experiment-id --value
  add experiments: --experiment-id --metric --direction --baseline --baseline-cohort --cohort --min-change --plan
  add figures: --figure-id --phrase --unit --retired
  add findings: --finding-id --meeting-id --scale --text --prediction-id
  add fixes: --pattern --fix-layer --fix-where --fixed-on
  add layers: --source --slide-from --slide-to --layer --origin-source --note --decided-by --decided-at --numbering --retracted
  add lens-verdicts: --work-id --lens-id --judge --answer --evidence --location --vote --judged-at
  add lenses: --lens-id --name --question --good-answer --scale --guidance --in-use-since --missed-in --rule --character --at-least --at-most
  add matches: --finding-id --prediction-id --is-matched
  add measurements: --figure-id --value --method
  add meetings: --meeting-id --work-id --held-at
  add mistakes: --pattern --what --fix-layer --fix-where --happened-on --fixed-on
  add pointers: --slot --title --text --source --retired
  add predictions: --prediction-id --meeting-id --kind --scale --text --lens-id
  add retirements: --publication-id --reason
  add rubrics: --rubric-id --lenses --max-misses
  add support: --run-id --claim-id --judge --supported --needs-citation --reason --vote --retracted --judged-at
  add terms: --term --unless --scope --retired
  add withdrawals: --run-id --reason
  add works: --work-id --title --author --series --source --rubric-id --derived-from --control-of
  ask: QUESTION --layer --reads --cohort --key --detach +support +strict +model
  candidates: ""
  candidates accept: TICKET --lens --series
  candidates list: ""
  candidates reject: TICKET --lens
  check: FILES --from --sources --read --agent --cohort --question --key --strict-figures --dry-run +support +strict +model
  compare: A B --fail-if-worse --metric=first_verified|first_rs|eu|attempts|declined|faithfulness
  db: ""
  db backup: FILE
  db env: ""
  db grant: ROLE --as=reader|agent|human --actor
  db restore: FILE
  db revoke: ROLE
  db shell: ARGUMENTS
  db stop: ""
  db upgrade: ""
  db url: --agent
  dbt: ARGUMENTS
  demo: ""
  desk: --port --no-browser
  drop: --yes --backup
  figures: --vault
  figures sync: FIGURE --vault
  fit-support: --adopt
  forget: KIND NAME --quote --dry-run --yes
  gate: SUITES --cohort --since --junit --suites +support +strict +model
  hub: MEMBERS
  inbox: --dry-run --no-model --detach --vault +model
  init: ""
  jobs: ""
  jobs cancel: JOB_ID --forget
  jobs wait: JOB_ID +model
  judge-support: RUNS --nli --votes --detach +support +model
  load: KIND FILES --skip-refused
  mcp: --cohort +support --vault
  meetings: ""
  meetings find: MEETING_ID TEXT PREDICTIONS --scale=scene|episode
  meetings match: MEETING_ID FINDING PREDICTIONS --only
  meetings move: MEETING_ID HELD_AT
  meetings seal: MEETING_ID DIAGNOSES --only
  meetings show: MEETING_ID
  meetings unmatch: MEETING_ID FINDING PREDICTIONS
  meetings unseal: MEETING_ID PREDICTIONS
  memory: ""
  packet: RUN_ID --budget --audit
  passphrase: ""
  publications: ""
  publications add: FILES +support
  publications diff: PUBLICATION_ID --published
  publications discard: PUBLICATION_ID
  publications publish: PUBLICATION_ID +strict
  publications render: PUBLICATION_ID --out --template --published
  receipts: --vault
  receipts verify: RECEIPT_ID --vault
  report: --out
  review: FILE --work --title --series --author --rubric --meeting --held-at --control --judge --draws --part-size --lenses-per-request --dry-run --detach --vault +model
  sample: COUNT --cohort --width --skip
  serve: --host --port --time-zone --training-statement --proxy --allow-host +model
  show: VIEW FILTERS --columns --limit
  sources: ""
  sources add: PATHS --name --layer=source|knowledge|context|procedure|action|evaluation --lineage --numbering --first-slide
  sources attach: TABLE --source-column --slide-column --text-column --lineage-column --numbering
  sources classify: --apply
  sources detach: PLACE
  sources reinstate: NAME
  sources search: WORDS --layer=source|knowledge|context|procedure|action|evaluation --limit
  sources supersede: OLD NEW
  sources sync: ""
  status: ""
  tickets: ""
  tickets purge: ""
  users: ""
  users add: NAME --owner --password-stdin
  users disable: NAME
  users enable: NAME
  users list: ""
  users reset: NAME --password-stdin
  vault: --vault
  vault init: --moved-from --vault
  vault lint: --vault
  wiki: --vault
  wiki dedupe-title: NOTES --vault
  wiki diff: ACTION_ID --vault
  wiki history: --vault
  wiki lock: NOTE --reason --vault
  wiki merge: WORDS --into --join +guard --detach +model --vault
  wiki patch: NOTE FILE +guard --vault
  wiki reclassify: NOTE INSTRUCTION --to --detach +model --vault
  wiki redo: ACTION_ID --vault
  wiki rekeyword: NOTE INSTRUCTION --keyword --detach +model --vault
  wiki rename: NOTE NAME --vault
  wiki replace: NOTE FILE +guard --vault
  wiki rewrite: NOTE INSTRUCTION +guard --detach +model --vault
  wiki split: NOTE INSTRUCTION --at +guard --detach +model --vault
  wiki undo: ACTION_ID --vault
  wiki unlock: NOTE --reason --vault
  worker: --lane --once +support +model
options:
  guard: --allow-shrink --allow-link-loss
  model: --model-url --model --model-timeout --model-requests
  strict: --strict --no-strict
  support: --support=markers|wording|local|model

# In groundbook.toml, or as GROUNDBOOK_NAME. GROUNDBOOK_PASSPHRASE is a variable only.
settings: [db, schema, home, by, strict, support, lang, local_model, model_url, model,
  model_key, model_timeout, model_requests, chromium, vault, time_zone, training_statement,
  training_statement_ko]

# A call's parameters: positional ones in their order, and `name=` by keyword. A class's fields are
# listed the same way. `ledger`, `run`, `vault` and `model` are what the manual calls these objects.
python:
  groundbook:
    connect: db schema= by= home= passphrase= support= model_url= model= model_key= model_timeout=
      model_requests=
    init: db schema= home= passphrase=
    drop: db schema= home= backup=
    backup: file db schema= home=
    restore: file db schema= home=
    hub: members db schema= home=
    Ledger: settings
    Recorder:
    Hit: marker source slide title layer score excerpt
    Slide: marker source slide title text
    GroundbookError:
    BadInput:
    Refused: message rule
    OutOfReach:
    __version__:
  ledger:
    close:
    settings:
    check: given sources= strict= strict_figures= dry_run= shape= support= **defaults
    run: question agent= cohort= key= run_id= strict= support=
    explain: "*run_ids"
    ask: question layer= reads= key= cohort= strict= support= detach=
    judge_support: "*run_ids nli= votes= support= detach="
    fit_support: adopt=
    compare: a b
    differing_questions: a b
    gate: "*suites cohort= since= suite_folders= strict= support="
    write_junit: receipt out
    status:
    report: out lang=
    memory:
    memory_entries:
    packet: run_id budget=
    audit: run_id
    review: path detach= dry_run= **options
    vault: folder
    add: kind **fields
    load: kind *paths skip_refused=
    views:
    columns: view
    show: view **filters
    select: view where columns= limit=
    frame: view **filters
    forget: kind name quotes= dry_run=
    grant: role kind actor=
    revoke: role
    choose_passphrase:
  ledger.sources:
    add: "*paths name= layer= lineage= numbering= first_slide="
    attach: table source_column= slide_column= text_column= lineage_column= numbering=
    sync:
    detach: place
    supersede: old new
    reinstate: name
    search: words layer= limit=
    classify: apply=
  ledger.samples:
    draw: count cohort
    waiting: cohort
    skip: run_id claim_id
    progress: cohort width
  ledger.publications:
    add: "*given"
    publish: publication_id strict=
    discard: publication_id
    diff: publication_id published=
    render: publication_id out template= lang= published=
  ledger.meetings:
    worksheet: meeting_id
    seal: meeting_id *diagnoses only=
    unseal: meeting_id *names
    move: meeting_id held_at
    find: meeting_id finding scale= predictions=
    match: meeting_id finding *predictions only=
    unmatch: meeting_id finding *predictions
  ledger.jobs:
    status: job_id
    wait: job_id
    cancel: job_id forget=
    work: lanes= once= stop= on_end=
    watching: watcher
  ledger.users:
    add: name password= owner=
    reset: name password=
    disable: name
    enable: name
    list:
  ledger.candidates:
    waiting: ticket_id
    accept: ticket_id lenses= series=
    reject: ticket_id lenses=
  ledger.tickets:
    purge:
  run:
    search: words layer= limit=
    read: "*slides"
    include: other
    answer: text
  vault:
    init: moved_from=
    lint:
    inbox: dry_run= use_model= detach=
    verify: receipt_id
    rewrite: note instruction detach= **allowed
    dedupe_title: "*notes"
    patch: note blocks **allowed
    replace: note text **allowed
    reclassify: note instruction to= detach=
    rename: note name
    rekeyword: note instruction keywords= detach=
    merge: notes instruction into= join= detach= **allowed
    split: note instruction at= detach= **allowed
    sync_figure: figure
    lock: note reason
    unlock: note reason
    history:
    diff: action_id
    undo: action_id
    redo: action_id
  groundbook.model:
    Model: settings
    Sampling: temperature seed max_tokens
    BadReply:
    TimedOut:
    TooLong:
    Truncated:
    Declined:
    Malformed:
  model:
    text: prompt data sampling
    structured: prompt data shape sampling
    close:
  groundbook.web.server:
    serve: ledger host= port= proxy= names= time_zone= training_statement= on_ready= stop=
  groundbook.project:
    ROOT:

# Of `groundbook serve`. <queue> is sentences, sample or lenses.
routes:
  /: GET POST
  /login: GET POST
  /logout: POST
  /password: GET POST
  /candidates: GET POST
  /tickets/<token>: GET
  /tickets/<token>/delete: GET POST
  /static/<filename>: GET
  /desk/: GET
  /desk/attention/<code>: GET
  /desk/gate: POST
  /desk/sentences: GET
  /desk/<queue>/item: GET POST
  /desk/<queue>/undo: POST
  /desk/<queue>/skipped: POST
  /desk/<queue>/watch: POST
  /desk/answers: GET
  /desk/answers/run: GET
  /desk/answers/check: GET POST
  /desk/answers/lift: POST
  /desk/answers/withdraw: POST
  /desk/sources: GET POST
  /desk/sources/source: GET
  /desk/sources/layers: GET POST
  /desk/sources/page.png: GET
  /desk/sample: GET POST
  /desk/sample/next: GET
  /desk/compare: GET
  /desk/lenses: GET POST
  /desk/lenses/next: GET
  /desk/meeting: GET POST
  /desk/meetings: POST
  /desk/cards: GET POST
  /desk/static/<filename>: GET

# Of `groundbook mcp`, with their parameters.
tools:
  search: words layer limit
  read: slides
  check_answer: question answer
  judge_sentence: run_id claim_id reason supported needs_citation vote
  give_verdict: work_id lens_id answer evidence location vote
  file_card: pattern_key title source_runs proposed_patch impact_scope verify_method rollback_method
    grade action touches_rules quotes
  fetch_memory: ""
  patch_note: note blocks

# The views and tables that `groundbook show` lists, by subject. Their promised columns are those of
# the released ledgers in tests/ledgers/.
relations:
  sources: [band_overlaps, derived_sources, derived_suffixes, layer_bands, layer_map,
    layer_proposals, mapped_ranges, number_bands, origin, revision, revisions, similar_sources,
    slide, slide_layers, slide_text, slides, source, source_version, sources]
  runs: [citation_warnings, citations, claim, codes, codes_ko, cohort_metrics, common_words,
    daily_metrics, evidence_flag, evidence_funnel, evidence_state, figure_hold, forbidden_terms,
    loose_marker, number_words, run, run_hold, run_holds, run_metrics, sentences, source_usage,
    term, waiver, withdrawal]
  support: [figure_warnings, final_support, human_agreement, run_reading, sentence_score,
    suggested_citations, support, support_fit, support_judge_accuracy, support_weights,
    supporting_slides]
  comparisons: [cohort_comparison, differing_questions, drawn_sentence, faithfulness_estimates,
    quantiles, sample_draw, sample_skip, sampled_sentences]
  gates: [attention, ledger_totals, receipt, run_caveats, run_problems, thresholds,
    trusted_receipts]
  publications: [cell, cell_citations, cell_review, discarding, edition, edition_cells, editions,
    further_source, publication_basis, publication_cells, publication_status, publishing,
    refusals_publishing, retirement, uncovered_slides]
  figures: [figure, figure_mentions, figure_status, measurement]
  backlog: [backlog, backlog_card, card_decision, card_refiling, cards, hold_patterns]
  learning: [evidence_trail, experiment, experiment_outcomes, experiment_result, fix, memory,
    memory_mistakes, mistake, mistake_patterns, pointer, refusals_pointers]
  lenses: [awaiting_rejudging, calibration_log, calibration_outcomes, calibration_scores,
    final_verdicts, finding, finding_match, judge_accuracy, lens, lens_agreement, lens_growth,
    lens_promotion, lens_spread, lens_verdict, lenses, meeting, meeting_findings, meeting_move,
    meetings, panel_agreement, prediction, prediction_choice, refusals_calibrations, rubric,
    rubric_results, work, work_results, works]
  review: [character_counts, diagnoses, diagnosis, meeting_diagnoses, review_cost, review_costs,
    review_reply, reviews, scene, scenes, speech]
  tickets: [acceptance]
  vault: [inbox_file, inbox_files, inbox_runs, inbox_verdicts, note_heir, note_lock, note_locks,
    vault, vault_action, vault_change, vault_changes, vault_finding, vault_findings, vault_history,
    vault_lint, vault_lints, vault_place, vault_receipt, vault_snapshot, vault_step, vault_step_end]
  forgetting: [forgetting]
  records: [ledger_rules, loaded_row]
  jobs: [jobs]
  people: [passphrase_status]
