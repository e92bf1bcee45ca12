"""The two languages that a run writes in."""

import re
from collections.abc import Sequence

_HANGUL = re.compile("[가-힣]")
_ENGLISH = frozenset(["the", "and", "of", "to", "is", "for", "with", "that", "are", "it", "you"])
_KOREAN = {
    "Extracted sentences, no model": "원문에서 뽑은 문장 (모델 없음)",
    "Written by a model": "모델이 쓴 요약",
    "source": "소스",
    "original": "원본",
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


def commonest(languages: Sequence[str], goal: str) -> str:
    """The language of a run's log and receipt: that of most files, or with none, of its goal."""
    return max(languages, key=languages.count, default=language_of(goal))


def said(phrase: str, language: str) -> str:
    return _KOREAN[phrase] if language == "ko" else phrase


def spelling(choices: Sequence[str], language: str) -> str:
    """Of a heading's spellings, the one in this language's script."""
    fitting = (text for text in choices if bool(_HANGUL.search(text)) == (language == "ko"))
    return next(fitting, choices[0])
