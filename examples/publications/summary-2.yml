publication_id: class-summary
title: 발효 교실 한 장 요약
as_of: 2026-12-15
review_by: 2099-12-31
cells:
  - cell_id: salting
    question: 배추는 얼마나 절이나요?
    answer: 10% 소금물에 **여덟 시간** 절입니다 [김치:1]. 줄기가 부러지지 않고 휘면 됩니다 [김치:1].
  - cell_id: next-step
    question: 다 담근 김치는 어떻게 보관하나요?
    answer: 국물에 잠기도록 꾹 눌러 담고, 통은 8할만 채웁니다 [김치:5].
  - cell_id: ripening
    question: 김치는 몇 도에서 익히나요?
    answer: 실온에 이틀 둔 다음 **2도**에서 익힙니다 [김치:4].
  - cell_id: hydration
    question: 첫 빵에는 물을 얼마나 넣나요?
    answer: 밀가루 무게의 65%가 모양을 잡기 가장 쉽습니다 [bread:3]. 컵 대신 저울을 씁니다 [bread:2].
  - cell_id: salt
    question: 빵에 소금은 왜 넣나요?
    answer: 소금은 반죽을 조이고 발효를 늦춥니다 [bread:4]. 밀가루 무게의 2%를 넣습니다 [bread:4].
  - cell_id: baking
    question: 빵은 어떻게 굽나요?
    answer: 230도에서 뚜껑을 덮고 20분, 열고 25분 더 굽습니다 [bread:6].
