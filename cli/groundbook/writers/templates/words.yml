edition: {en: "Edition {}", ko: "제{}판"}
draft: {en: Draft, ko: 초안}
overdue: {en: Review overdue, ko: 검토 기한 지남}
as_of: {en: As of, ko: 기준일}
review_by: {en: Next review, ko: 다음 검토일}
basis: {en: Basis, ko: 근거 문서}
revision: {en: "revision {}", ko: "버전 {}"}
now_revision: {en: "now at revision {}", ko: "현재는 버전 {}"}
withdrawn_source: {en: since superseded or deleted, ko: 대체 또는 삭제됨}
new: {en: New, ko: 신규}
updated: {en: Updated, ko: 답변 갱신}
replaced: {en: New question, ko: 질문 교체}
current: {en: Current, ko: 최신}
stale_answer: {en: Source changed, ko: 근거 바뀜}
unverified: {en: Unverified, ko: 미검증}
question_due: {en: Due for review, ko: 재검토 필요}
present_numbers:
  en: Slides are cited by their numbers in the current revision.
  ko: 슬라이드 번호는 현재 버전을 따릅니다.
