"""Whether a full stop belongs to an abbreviation, an initial or a number, and ends nothing."""

from groundbook.readers.patterns import lazy


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NEVER_LAST = _words("e.g i.e cf vs viz")
_TITLES = _words(
    "Dr Drs Mr Mrs Ms Messrs Prof Rev Hon Sen Rep Gov Gen Lt Col Sgt Capt Pres St Mt v"
)
_BEFORE_NUMBERS = _words(
    "no nos fig figs eq eqs p pp vol vols art arts sec sect ch chap para ed ver rev ref refs tab "
    "approx ca c est max min avg ext tel al pt reg app ex cl op "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)
# These are words too, so in lower case they need a word before them that leads to a number.
_ALSO_WORDS = _words("no art arts fig figs tab app max min sec")
_LEAD_TO_NUMBERS = _words("see in under per to by and at patent case order act law item slide")
_OTHERS = _words(
    "etc inc ltd co corp bros jr sr esq dept univ assn govt intl natl ave blvd rd misc incl excl "
    "esp resp ibid cit eds sp spp ft lb lbs oz hr hrs yr yrs sq mon tue tues thu thurs fri cir supp"
)
_KNOWN = _BEFORE_NUMBERS | _OTHERS
_OPENERS = _words(
    "A An The This That These Those It Its He She They We You I His Her Their Our There Here No "
    "Not In On At For If But And Or So Yet As When While However Then Thus Also Each Every All "
    "Some Most Many Both Other Others What Why How Who See Use Do"
)
_LABELS = _words(
    "Plan Vitamin Appendix Annex Exhibit Schedule Part Section Class Type Group Option Model Table "
    "Figure Grade Phase Level Series Title War Hepatitis Company Team Use Choose"
)
_BEFORE_NAMES = _words("by to from author writer professor judge president")
_INSTITUTION = lazy(
    r"(?:Supreme|Congress|Senate|House|Government|Department|Army|Navy|Air Force|Constitution|Code"
    r"|Federal|District|Court|Circuit|President|Treasury|Census|Bureau|National|Parliament|Security"
    r"|General Assembly|Food and|Patent (?:and|[A-Z]\w+)|Copyright [A-Z]\w+)\b"
)
_LAST_WORD = lazy(r"(?<![A-Za-z0-9.'’°/-])[A-Za-z][A-Za-z.]*+\Z")
_DOTTED = lazy(r"(?:[A-Za-z]\.)+[A-Za-z]|Ph\.D|LL\.[BM]|[BM]\.Sc")
_NEXT_WORD = lazy(r"[A-Za-z]*")
_NUMBER = lazy(r"[\d§$#]|\(\d|(?:[IVX]{2,}|[A-Z]-?\d+)\b")
_INITIAL = lazy(r"\b[A-Z]\.")
_ENUMERATOR = lazy(r"1?\d(?:\.\d{1,2})*|[A-Za-z가나다라마바사]|[IVX]{2,4}|[ivx]{2,4}")
_YEAR = lazy(r"(?<![\d.])(?:(?:1[89]|20)\d\d|['’]\d\d)\Z")
_DATE = lazy(r"(?:(?:\d{4}|['’]\d\d)\. ?\d\d?(?:\. ?\d\d?)?|(?<![\d.])\d\d?\. \d\d?)\Z")
_DAY = lazy(r"\d\d?(?:\.(?!\d)|\.\d\d?\.|[일(]|부터|까지)")
_KOREAN_OPENERS = (
    "그러",
    "그리고",
    "그래서",
    "하지만",
    "또한",
    "따라서",
    "다만",
    "이는",
    "이 ",
    "그 ",
)


def is_hangul(character: str) -> bool:
    return "가" <= character <= "힣"


def is_abbreviation(before: str) -> bool:
    found = _LAST_WORD.search(before)
    word = found[0] if found else ""
    is_listed = word.lower() in _KNOWN and word not in _ALSO_WORDS
    return is_listed or word in _TITLES or len(word) == 1 or bool(_DOTTED.fullmatch(word))


def stop_is_inner(before: str, after: str) -> bool:
    """`before` is the sentence so far, or its end; `after` follows the stop and any space."""
    if len(before) < 12 and _ENUMERATOR.fullmatch(before.lstrip("*_( ")):
        return True
    if before[-1:].isdigit():
        return _is_inside_number(before, after)
    found = _LAST_WORD.search(before)
    if not found:
        return False
    word, earlier = found[0], before[: found.start()].split()
    previous = earlier[-1] if earlier else ""
    following = _NEXT_WORD.findall(after)[0]
    opens_sentence = following in _OPENERS and not _INITIAL.match(after)

    if word.lower() in _NEVER_LAST:
        return True
    if word in _TITLES:
        # "Main St." is a place, and "St. Louis" a name.
        is_street = word in ("St", "Dr") and len(earlier) > 1 and previous.istitle()
        return following.islower() or not (opens_sentence or (is_street and previous.isalpha()))
    if word.lower() in _BEFORE_NUMBERS and _NUMBER.match(after):
        return (
            word not in _ALSO_WORDS
            or previous[-1:] in "(,;"
            or previous.lower() in _LEAD_TO_NUMBERS
        )
    if not is_abbreviation(before):
        return False
    if following.islower() or after.startswith(("(", "&", "§")) or after[:4] in ("Ltd.", "Inc."):
        return True
    if is_hangul(after[0]):
        is_english = previous.isascii() and previous.islower() and word != "al"
        return len(word) > 1 and not is_english and not after.startswith(_KOREAN_OPENERS)
    if len(word) == 1 and word.isupper():
        return following.istitle() and not opens_sentence and _is_initial(earlier, after)
    if "." not in word or opens_sentence:
        return False
    if after[0].isdigit():
        return previous.isdigit() and word.isupper()  # 17 U.S.C. 107
    is_attribute = previous in ("a", "an", "A", "An", "The", "") or _INSTITUTION.match(after)
    return bool(is_attribute) or following in ("EST", "PST", "UTC", "GMT", "KST")


def _is_initial(earlier: list[str], after: str) -> bool:
    if not earlier or _INITIAL.match(after):
        return True
    previous = earlier[-1]
    if previous == "and":
        return any(map(_INITIAL.fullmatch, earlier))
    is_name = previous.istitle() and previous not in _LABELS and not previous.endswith(",")
    return is_name or previous in _BEFORE_NAMES or is_hangul(previous[-1])


def _is_inside_number(before: str, after: str) -> bool:
    if before.endswith((": 1", ":1")) and " 2. " in after:  # Steps: 1. Keep it. 2. Ship it.
        return True
    is_date = bool(_DATE.search(before))
    if after[0].isdigit():
        is_month = not before[-3:].isdigit() and any(map(is_hangul, after[:8]))
        return bool(_DAY.match(after)) and (is_date or is_month or bool(_YEAR.search(before)))
    if not is_date or after.startswith(_KOREAN_OPENERS):
        return False
    # "시행일은 2026. 3. 1. 등록은 …" has two topics, so it is two sentences.
    following = after.split()[0]
    if following.endswith(("은", "는")) and any(sign in before for sign in ("은 ", "는 ", ": ")):
        return following.endswith(("되는", "하는", "에는", "터는", "지는", "받은"))
    return after[0] in "(~∼～-–" or any(map(is_hangul, following))
