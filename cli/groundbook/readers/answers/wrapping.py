"""Tell prose that was wrapped at a margin from one statement a line."""

from collections.abc import Iterator

from groundbook.readers.patterns import lazy

# Each pattern sees only the end of a line.
_CANNOT_END = lazy(
    r"(?:[,，、]|\b(?:an?|the|and|or|but|of|to|by|from|with|than|which|whose|its|their|under"
    r"|between|at|as|(?<=.{30})(?:in|for|that)|e\.g\.|i\.e\.|Dr\.|Mrs?\.|Ms\.|Prof\.)"
    r"|[은는를에및]|(?<![마가])을|에서|에게|으로|[하되이있없][고며]|으며|하여|되어|[하되으]면|지만|면서"
    r"|[위대통의][해한]|따라|거나)\Z"
)
_PARTICLES = tuple("이가의와과로")
_NOUNS_LIKE_PARTICLES = (
    *("허가", "평가", "불가", "추가", "증가", "국가", "전문가", "차이", "용이", "길이", "경로"),
    *("동의", "정의", "주의", "합의", "강의", "회의", "협의", "논의", "문의", "유의"),
    *("결과", "효과", "부과", "통과", "초과", "성과"),
)
_CONJUNCTIONS = frozenset({"and", "or", "but", "which", "while", "because", "so", "unless"})
_FIRST_WORD = lazy(r"[(\"“*_]*+([^\W\d_]++)(?![\w:])")
_ENDS_IN_STOP = lazy(r"[.!?。](?:[\"”')*]| ?\[[^\[\]]*+\])*+\Z")


def unwrap(lines: list[str]) -> Iterator[str]:
    """Join those lines of one paragraph or list item that plainly continue the line above."""
    is_punctuated = len(lines) > 1 and bool(_ENDS_IN_STOP.search(lines[-1][-100:]))
    joined = lines[:1]
    for line in lines[1:]:
        if not _continues(joined, line, is_punctuated):
            yield " ".join(joined)
            joined = []
        joined.append(line)
    if joined:
        yield " ".join(joined)


def _continues(joined: list[str], line: str, is_punctuated: bool) -> bool:
    above = joined[-1][-40:]
    if above.endswith(("].", "다.")):
        return False
    # Lines in lower case with no stop are notes, where a small letter or a last "for" says nothing.
    if joined[0][0].islower() and not is_punctuated:
        return above.endswith(",")
    if above.rfind("[") > above.rfind("]") and "]" in line[:40]:
        return True
    first = _FIRST_WORD.match(line)
    word = first[1] if first else ""
    if word.islower() and not above.endswith(":"):
        return word in _CONJUNCTIONS or is_punctuated or not above.endswith("]")
    if _CANNOT_END.search(above):
        # "It is opted in" can end a statement after all; then the next one opens like any other.
        return word not in ("The", "It", "This", "No", "They", "We", "You", "A", "There")
    is_particle = above.endswith(_PARTICLES) and not above.endswith(_NOUNS_LIKE_PARTICLES)
    return is_punctuated and is_particle
