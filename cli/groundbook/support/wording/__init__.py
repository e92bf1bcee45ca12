"""The tier `wording`: what comparing words and figures shows to be plainly wrong, with no model."""

import math
import re
from collections.abc import Sequence

from groundbook.readers.patterns import lazy
from groundbook.support.cases import Case, Excerpt, Finding
from groundbook.support.wording import changes, quotations
from groundbook.support.wording.slides import Slide, prepared
from groundbook.support.wording.words import Word, found_in, keys_of, read, share_in, unaccented

NAME = "wording-1"
_SLIDE_KEYS = 70

_LEANS = lazy(
    r"\W*(?:[\w ]{2,20}, |(?:and|but|so|also|then|yet) )?"
    r"(?:it|its|they|their|he|his|she|her|this|that|these|those|such|both|the (?:former|latter)"
    r"|doing so|there(?! (?:is|are|was|were))|here)\b"
    r"|\W*(?:\S{1,4},? )?(?:[이그](?:것|들|곳|때|러한|런|렇게|중)|이[는를가로에] "
    r"|그[는가의를녀]|[이그] |해당 |여기|거기|전자[는가]|후자[는가]|둘 다|그러면)",
    re.IGNORECASE,
)
_OBJECT = lazy(r"\b(?:it|them)\b", re.IGNORECASE)


def judge(case: Case) -> Finding | None:
    """None where words cannot tell, as when the sentence and a slide differ in language."""
    words, language, _, may_have_figures = read(case.sentence)
    slides = [prepared(text) for text in case.texts]
    if not words or not any(slide.lines for slide in slides):
        return None
    keys = slides[0].keys if len(slides) == 1 else frozenset().union(*(s.keys for s in slides))
    share = share_in(keys, words)
    if any(slide.language not in (language, "") for slide in slides) and language and share < 0.6:
        return None

    compared = changes.compare(case.sentence, slides) if may_have_figures else None
    changed = compared.changed if compared else None
    if not changed and quotations.MARKS.search(case.sentence):
        changed = quotations.misquoted(case.sentence, slides)
    if changed:
        place, line = changed
        return Finding(share / 10, 1.0, "changed_figure", Excerpt(place, line.start, line.end))

    excerpt = _closest(words, slides)
    distinct = set(words)
    if share > 0.6 or found_in(keys, distinct) > _by_chance(len(distinct), len(keys)):
        return Finding(share, 0.0, None, excerpt)
    # Too few words to go by, or a subject that only the sentence before names.
    if len(distinct) < 3 or language not in ("ko", "en"):
        return None
    # On a slide, unlike in a long text, one telling word is no accident.
    if len(keys) < _SLIDE_KEYS and (
        not keys.isdisjoint(words[0])
        or any(slide.title and found_in(slide.title.keys, words) for slide in slides)
        or (compared and compared.figures and not compared.missing)
    ):
        return None
    if case.preceding and len(words) < 6 and share_in(keys, read(case.preceding).words) > 0.5:
        return None
    return Finding(share / 10, 0.0, "unrelated", excerpt)


def _by_chance(words: int, keys: int) -> float:
    """How many of a sentence's words a text with so many keys may have by chance."""
    return words * min(0.42, 0.08 * math.log1p(keys / 10)) + min(0.6, words / 10)


def _closest(words: list[Word], slides: Sequence[Slide]) -> Excerpt | None:
    """The line with most of the words. A later one wins against the title."""
    best, most = None, -1.0
    for place, slide in enumerate(slides):
        for line in slide.lines:
            count = found_in(line.keys, words) - (0.5 if line is slide.lines[0] else 0)
            if count > most:
                best, most = Excerpt(place, line.start, line.end), count
    return best


def leans_on_previous(sentence: str) -> bool:
    """Whether a pronoun or a demonstrative needs the sentence before."""
    return bool(_LEANS.match(sentence) or _OBJECT.search(sentence, 0, 30))


def similarity(a: str, b: str) -> float:
    """The share of both sentences' content words that the other has too."""
    ours, theirs = read(a).words, read(b).words
    if not ours or not theirs:
        return float(unaccented(a).split() == unaccented(b).split())
    shared = found_in(keys_of(theirs), ours) + found_in(keys_of(ours), theirs)
    return shared / (len(ours) + len(theirs))
