# Model-labelled sentences about slides. The judges were developed on these, so they measure nothing.
#
# right: no tier may hold it. changed_figure and unrelated: `wording` must hold it as that.
# wrong: `local` should hold it. absent: the slide neither says nor denies it, so `wording` must
# not hold it and `local` should not pass it. "A >> B" is sentence B, which follows A.
- slides:
    - |-
      TCP vs UDP
      - TCP: connection-oriented, reliable, in-order delivery
      - UDP: connectionless, no retransmission, lower latency
      - TCP header: 20 bytes; UDP header: 8 bytes
      - DNS queries normally use UDP port 53
  right:
    - TCP sets up a connection and delivers data reliably and in order.
    - UDP does not resend lost packets.
    - According to the slides, UDP has lower latency.
    - The UDP header is eight bytes long.
    - A UDP header takes 64 bits.
    - The TCP header is larger than the UDP header.
    - DNS lookups usually go over UDP on port 53.
    - "UDP: no connection, no retransmission"
    - TCP is connection-oriented, whereas UDP is connectionless.
    - UDP is connectionless. >> It also has lower latency.
    - UDP는 재전송을 하지 않습니다.
    - TCP 헤더는 20바이트입니다.
  changed_figure:
    - The UDP header is 16 bytes long.
    - DNS queries normally use UDP port 63.
    - The TCP header is 20 bits.
  wrong:
    - UDP is connection-oriented.
    - UDP retransmits lost packets.
    - TCP is reliable, and UDP has higher latency.
    - TCP is connectionless, whereas UDP is connection-oriented.
    - The UDP header is 20 bytes.
    - UDP는 손실된 패킷을 재전송합니다.
    - TCP 헤더는 40바이트입니다.
  absent:
    - UDP was designed in 1980 by David Reed.
    - TCP uses a sliding window for flow control.
  unrelated:
    - Mitochondria produce most of a cell's energy.
- slides:
    - |-
      수강 안내
      - 정원: 30명
      - 수강료: 12만 원 (재학생 20% 할인)
      - 수업: 매주 화요일 오후 2시, 90분
      - 신청 마감: 2025년 3월 7일
      - 3회 이상 결석하면 수료증을 받을 수 없음
  right:
    - 이 강좌는 서른 명까지 들을 수 있습니다.
    - 수강료는 120,000원입니다.
    - 수강료는 십이만 원이에요.
    - 재학생은 수강료를 20퍼센트 할인받습니다.
    - 수업은 매주 화요일 14시에 시작합니다.
    - 수업은 1시간 30분 동안 진행됩니다.
    - 수업은 한 시간 반 동안 합니다.
    - 신청은 3월 7일까지 해야 합니다.
    - 신청 마감일은 2025-03-07입니다.
    - 세 번 이상 빠지면 수료증이 나오지 않습니다.
    - 정원은 30명이고 수강료는 12만 원입니다.
    - 정원 | 30명
    - The course costs 120,000 won.
    - Classes are held on Tuesdays at 2 pm.
  changed_figure:
    - 이 수업의 정원은 총 40명으로 제한됩니다.
    - 정원은 스무 명입니다.
    - 수강료는 15만 원입니다.
    - 수강료는 12억 원입니다.
    - 수강료는 12만 달러입니다.
    - 재학생은 30% 할인을 받습니다.
    - 수업은 매주 목요일에 있습니다.
    - 수업은 화요일 오전 2시에 시작합니다.
    - 수업은 두 시간 동안 진행됩니다.
    - 신청 마감은 7월 3일입니다.
    - 신청 마감은 2024년 3월 7일입니다.
    - 5회 이상 결석하면 수료증을 받을 수 없습니다.
    - 정원은 30명이고 수강료는 21만 원입니다.
  wrong:
    - 세 번 이상 결석해도 수료증을 받을 수 있습니다.
    - 재학생은 할인을 받지 못합니다.
    - 수강료는 무료입니다.
    - The class is limited to 50 students.
  absent:
    - 수강생은 교재를 2권 준비해야 합니다.
    - 수업은 공학관에서 열립니다.
  unrelated:
    - 광합성은 엽록체에서 빛 에너지를 이용해 일어납니다.
- slides:
    - "Plans\nPlan\tPrice\tStorage\tSupport\nBasic\t$5\t10 GB\tEmail\nTeam\t$12\t100 GB\tChat\nEnterprise\t$40\t2 TB\tPhone"
  right:
    - The Team plan costs $12.
    - Basic costs five dollars and comes with 10 gigabytes.
    - Enterprise customers get phone support.
    - Enterprise offers 2,000 GB of storage.
    - Team | $12 | 100 GB
    - Team costs $7 more than Basic.
    - Team 요금제는 12달러입니다.
  changed_figure:
    - The Team plan costs $15.
    - The Basic plan costs $12.
    - Enterprise includes 2 GB of storage.
    - Basic | $5 | 50 GB
    - The Team plan costs 12 euros.
  wrong:
    - The Basic plan comes with phone support.
- slides:
    - |-
      평가 방법
      | 항목 | 비율 | 일정 |
      |---|---|---|
      | 중간고사 | 30% | 4월 22일 |
      | 기말고사 | 40% | 6월 17일 |
      | 과제 | 20% | 매주 |
      | 출석 | 10% | 매주 |
  right:
    - 기말고사는 성적의 40%를 차지합니다.
    - 중간고사는 4월 22일에 봅니다.
    - 중간고사와 기말고사를 합치면 70%입니다.
    - 과제는 20%, 출석은 10% 반영됩니다.
    - 기말고사 | 40%
  changed_figure:
    - 기말고사는 성적의 50%를 차지합니다.
    - 중간고사의 비율은 40%입니다.
    - 기말고사는 6월 27일입니다.
    - 과제는 10%, 출석은 20% 반영됩니다.
- slides:
    - |-
      Photosynthesis
      Plants take in carbon dioxide and release oxygen.
      The light reactions happen in the thylakoid membranes.
      The Calvin cycle runs in the stroma and does not need light directly.
      Chlorophyll absorbs red and blue light and reflects green.
  right:
    - Plants absorb CO2 and give off oxygen.
    - Green light is reflected by chlorophyll.
    - The stroma is where the Calvin cycle takes place.
    - Light is not directly required for the Calvin cycle.
    - Chlorophyll absorbs red and blue light. >> It reflects green.
    - Light reactions occur in the thylakoids, while the Calvin cycle occurs in the stroma.
    - Chlorophyll reflects green light
    - 식물은 이산화탄소를 흡수하고 산소를 내보냅니다.
    - 엽록소는 초록빛을 반사합니다.
  wrong:
    - Plants take in oxygen and release carbon dioxide.
    - The Calvin cycle needs light directly.
    - The light reactions happen in the stroma.
    - Chlorophyll absorbs red and blue light and reflects yellow.
    - Chlorophyll mostly absorbs green light.
    - The Calvin cycle runs in the stroma. >> It depends directly on light.
    - Plants release oxygen, but they never take in carbon dioxide.
    - 식물은 산소를 내보내지 않습니다.
  absent:
    - Chlorophyll contains a magnesium atom.
    - Plants release oxygen and store starch in their roots.
  unrelated:
    - The Treaty of Versailles was signed in 1919.
- slides:
    - |-
      금리와 물가
      기준금리를 올리면 대출이 줄고 물가 상승이 둔화된다.
      금리가 오르면 채권 가격은 내려간다.
      한국은행은 물가 상승률 목표를 2%로 정하고 있다.
      기준금리는 금융통화위원회가 연 8회 결정한다.
  right:
    - 기준금리 인상은 물가가 오르는 속도를 늦춥니다.
    - 채권 가격은 금리와 반대로 움직입니다.
    - 금리가 상승하면 채권값은 떨어져요.
    - 한국은행의 물가 목표는 2퍼센트입니다.
    - 금융통화위원회는 1년에 여덟 번 기준금리를 정합니다.
    - 자료에 따르면, 기준금리를 올리면 대출이 감소합니다.
    - 기준금리는 금융통화위원회가 결정합니다. >> 이 결정은 연 8회 이루어집니다.
    - 금리 인상 시 채권 가격 하락
    - Bond prices fall when interest rates rise.
  changed_figure:
    - 한국은행의 물가 상승률 목표는 3%입니다.
    - 금융통화위원회는 기준금리를 연 12회 결정합니다.
  wrong:
    - 금리가 오르면 채권 가격도 올라갑니다.
    - 기준금리를 올리면 대출이 늘어납니다.
    - 기준금리를 올리면 대출이 줄고 물가 상승이 빨라집니다.
    - 기준금리는 국회가 결정합니다.
    - 한국은행은 물가 목표를 정하지 않습니다.
    - 금리가 오르면 채권 가격은 내려가지만, 대출은 늘어납니다.
    - Bond prices rise when interest rates rise.
  absent:
    - 금리가 오르면 원화 가치가 높아집니다.
    - 한국은행은 1950년에 설립되었습니다.
  unrelated:
    - 김치는 배추를 소금에 절인 뒤 양념을 버무려 만듭니다.
- slides:
    - |-
      Lab safety
      1. Wear goggles at all times
      2. Never pipette by mouth
      3. Add acid to water, not water to acid
      4. Rinse eyes for at least 15 minutes after a splash
    - |-
      Incubation
      Incubate the plates at 37 °C for 24-48 hours.
      Store samples at -20 °C.
      Centrifuge for half an hour at 4,000 rpm.
  right:
    - You must always keep your goggles on.
    - Mouth pipetting is forbidden.
    - After a splash, flush your eyes for a quarter of an hour or longer.
    - Wear goggles and incubate the plates at 37 degrees Celsius.
    - The plates are incubated for one to two days.
    - Incubate the plates at 98.6 °F.
    - Incubation takes between 24 and 48 hours.
    - Samples are kept at minus 20 °C.
    - Centrifuge for 30 minutes at 4000 rpm.
    - Always pour the acid into the water, and keep the samples at -20 °C.
    - 보안경은 항상 착용해야 합니다.
  changed_figure:
    - Rinse your eyes for at least 5 minutes after a splash.
    - Rinse eyes for 4 minutes after a splash.
    - Incubate the plates at 37 °C for 24-72 hours.
    - Incubate the plates at 37 °C for 24-48 minutes.
    - Store samples at 20 °C.
    - Centrifuge for two hours.
    - Centrifuge at 14,000 rpm.
  wrong:
    - Goggles are optional.
    - You may pipette by mouth.
    - Always add water to acid.
    - Wear goggles at all times, and pipette by mouth.
  absent:
    - Autoclave the used plates for 20 minutes.
- slides:
    - |-
      Apollo 11
      Launched on July 16, 1969 from Kennedy Space Center.
      Armstrong and Aldrin walked on the Moon; Collins stayed in orbit.
      Armstrong said "That's one small step for man, one giant leap for mankind."
      About 650 million people watched the broadcast.
      The crew brought back 21.55 kg of rock.
  right:
    - Apollo 11 lifted off on 16 July 1969.
    - The mission began in the late 1960s.
    - Collins remained in orbit while the other two walked on the Moon.
    - Armstrong called it "one giant leap for mankind".
    - Armstrong said “That’s one small step … for mankind.”
    - More than 600 million people watched.
    - Some 0.65 billion viewers saw the broadcast.
    - The crew returned with about 22 kilograms of rock.
    - The astronauts brought home 47.5 pounds of rock.
    - Collins did not walk on the Moon.
    - 아폴로 11호는 1969년 7월 16일에 발사되었습니다.
  changed_figure:
    - Apollo 11 launched on June 16, 1969.
    - Apollo 11 was launched in 1968.
    - Armstrong said "That's one big step for man, one giant leap for America."
    - Armstrong said "Houston, we have a problem."
    - About 650 thousand people watched the broadcast.
    - The crew brought back 21.55 tons of rock.
  wrong:
    - Aldrin stayed in orbit.
    - Armstrong and Collins walked on the Moon.
    - Apollo 11 was launched from Baikonur.
    - The crew came back without any rock.
- slides:
    - |-
      오픈소스 라이선스
      MIT: 저작권 고지만 유지하면 상업적 이용 가능
      GPL: 배포 시 소스 코드 공개 의무
      Apache 2.0: 특허권 허여 조항 포함
      사내에서만 쓰는 경우 공개 의무 없음
    - |-
      검수 절차
      1. 개발자가 사용 목록을 제출한다
      2. 법무팀이 5영업일 안에 검토한다
      3. 승인되면 「오픈소스 고지문」을 제품에 넣는다
  right:
    - MIT 라이선스는 저작권 표시를 남기기만 하면 상업적으로 쓸 수 있습니다.
    - GPL 소프트웨어를 배포할 때는 소스코드를 공개해야 합니다.
    - 회사 내부에서만 사용한다면 소스를 공개하지 않아도 됩니다.
    - Apache 2.0에는 특허 조항이 들어 있습니다.
    - GPL은 배포 시 소스 공개 의무가 있고, 사용 목록은 법무팀이 검토합니다.
    - 먼저 개발자가 목록을 내고, 그다음 법무팀이 검토합니다.
    - 2단계에서는 법무팀이 검토합니다.
    - 승인 후에는 "오픈소스 고지문"을 제품에 포함합니다.
    - GPL은 카피레프트 라이선스입니다. >> 이는 배포 시 소스 코드를 공개해야 한다는 뜻입니다.
    - The GPL requires you to publish source code when you distribute.
  changed_figure:
    - 법무팀은 2영업일 안에 검토합니다.
    - 승인되면 「보안 서약서」를 제품에 넣습니다.
  wrong:
    - MIT 라이선스는 상업적으로 이용할 수 없습니다.
    - GPL은 배포할 때 소스 코드를 공개할 필요가 없습니다.
    - 사내에서만 써도 소스를 공개해야 합니다.
    - 사용 목록은 법무팀이 제출하고 개발자가 검토합니다.
    - MIT는 상업적 이용이 가능하며, Apache 2.0에는 특허 조항이 없습니다.
  absent:
    - GPL은 리처드 스톨먼이 만들었습니다.
- slides:
    - |-
      Sorting
      Quicksort
      - average O(n log n), worst case O(n^2)
      - in place, not stable
      Merge sort
      - always O(n log n)
      - stable, needs extra memory
  right:
    - Merge sort is stable.
    - Quicksort is not a stable sort.
    - Quicksort sorts in place, but merge sort requires additional memory.
    - In the worst case, quicksort takes O(n^2) time.
    - Merge sort is stable. >> However, it needs extra memory.
    - 병합 정렬은 추가 메모리가 필요합니다.
  wrong:
    - Quicksort is stable.
    - Merge sort is not stable.
    - Merge sort is stable and needs no extra memory.
- slides:
    - |-
      2024년 실적
      매출 3조 2,000억 원, 전년 대비 8.5% 증가
      영업이익은 4,100억 원으로 감소
      직원 수 1만 2천 명
      신제품 가격은 3~5만 원
  right:
    - 2024년 매출은 3.2조 원입니다.
    - 매출은 전년보다 8.5% 늘었습니다.
    - 매출은 늘었지만 영업이익은 줄었습니다.
    - 직원은 12,000명입니다.
    - 직원은 1만 명이 넘습니다.
    - 신제품은 3만 원에서 5만 원 사이입니다.
    - Revenue was 3.2 trillion won in 2024.
  changed_figure:
    - 2024년 매출은 3,200억 원입니다.
    - 매출은 전년 대비 5.8% 증가했습니다.
    - 직원 수는 2만 1천 명입니다.
    - 신제품 가격은 3~7만 원입니다.
    - 영업이익은 3조 2,000억 원입니다.
  wrong:
    - 매출은 전년보다 줄었습니다.
    - 매출과 영업이익이 모두 증가했습니다.
    - 매출은 8.5% 증가했고 영업이익도 증가했습니다.
- slides:
    - |-
      Remote work policy
      Staff may work from home up to three days a week.
      Core hours are 10:00 to 15:00.
      Managers approve requests; HR only keeps the records.
      Equipment is reimbursed up to €500 a year.
  right:
    - Employees can work remotely for at most 3 days per week.
    - Everyone should be available from 10 am to 3 pm.
    - Your manager is the one who signs off on a request.
    - The company pays back as much as 500 euros annually for equipment.
    - HR does not approve requests.
  changed_figure:
    - Staff may work from home up to four days a week.
    - Core hours are 9:00 to 15:00.
    - Core hours end at 5 pm.
    - Equipment is reimbursed up to $500 a year.
    - Equipment is reimbursed up to €500 a month.
  wrong:
    - HR approves requests.
    - Working from home is not allowed.
    - Staff must pay for all equipment themselves.
  absent:
    - Staff get 25 days of paid leave.
    - Managers meet their teams every Monday.
