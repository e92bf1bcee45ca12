# The frame
title: {en: Groundbook report, ko: Groundbook 보고서}
catalogue: {en: "Sources: {} · Slides: {}", ko: "자료 {}개, 슬라이드 {}장"}
left_out:
  en: "Showing {0} of {1}; the rest are left out. For all:"
  ko: "{1}건 중 {0}건만 싣고 나머지는 생략했습니다. 전체 보기:"
footer:
  en: "A dash means not measured, which is never a pass. An ellipsis marks text cut at {} characters, or a long list."
  ko: "줄표(–)는 측정하지 않았다는 뜻이며 통과가 아닙니다. {}자가 넘는 글과 긴 목록은 …로 줄였습니다."
"yes": {en: "Yes", ko: 예}
"no": {en: "No", ko: 아니오}

# Attention
attention: {en: Needs attention, ko: 살펴볼 일}
attention_empty: {en: Nothing needs attention., ko: 살펴볼 일이 없습니다.}
such_as: {en: "Such as {}", ko: "예: {}"}
subject_runs: {en: Answers, ko: 답변}
subject_sources: {en: Sources, ko: 자료}
subject_publications: {en: Publications, ko: 발행물}
subject_figures: {en: Figures, ko: 수치}
subject_backlog: {en: Backlog, ko: 백로그}
subject_lenses: {en: Lenses, ko: 렌즈}
subject_vault: {en: Vault, ko: 볼트}

# Evidence
evidence: {en: Evidence, ko: 근거}
evidence_empty: {en: No answer has been checked yet., ko: 아직 검사한 답변이 없습니다.}
verified_answers: {en: Verified answers, ko: 검증된 답변}
verified_answers_guide:
  en: "Of {runs} current answers. Higher is better."
  ko: "현재 답변 {runs}건 가운데. 많을수록 좋습니다."
held_count: {en: Held answers, ko: 보류된 답변}
held_count_guide:
  en: "And {waived} waived. Fewer is better, but more after a tightened gate is the gate working."
  ko: "예외 허용 {waived}건 별도. 적을수록 좋지만, 게이트를 조인 뒤 늘었다면 게이트가 제 일을 한 것입니다."
rs: {en: RS, ko: RS}
rs_guide:
  en: Supported sentences ÷ sentences. Higher is better.
  ko: 근거 있는 문장 ÷ 전체 문장. 높을수록 좋습니다.
eu: {en: EU, ko: EU}
eu_guide:
  en: "Slides used ÷ slides read. Higher is better: less was read in vain."
  ko: 근거로 쓴 슬라이드 ÷ 읽은 슬라이드. 높을수록 헛읽은 것이 적어 좋습니다.
key_rs: {en: "RS, supported sentences", ko: RS 근거 있는 문장}
key_eu: {en: "EU, reads put to use", ko: EU 읽은 것의 활용}
by_day: {en: By day, ko: 날짜별}
by_day_guide:
  en: Days with answers. Higher is better for both. Old days sink when their slides change.
  ko: "답변이 있는 날만 보입니다. 둘 다 높을수록 좋고, 슬라이드가 바뀌면 지난 날짜의 값도 내려갑니다."
by_cohort: {en: By cohort, ko: 코호트별}
by_cohort_guide:
  en: Higher is better for both. The largest cohort comes first.
  ko: 둘 다 높을수록 좋습니다. 답변이 많은 코호트부터 보입니다.
no_cohort: {en: (no cohort), ko: (코호트 없음)}
funnel: {en: Candidate → read → supported, ko: 후보 → 읽음 → 근거}
funnel_guide:
  en: "Slides, summed over answers, which may also read what no search found. The closer the last bar is to the second, the better."
  ko: "답변마다 센 슬라이드 수의 합입니다. 검색하지 않고 읽은 슬라이드도 있을 수 있으며, 마지막 막대가 둘째에 가까울수록 좋습니다."
candidate: {en: Candidate, ko: 후보}
read: {en: Read, ko: 읽음}
at_check: {en: Now and at check, ko: 지금과 검사 당시}
at_check_guide:
  en: "Higher RS is better. Compare cohorts by first RS, which neither repairs nor later revisions move."
  ko: RS는 높을수록 좋습니다. 코호트는 답변 수정이나 이후 개정에 흔들리지 않는 첫 시도 RS로 비교하세요.
comparison: {en: "Is the newest cohort better?", ko: 최신 코호트가 더 나은가}
comparison_guide:
  en: "Each line is the 95% interval of B less A, over first attempts. One that crosses 0 is unclear."
  ko: 선은 첫 시도에서 B에서 A를 뺀 차이의 95% 구간입니다. 0에 걸치면 아직 알 수 없습니다.
compared: {en: "A is {a}, and B is {b}.", ko: "A: {a}, B: {b}."}
caveat_different_tiers:
  en: They were judged at different tiers.
  ko: 두 코호트는 서로 다른 단계에서 판정했습니다.
caveat_partly_judged:
  en: Faithfulness counts only the sentences with a verdict.
  ko: 충실도는 판정이 있는 문장만 센 값입니다.
metric_first_verified: {en: Verified at once, ko: 한 번에 통과}
metric_first_rs: {en: First RS, ko: 첫 시도 RS}
metric_eu: {en: EU, ko: EU}
metric_attempts: {en: Attempts, ko: 시도 횟수}
metric_declined: {en: Declined, ko: 답변 사양}
metric_faithfulness: {en: Faithfulness, ko: 충실도}
estimates: {en: Truly supported sentences, ko: 실제로 뒷받침되는 문장}
estimates_guide:
  en: "The judge's scores, corrected by people's verdicts on a random sample, with a 95% interval. Higher is better."
  ko: 판정기의 점수를 무작위 표본에 대한 사람의 판정으로 보정한 값과 95% 구간입니다. 높을수록 좋습니다.

# Held answers
held_answers: {en: Held answers, ko: 보류된 답변}
held_answers_empty: {en: No current answer is held., ko: 보류된 답변이 없습니다.}
held_answers_guide:
  en: "The newest of each reason, in turn. A green sentence cites a slide that was read and still stands; a red one says why not. Beside each is the slide as it was cited."
  ko: "보류 이유마다 최근 것부터 번갈아 보입니다. 초록 문장은 실제로 읽었고 지금도 남아 있는 슬라이드를 인용했고, 빨간 문장에는 보류 이유가 붙습니다. 옆에는 인용 당시의 슬라이드가 있습니다."
no_slide: {en: No slide is cited., ko: 인용한 슬라이드가 없습니다.}

# Layers
layers: {en: Layers, ko: 계층}
layers_empty: {en: No source has been added yet., ko: 아직 등록한 자료가 없습니다.}
bands: {en: Layer bands, ko: 계층 구간}
bands_guide:
  en: "Each source along its slide numbers. Less grey is better: grey slides have no layer yet."
  ko: 자료마다 슬라이드 번호를 따라 계층을 칠했습니다. 계층이 정해지지 않은 회색이 적을수록 좋습니다.
overlaps: {en: Overlapping numbers, ko: 겹치는 번호}
overlaps_guide:
  en: Sources that share a numbering should use separate numbers. None is good.
  ko: 번호 체계를 같이 쓰는 자료끼리는 번호가 겹치면 안 됩니다. 없어야 좋습니다.
key_source: {en: Source, ko: 원자료}
key_knowledge: {en: Knowledge, ko: 지식}
key_context: {en: Context, ko: 맥락}
key_procedure: {en: Procedure, ko: 절차}
key_action: {en: Action, ko: 실행}
key_evaluation: {en: Evaluation, ko: 평가}
key_unmapped: {en: Unmapped, ko: 미지정}

# Publications
publications: {en: Publications, ko: 발행물}
publications_empty: {en: There is no publication or figure yet., ko: 아직 발행물이나 수치가 없습니다.}
cells: {en: Cell by cell, ko: 칸별 상태}
cells_guide:
  en: The latest edition of each. All current is good.
  ko: 발행물마다 가장 최근 판입니다. 모든 칸이 최신이어야 좋습니다.
figures: {en: Figures, ko: 수치}
figures_guide:
  en: "One value in all documents, equal to the measurement, is good."
  ko: 모든 문서의 값이 하나이고 실측값과 같아야 좋습니다.

# Lenses
lenses: {en: Lenses, ko: 렌즈}
lenses_empty: {en: There is no lens yet., ko: 아직 렌즈가 없습니다.}
promotion: {en: Promotion, ko: 승격}
promotion_guide:
  en: "More works are better: enough distinct ones confirm a lens. One born from a miss also needs both gates."
  ko: 서로 다른 작품에서 충분히 확인되면 확정되므로 작품이 많을수록 좋습니다. 놓친 데서 나온 렌즈는 두 관문도 넘어야 합니다.
agreement: {en: Agreement, ko: 판정 일치도}
agreement_guide:
  en: "Higher κ is better: 1 is full agreement and 0 is chance. The lowest, whose wording is least clear, come first."
  ko: "κ는 높을수록 좋습니다. 1은 완전 일치, 0은 우연 수준입니다. 문구가 모호해 값이 낮은 렌즈부터 보입니다."
judges: {en: Agents against humans, ko: 사람과 견준 에이전트}
judges_guide:
  en: Higher is better for both. κ discounts agreement by chance.
  ko: 둘 다 높을수록 좋습니다. κ는 우연히 맞은 몫을 뺀 값입니다.
calibration: {en: Calibration, ko: 예측 보정}
calibration_guide:
  en: Sealed predictions against what the meetings found. Higher is better for both.
  ko: 봉인한 예측을 실제 회의 결과와 견주었습니다. 둘 다 높을수록 좋습니다.
decisions: {en: Calibration log, ko: 보정 기록}
decisions_guide:
  en: What a person decided about each blind spot, newest first.
  ko: 사각지대마다 사람이 내린 결정입니다. 최근 것부터 보여 줍니다.
adopted: {en: Adopted, ko: 채택}
rejected: {en: Rejected, ko: 기각}
column_blind_spot: {en: Blind spot, ko: 사각지대}
column_decision: {en: Decision, ko: 결정}
column_reason: {en: Reason, ko: 이유}
column_decided_on: {en: Date, ko: 날짜}
column_by: {en: By, ko: 결정한 사람}
key_precision: {en: Precision, ko: 정밀도}
key_recall: {en: Recall, ko: 재현율}

# Backlog
backlog: {en: Backlog, ko: 백로그}
backlog_empty: {en: No card is open., ko: 열린 카드가 없습니다.}
cards: {en: Open cards, ko: 열린 카드}
cards_guide:
  en: Most occurrences first. Fewer is better.
  ko: 자주 일어난 것부터 보입니다. 적을수록 좋습니다.
patterns: {en: Why answers are held, ko: 보류 패턴}
patterns_guide:
  en: Fewer is better. A large pattern with no card needs one.
  ko: 적을수록 좋습니다. 잦은데 카드가 없는 패턴에는 카드가 필요합니다.
mistakes: {en: Mistakes, ko: 실수}
mistakes_guide: {en: None after the fix is good., ko: 고친 뒤 재발이 없어야 좋습니다.}
experiments: {en: Experiments, ko: 실험}
experiments_guide:
  en: Each one sealed which way is good before its result.
  ko: 어느 쪽이 좋은지는 실험마다 결과 전에 봉인했습니다.

# Receipts
receipts: {en: Receipts, ko: 영수증}
receipts_empty: {en: No gate has run yet., ko: 아직 게이트를 돌린 적이 없습니다.}
latest_receipts: {en: The latest, ko: 최근 기록}
latest_receipts_guide:
  en: Pass is good. Not tested is no pass.
  ko: 통과가 좋습니다. 검사 안 함은 통과가 아닙니다.

# States
verified: {en: Verified, ko: 검증됨}
held: {en: Held, ko: 보류}
waived: {en: Waived, ko: 예외 허용}
supported: {en: Supported, ko: 근거 있음}
stale: {en: Stale, ko: 낡음}
conflicted: {en: Conflicted, ko: 충돌}
unsupported: {en: Unsupported, ko: 근거 없음}
not_read: {en: Not read, ko: 읽지 않음}
unknown_source: {en: Unknown source, ko: 없는 자료}
unknown_slide: {en: Unknown slide, ko: 없는 슬라이드}
not_verified: {en: Not measured, ko: 실측 전}
mismatch: {en: Mismatch, ko: 불일치}
proposed: {en: Proposed, ko: 제안됨}
approved: {en: Approved, ko: 승인됨}
approval_outdated: {en: Approval outdated, ko: 승인 후 변경}
came_back: {en: Came back, ko: 재발}
deferred: {en: Deferred, ko: 미뤄 둠}
rolled_back: {en: Rolled back, ko: 되돌림}
immediate: {en: Immediate, ko: 즉시 적용}
approval: {en: By approval, ko: 승인 필요}
forbidden: {en: Forbidden, ko: 금지}
higher: {en: Higher, ko: 높을수록}
lower: {en: Lower, ko: 낮을수록}
better: {en: Better, ko: 나아짐}
worse: {en: Worse, ko: 나빠짐}
unclear: {en: Unclear, ko: 알 수 없음}
no_change: {en: No change, ko: 변화 없음}
unclear: {en: Unclear, ko: 불확실}
pending: {en: Pending, ko: 대기 중}
pass: {en: Pass, ko: 통과}
fail: {en: Fail, ko: 실패}
not_tested: {en: Not tested, ko: 검사 안 함}
hypothesis: {en: Hypothesis, ko: 가설}
confirmed: {en: Confirmed, ko: 확정}
human: {en: Humans, ko: 사람}
agent: {en: Agents, ko: 에이전트}
rule: {en: Rules, ko: 규칙}
scene: {en: Scene, ko: 장면}
episode: {en: Episode, ko: 회차}

# Columns
column_name: {en: Name, ko: 이름}
column_lens_id: {en: Lens, ko: 렌즈}
column_works_found: {en: Works, ko: 확인된 작품}
column_works_unsettled: {en: Unsettled, ko: 미확정}
column_found_elsewhere: {en: Found elsewhere, ko: 다른 작품에서 확인}
column_prediction_hit: {en: Prediction hit, ko: 예측 적중}
column_is_in_use: {en: In use, ko: 사용 중}
column_judge_kind: {en: Among, ko: 판정자}
column_items: {en: Items, ko: 항목}
column_split_items: {en: Split, ko: 갈림}
column_fleiss_kappa: {en: Fleiss' κ, ko: Fleiss κ}
column_judge: {en: Judge, ko: 판정자}
column_accuracy: {en: Accuracy, ko: 정확도}
column_cohen_kappa: {en: Cohen's κ, ko: Cohen κ}
column_scale: {en: Scale, ko: 단위}
column_sealed_predictions: {en: Sealed predictions, ko: 봉인된 예측}
column_hits: {en: Hits, ko: 적중}
column_findings: {en: Findings, ko: 회의 지적}
column_cohort: {en: Cohort, ko: 코호트}
column_runs: {en: Runs, ko: 답변}
column_held_runs: {en: Held, ko: 보류}
column_rs: {en: RS, ko: RS}
column_rs_at_check: {en: RS at check, ko: 검사 당시 RS}
column_first_rs: {en: First RS, ko: 첫 시도 RS}
column_a: {en: A, ko: A}
column_b: {en: B, ko: B}
column_estimate: {en: Estimate, ko: 추정값}
column_low: {en: From, ko: 하한}
column_high: {en: To, ko: 상한}
column_verdicts: {en: Verdicts, ko: 판정 수}
column_source_a: {en: Source, ko: 자료}
column_source_b: {en: And source, ko: 겹치는 자료}
column_slide_from: {en: From slide, ko: 시작 번호}
column_slide_to: {en: To slide, ko: 끝 번호}
column_phrase: {en: Figure, ko: 수치}
column_status: {en: Status, ko: 상태}
column_values: {en: In documents, ko: 문서 속 값}
column_measured: {en: Measured, ko: 실측값}
column_has_conflict: {en: Conflict, ko: 문서 간 충돌}
column_places_to_fix: {en: Places to fix, ko: 고칠 곳}
column_title: {en: Title, ko: 제목}
column_card_id: {en: Card, ko: 카드}
column_occurrences: {en: Occurrences, ko: 발생 횟수}
column_grade: {en: Grade, ko: 등급}
column_pattern_key: {en: Pattern, ko: 패턴}
column_pattern: {en: Pattern, ko: 패턴}
column_mistakes: {en: Times, ko: 횟수}
column_after_fix: {en: After the fix, ko: 재발}
column_fix_where: {en: Fixed in, ko: 고친 곳}
column_experiment_id: {en: Experiment, ko: 실험}
column_metric: {en: Metric, ko: 지표}
column_direction: {en: Good is, ko: 좋은 방향}
column_baseline: {en: Baseline, ko: 기준값}
column_value: {en: Result, ko: 결과값}
column_outcome: {en: Outcome, ko: 판정}
