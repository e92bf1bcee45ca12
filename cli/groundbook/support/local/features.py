"""The numbers that describe a case, and the fitted weights that turn them into probabilities."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from groundbook.support import wording
from groundbook.support.cases import Case, Excerpt, Finding
from groundbook.support.local.evidence import Claim, Evidence
from groundbook.support.wording import changes
from groundbook.support.wording.words import found_in, read

Features = dict[str, float]
Weights = Mapping[str, Mapping[str, float]]  # by the seed's column, and then by feature

_SLIDE, _ARTICLE = 400, 4000  # characters
_FIRM = 1.5  # log-odds of entailment that clear a sentence of being unrelated


def _length(claim: Claim) -> float:
    """0 for texts the size of a slide, rising to 1 for an article."""
    size = sum(len(slide.text) for slide in claim.slides)
    return min(1.0, math.log(max(size, _SLIDE) / _SLIDE, _ARTICLE / _SLIDE))


def _features(evidence: Evidence) -> Features:
    whole, claims = evidence.whole, [evidence.whole, *evidence.clauses]
    keys = frozenset().union(*(slide.keys for slide in whole.slides))
    words = set(whole.reading.words)
    names = read(" ".join(word for word in whole.text.split()[1:] if word[0].isupper())).words
    figures = changes.compare(whole.text, whole.slides)
    entailed = [claim.best[0].says_so for claim in claims]
    given = {
        "constant": 1.0,
        "entailed": (entailed[0] + min(entailed)) / 2,
        "contradicted": evidence.worst.says_otherwise,
        "contradicted_words_quoted": evidence.worst.share,
        "words": math.log1p(len(words)),
        "words_quoted": whole.share,
        "words_missing": math.log1p(len(words) - found_in(keys, words)),
        "names_missing": min(2, len(names) - found_in(keys, names)),
        "figures_missing": min(2, figures.missing),
        "figure_rivalled": min(1, figures.rivalled),
    }
    # A few quoted lines stand for a slide better than for an article, where words tell more.
    length = _length(whole)
    return given | {f"long_{name}": length * value for name, value in given.items()}


class Observed(NamedTuple):
    """All that is known of a case before any weights."""

    features: Features
    is_foreign: bool  # Then shared words mean nothing, and weights that do without them apply.
    is_disputed: bool
    plain: Finding | None  # the wording's finding, if it holds the sentence
    excerpt: Excerpt


def observe(case: Case, evidence: Evidence | None) -> Observed | None:
    if evidence is None:
        return None
    plain, whole, worst = wording.judge(case), evidence.whole, evidence.worst
    # A paraphrase may share no word. A changed figure stays: the model takes $ for €.
    if plain and plain.problem == "unrelated" and whole.best[0].says_so > _FIRM:
        plain = None
    return Observed(
        _features(evidence),
        whole.is_foreign,
        evidence.is_disputed,
        plain if plain and plain.problem else None,
        (worst if worst.says_otherwise > 0 else whole).excerpt,
    )


def _probability(weights: Mapping[str, float], given: Features) -> float:
    odds = math.fsum(weight * given[name] for name, weight in weights.items())
    return 1 / (1 + math.exp(-odds))


def weighed(seen: Observed | None, fit: Weights) -> Finding:
    if seen is None:  # Nothing to read supports nothing.
        return Finding(0.0, 0.0, None, None)
    suffix = "_across_languages" if seen.is_foreign else ""
    contradiction = _probability(fit[f"contradiction{suffix}"], seen.features)
    score = _probability(fit[f"support{suffix}"], seen.features) / (2 if seen.is_disputed else 1)
    if seen.plain:
        return seen.plain._replace(score=min(score, seen.plain.score), contradiction=contradiction)
    return Finding(min(score, 1 - contradiction), contradiction, None, seen.excerpt)
