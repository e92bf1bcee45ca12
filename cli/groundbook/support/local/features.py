"""The numbers that describe a case, and the fitted weights that turn them into probabilities."""

import math
from collections.abc import Mapping

from groundbook.support.local.evidence import Evidence
from groundbook.support.wording import changes
from groundbook.support.wording.words import found_in

Features = dict[str, float]
Weights = Mapping[str, Mapping[str, float]]  # by what is predicted, and then by feature


def features(evidence: Evidence) -> Features:
    whole = evidence.whole
    keys = frozenset().union(*(slide.keys for slide in whole.slides))
    words = whole.reading.words
    claims = [whole, *evidence.clauses]
    return {
        "constant": 1.0,
        "entailed": min(claim.best[0].says_so for claim in claims),
        "contradicted": max(claim.best[0].says_otherwise for claim in claims),
        "words_found": found_in(keys, words) / max(1, len(words)),
        "figures_missing": min(2, changes.compare(whole.text, whole.slides).missing),
    }


def probability(weights: Mapping[str, float], given: Features) -> float:
    odds = math.fsum(weight * given[name] for name, weight in weights.items())
    return 1 / (1 + math.exp(-odds))
