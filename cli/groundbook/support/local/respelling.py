"""Writing a sentence's figures as its slides do. The model takes 90 minutes to deny 1.5 hours."""

from collections.abc import Sequence

from groundbook.support.wording.agreement import agrees
from groundbook.support.wording.changes import MOST_FIGURES
from groundbook.support.wording.figures import Figure, figures
from groundbook.support.wording.slides import Line, Slide
from groundbook.support.wording.words import unaccented

_MOST_GIVEN = 500


def _aligned(text: str, plain: str) -> str:
    """The text that the figures' offsets fit, with its capitals where possible."""
    return text if len(text) == len(plain) else plain


def _is_respelt(said: Figure, given: Figure) -> bool:
    is_plain = said.hedge not in ("over", "under") or said.hedge == given.hedge
    is_alike = (said.other_end is None) == (given.other_end is None)
    if said.other_end is not None and said.unit == given.unit:  # Its ends may share a unit.
        return False
    return (
        is_plain
        and given.hedge != "each"
        and is_alike
        and said.unit.kind == given.unit.kind
        and agrees(said, given)
    )


def _spelling(found: list[tuple[Figure, Line]]) -> str:
    """Of the first of them, with the rest of "1 hour 30 minutes"."""
    (first, line), end = found[0], found[0][0].end
    for figure, other in found[1:2]:
        end = figure.end if other is line and figure.also and figure.also == first.also else end
    return _aligned(line.text, line.plain)[first.start : end]


def respelt(sentence: str, slides: Sequence[Slide]) -> str:
    plain = unaccented(sentence)
    text, pieces, place, last = _aligned(sentence, plain), [], 0, ""
    all_said = figures(plain)[:MOST_FIGURES]
    given = [each for slide in slides for each in slide.figures][:_MOST_GIVEN]
    alike = {said: [each for each in given if _is_respelt(said, each[0])] for said in all_said}
    # The parts of a date share one span, and a date with a wrong part must stay as it is.
    wrong = {said.start for said in all_said if not alike[said]}
    for said, found in alike.items():
        if said.hedge == "each" or not (said.is_firm or said.unit.is_measure):
            continue
        own = plain[said.start : said.end]
        if said.start in wrong or said.start < place or any(own in line.plain for _, line in found):
            continue
        spelling = _spelling(found)
        if spelling != last or said.start - place > 2:
            pieces += [text[place : said.start], spelling]
        place, last = said.end, spelling
    return "".join(pieces) + text[place:] if pieces else sentence
