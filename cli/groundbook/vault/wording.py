"""The two languages that a run writes in, and users' text made safe to stand in a note."""

import re
from collections.abc import Sequence

_HANGUL = re.compile("[가-힣]")
_ENGLISH = frozenset(["the", "and", "of", "to", "is", "for", "with", "that", "are", "it", "you"])
_KOREAN = {
    "Extracted sentences, no model": "원문에서 뽑은 문장 (모델 없음)",
    "Written by a model": "모델이 쓴 요약",
    "source": "소스",
    "Sources": "출처",
    "Original": "원본",
    "Related": "관련 노트",
    "Source note": "소스 노트",
    "Action log": "작업 기록",
    "Inventory": "자료 목록",
    "Goal": "목표",
    "Filed": "처리함",
    "Set aside": "따로 둠",
    "Left in the inbox": "그대로 둠",
    "What failed": "실패한 것",
    "Smallest fix": "가장 작은 조치",
    "Re-check": "재검사",
    "Nothing needed repair.": "수리할 것이 없었다.",
}


def language_of(text: str) -> str:
    """ko, en or other. A Korean page on software can have more Latin letters than Hangul."""
    letters = [letter for letter in text if letter.isalpha()]
    if len(_HANGUL.findall(text)) * 7 > len(letters):
        return "ko"
    words = re.findall(r"[^\W\d_]+", text.lower())
    is_latin = sum(map(str.isascii, letters)) * 2 >= len(letters)
    is_english = len(words) < 50 or sum(word in _ENGLISH for word in words) * 40 > len(words)
    return "en" if is_latin and is_english else "other"


def said(phrase: str, language: str) -> str:
    return _KOREAN[phrase] if language == "ko" else phrase


def spelling(choices: Sequence[str], language: str) -> str:
    """Of a heading's spellings, the one in this language's script."""
    fitting = (text for text in choices if bool(_HANGUL.search(text)) == (language == "ko"))
    return next(fitting, choices[0])


def inert(text: str) -> str:
    """One line in which nothing is a link, a marker, a tag, HTML or a comment."""
    line = re.sub("[\x00-\x1f\x7f-\x9f]", " ", text).translate(
        str.maketrans("[［【〔]］】〕", "(((())))")
    )
    return re.sub(r"[\\<`|$]|#(?=\S)|(?<=%)%", r"\\\g<0>", " ".join(line.split()))


def code(text: str) -> str:
    return "`" + re.sub("[`\x00-\x1f]", "_", text) + "`"


def ranges(numbers: Sequence[int]) -> str:
    """1-3, 7"""
    spans: list[list[int]] = []
    for number in numbers:
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in spans)
