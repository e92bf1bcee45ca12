"""What stands above, below or across a line of text, written within the line.

Run together, ½ would be 12, and 10⁶ would be 106. Every format is given the same linear form.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

_RAISED = dict(zip("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻", strict=True))
_LOWERED = dict(zip("0123456789+-−–", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋", strict=True))
_RAISED_LETTERS = dict(zip("abijkmntxyT", "ᵃᵇⁱʲᵏᵐⁿᵗˣʸᵀ", strict=True))
_LOWERED_LETTERS = dict(zip("aijkmntx", "ₐᵢⱼₖₘₙₜₓ", strict=True))
# These read the same on the line.
_SUFFIX = re.compile("st|nd|rd|th|TM|SM|er|ème")
_EXPRESSION = re.compile(r"[A-Za-zͰ-Ͽ가-힣=∞⁰-₟¹²³]|\d[./]\d")
_TERM = re.compile(r"[−-]?√?(?:[\d.,]++|[^\W\d]++|[∞∂])[⁰-₟¹²³′!]*+|\([^()]*+\)[⁰-₟¹²³]*+")

Place = Literal["line", "raised", "lowered", "equation"]


class Run(NamedTuple):
    text: str
    place: Place = "line"
    is_struck: bool = False


class Fraction(str):
    """Its neighbours decide whether it needs brackets."""


class _Grid(str):
    """Its first and last cells must not run into its neighbours."""


def line(runs: Iterable[Run]) -> str:
    """A paragraph's text, the same however its program divided it into runs."""
    stretches = groupby((run for run in runs if run.text), lambda run: run.is_struck)
    return "".join(
        struck(_placed(stretch)) if is_struck else _placed(stretch)
        for is_struck, stretch in stretches
    )


def _placed(runs: Iterable[Run]) -> str:
    pieces: list[str] = []
    was_equation = False
    for place, group in groupby(runs, lambda run: run.place):
        texts = [run.text for run in group]
        for text in texts if place == "equation" else ["".join(texts)]:
            if place in ("raised", "lowered"):
                text = raised(text) if place == "raised" else lowered(text)
            # 1 and then ½ is not 11/2.
            elif (
                (was_equation or place == "equation") and pieces and _digits_meet(pieces[-1], text)
            ):
                pieces.append(" ")
            pieces.append(text)
            was_equation = place == "equation"
    return "".join(pieces)


def _digits_meet(before: str, after: str) -> bool:
    return before[-1:].isdecimal() and after[:1].isdecimal()


def struck(text: str) -> str:
    return _within_spaces(text, f"~~{text.strip()}~~")


def raised(text: str) -> str:
    if text in ("∘", "◦"):
        return "°"
    return text if _SUFFIX.fullmatch(text.strip()) else _script(text, "^", _RAISED, _RAISED_LETTERS)


def lowered(text: str) -> str:
    return _script(text, "_", _LOWERED, _LOWERED_LETTERS)


def _script(text: str, sign: str, digits: dict[str, str], letters: dict[str, str]) -> str:
    if not _EXPRESSION.search(text):
        return "".join(digits.get(each, each) for each in text)
    return _within_spaces(text, letters.get(text.strip()) or f"{sign}({text.strip()})")


def _within_spaces(text: str, new: str) -> str:
    return text.replace(text.strip(), new, 1) if text.strip() else text


def term(text: str) -> str:
    """In brackets, unless it is one number, one name or already in brackets."""
    text = text.strip()
    return text if not text or _TERM.fullmatch(text) else f"({text})"


def fraction(above: str, below: str) -> Fraction:
    return Fraction(f"{term(above)}/{term(below)}")


def root(radicand: str, degree: str = "") -> str:
    # Always in brackets, since nothing else would show where the bar ends.
    return f"{raised(degree.strip())}√({radicand.strip()})"


def scripted(base: str, below: str = "", above: str = "") -> str:
    base = f"({base})" if isinstance(base, Fraction) else base
    return base + lowered(below.strip()) + raised(above.strip())


def accented(base: str, mark: str) -> str:
    """`mark` is a combining character."""
    return term(base) + mark


def matrix(rows: Iterable[Iterable[str]]) -> str:
    return _Grid("; ".join(", ".join(cell.strip() for cell in cells) for cells in rows))


def row(parts: Sequence[str]) -> str:
    """The parts of an equation side by side."""
    parts = [part for part in parts if part]
    if len(parts) == 1:
        return parts[0]
    pieces = []
    for before, part, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False):
        if isinstance(part, Fraction):
            is_followed = after[:1].isalnum() or after.startswith(("(", "√", "/"))
            is_whole = before[-1:].isdecimal() and not isinstance(before, Fraction)
            if is_whole and re.fullmatch(r"\d+/\d+", part) and not is_followed:
                part = f" {part}"  # a mixed number
            elif is_followed or before[-1:].isalnum() or before.endswith((")", "/", "÷")):
                part = f"({part})"
        elif isinstance(part, _Grid):
            part = " " * before[-1:].isalnum() + part + " " * after[:1].isalnum()
        pieces.append(part)
    return "".join(pieces)
