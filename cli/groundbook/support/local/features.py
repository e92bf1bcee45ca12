"""The numbers that describe a case, and the fitted weights that turn them into probabilities."""

import math
from collections.abc import Mapping

from groundbook.support.local.evidence import Claim, Evidence
from groundbook.support.wording import changes
from groundbook.support.wording.words import found_in, read, share_in

Features = dict[str, float]
Weights = Mapping[str, Mapping[str, float]]  # by the seed's column, and then by feature

# Only these mean anything where the sentence and its slides differ in language.
ACROSS_LANGUAGES = ("constant", "entailed", "contradicted", "figures_missing", "figure_rivalled")
_SLIDE, _ARTICLE = 400, 4000  # characters


def _length(claim: Claim) -> float:
    """0 for texts the size of a slide, rising to 1 for an article."""
    size = sum(len(slide.text) for slide in claim.slides)
    return min(1.0, math.log(max(size, _SLIDE) / _SLIDE, _ARTICLE / _SLIDE))


def features(evidence: Evidence) -> Features:
    whole, claims = evidence.whole, [evidence.whole, *evidence.clauses]
    keys = frozenset().union(*(slide.keys for slide in whole.slides))
    words = set(whole.reading.words)
    names = read(" ".join(word for word in whole.text.split()[1:] if word[0].isupper())).words
    figures = changes.compare(whole.text, whole.slides)
    entailed = [claim.best[0].says_so for claim in claims]
    worst = max(claims, key=lambda claim: claim.best[0].says_otherwise)
    given = {
        "constant": 1.0,
        "entailed": (entailed[0] + min(entailed)) / 2,
        "contradicted": worst.best[0].says_otherwise,
        "words_found": share_in(keys, list(words)),
        "words_quoted": whole.share,
        "words_missing": math.log1p(len(words) - found_in(keys, words)),
        "names_missing": min(2, len(names) - found_in(keys, names)),
        "figures_missing": min(2, figures.missing),
        "figure_rivalled": min(1, figures.rivalled),
        "worst_quoted": worst.share,
        "sentence_length": math.log1p(len(words)),
        "whole_contradicted": whole.best[0].says_otherwise,
    }
    # A few quoted lines stand for a slide better than for an article, where words tell more.
    length = _length(whole)
    return given | {f"long_{name}": length * value for name, value in given.items()}


def probability(weights: Mapping[str, float], given: Features) -> float:
    odds = math.fsum(weight * given[name] for name, weight in weights.items())
    return 1 / (1 + math.exp(-odds))
