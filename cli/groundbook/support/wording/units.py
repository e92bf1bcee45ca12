"""Units and number words, in Korean and English."""

from typing import NamedTuple


class Unit(NamedTuple):
    name: str
    kind: str  # what it measures: only figures of one kind can be compared
    size: float = 1  # in the kind's base unit
    zero: float = 0
    is_measure: bool = True  # and no mere counter, which another word could stand for


# A row is a kind; in it, each unit's size and then its spellings.
_MEASURES = {
    "time": "0.001 ms msec millisecond 밀리초; 1 second s sec 초; 60 minute min 분;"
    " 3600 hour h hr 시간; 86400 day 일; 604800 week wk 주 주일; 2629800 month 개월 달;"
    " 31557600 year yr 년; 315576000 decade",
    "mass": "1e-6 μg mcg microgram 마이크로그램; 0.001 mg milligram 밀리그램; 1 g gram 그램;"
    " 1000 kg kilogram kilo 킬로그램; 1e6 ton tonne 톤; 28.35 oz ounce 온스;"
    " 453.6 lb pound 파운드",
    "length": "1e-9 nm nanometer nanometre 나노미터; 1e-6 μm micron micrometer 마이크로미터;"
    " 0.001 mm millimeter millimetre 밀리미터; 0.01 cm centimeter centimetre 센티미터 센티;"
    " 1 meter metre m 미터; 1000 km kilometer kilometre 킬로미터; 0.0254 inch inches 인치;"
    " 0.3048 ft foot feet 피트; 0.9144 yard yd 야드; 1609.3 mile mi 마일",
    "area": "1 m2 제곱미터; 1e6 km2 제곱킬로미터; 3.306 평; 1e4 ha hectare 헥타르;"
    " 4047 acre 에이커",
    "volume": "1e-6 μl microliter microlitre 마이크로리터;"
    " 0.001 ml cc milliliter millilitre 밀리리터;"
    " 1 l liter litre 리터; 3.785 gallon 갤런; 0.24 cup 컵; 0.015 tbsp tablespoon 큰술;"
    " 0.005 tsp teaspoon 작은술",
    "data": "0.125 bit 비트; 1 byte 바이트; 1e3 kb kib kilobyte 킬로바이트;"
    " 1e6 mb mib megabyte 메가바이트 메가; 1e9 gb gib gigabyte gig 기가바이트 기가;"
    " 1e12 tb tib terabyte 테라바이트 테라",
    "bandwidth": "1e3 kbps; 1e6 mbps; 1e9 gbps",
    "frequency": "1 hz hertz 헤르츠; 1e3 khz; 1e6 mhz megahertz 메가헤르츠;"
    " 1e9 ghz gigahertz 기가헤르츠",
    "speed": "1 km/h kph; 1.609 mph; 3.6 m/s",
    "power": "1 w watt 와트; 1e3 kw kilowatt 킬로와트; 1e6 mw megawatt 메가와트; 1e9 gw gigawatt",
    "energy": "1 kcal calorie kilocalorie 칼로리 킬로칼로리; 0.239 kj; 860 kwh",
    "voltage": "0.001 mv; 1 v volt 볼트; 1e3 kv",
    "share": "0.01 % percent pct 퍼센트 프로; 1e-6 ppm",
    "won": "1 won ₩ krw 원",
    "dollar": "1 dollar $ usd 달러; 0.01 cent 센트",
    "euro": "1 euro € eur 유로",
    "sterling": "1 £ gbp",
    "yen": "1 yen ¥ jpy 엔",
}
_COUNTERS = (
    "people person 명 인 사람; time 회 번 차례; th st nd rd 번째 째 차 위 등; age 세 살; fold x 배;"
    " 개 가지 종류 종 곳 군데 개소; point 점; 층; 장 매; 권; 건; 대; 마리; 편;"
    " 자 글자 자리; 단계; 학점; 학년; 학기; 주차; 교시; 분기; 세기; 호 호실; 석;"
    " 표; 박; 잔; 병; 개국; 문항 문제; 쪽 페이지; 부; 팀; 줄"
)


def _units() -> dict[str, Unit]:
    found: dict[str, Unit] = {}
    for kind, row in _MEASURES.items():
        for size, *spellings in map(str.split, row.split(";")):
            found |= dict.fromkeys(spellings, Unit(spellings[0], kind, float(size)))
    for spellings in map(str.split, _COUNTERS.split(";")):
        found |= dict.fromkeys(spellings, Unit(spellings[0], spellings[0], is_measure=False))
    found |= dict.fromkeys(("°c", "celsius"), Unit("°c", "heat"))
    found |= dict.fromkeys(("°f", "fahrenheit"), Unit("°f", "heat", 5 / 9, 32))
    found |= dict.fromkeys(("°", "degree", "도"), Unit("°", "heat", is_measure=False))
    found["월"] = MONTH
    return {f"{name}s": unit for name, unit in found.items() if name[1:2].islower()} | found


NO_UNIT = Unit("", "", is_measure=False)
YEAR, MONTH, DAY, WEEKDAY, CLOCK = CALENDAR = tuple(
    Unit(name, name, is_measure=False)
    for name in ("calendar year", "calendar month", "calendar day", "weekday", "o'clock")
)
UNITS = _units()


def _numbered(words: str, first: int = 1, step: int = 1) -> dict[str, float]:
    return {
        spelling: first + step * place
        for place, word in enumerate(words.split())
        for spelling in word.split("/")
    }


ENGLISH_NUMBERS = _numbered(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen",
    first=0,
) | _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
ORDINALS = _numbered("first/첫 second third fourth fifth sixth seventh eighth ninth tenth")
NATIVE_ONES = _numbered("한/하나 두/둘 세/셋 네/넷 다섯 여섯 일곱 여덟 아홉")
NATIVE_TENS = _numbered("열 스물/스무 서른 마흔 쉰 예순 일흔 여든 아흔", 10, 10)
SINO_DIGITS = _numbered("일 이 삼 사 오 육 칠 팔 구")
MULTIPLIERS = {
    **{"dozen": 12, "hundred": 100, "thousand": 1e3, "k": 1e3, "million": 1e6, "mn": 1e6},
    **{"billion": 1e9, "bn": 1e9, "trillion": 1e12},
    **{"십": 10, "백": 100, "천": 1e3, "만": 1e4, "억": 1e8, "조": 1e12},
}
MONTHS = _numbered(
    "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug"
    " september/sept/sep october/oct november/nov december/dec"
)
WEEKDAYS = _numbered(
    "monday/월요일 tuesday/화요일 wednesday/수요일 thursday/목요일 friday/금요일 saturday/토요일"
    " sunday/일요일"
)
RATES = {
    phrase: UNITS[period]
    for period, phrases in {
        "second": "초당",
        "minute": "a minute,분당",
        "hour": "an hour,hourly,시간당",
        "day": "a day,daily,매일,하루에,하루당",
        "week": "a week,weekly,매주,일주일에",
        "month": "a month,monthly,매월,매달",
        "year": "a year,yearly,annually,매년,해마다",
    }.items()
    for phrase in (f"per {period}", f"each {period}", f"every {period}", *phrases.split(","))
}
# Figures that are said with no numeral.
PHRASES = {
    phrase: (value, UNITS[unit])
    for phrases, value, unit in (
        ("half an hour,half hour,half-hour,반 시간", 30, "min"),
        ("quarter of an hour", 15, "min"),
        ("하루", 1, "day"),
        ("이틀", 2, "day"),
        ("사흘", 3, "day"),
        ("나흘", 4, "day"),
        ("닷새", 5, "day"),
        ("열흘", 10, "day"),
        ("보름", 15, "day"),
        ("일주일", 1, "week"),
        ("fortnight", 2, "week"),
        ("half a year,반년", 6, "month"),
        ("a decade", 10, "year"),
        ("half,절반", 50, "%"),
        ("a quarter,one quarter,one-quarter", 25, "%"),
        ("three quarters,three-quarters", 75, "%"),
        ("a third,one third,one-third", 100 / 3, "%"),
        ("two thirds,two-thirds", 200 / 3, "%"),
        ("a fifth,one fifth,one-fifth", 20, "%"),
        ("once", 1, "time"),
        ("twice", 2, "time"),
        ("double", 2, "fold"),
        ("triple", 3, "fold"),
    )
    for phrase in phrases.split(",")
}
