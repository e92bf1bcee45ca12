publication_id: class-summary
title: 발효 교실 한 장 요약
as_of: 2026-12-01
review_by: 2099-06-30
cells:
  - cell_id: salting
    question: 배추는 얼마나 절이나요?
    answer: 10% 소금물에 **여덟 시간** 절입니다 [김치:1]. 줄기가 부러지지 않고 휘면 됩니다 [김치:1].
  - cell_id: next-step
    question: 절인 다음에는 무엇을 하나요?
    answer: 찬물에 세 번 헹구고 한 시간 동안 물기를 뺍니다 [김치:2].
  - cell_id: ripening
    question: 김치는 몇 도에서 익히나요?
    answer: 실온에 하루 둔 다음 **4도**에서 익힙니다 [김치:4].
  - cell_id: hydration
    question: 첫 빵에는 물을 얼마나 넣나요?
    answer: 밀가루 무게의 65%가 모양을 잡기 가장 쉽습니다 [bread:3]. 컵 대신 저울을 씁니다 [bread:2].
  - cell_id: salt
    question: 빵에 소금은 왜 넣나요?
    answer: 소금은 반죽을 조이고 발효를 늦춥니다 [bread:4]. 밀가루 무게의 2%를 넣습니다 [bread:4].
  - cell_id: baking
    question: 빵은 어떻게 굽나요?
    answer: 230도에서 뚜껑을 덮고 20분, 열고 25분 더 굽습니다 [bread:6].
