"""Pages and questions with a known right page, made from the public data; and plain BM25."""

import json
import math
import random
import re
from collections import Counter, defaultdict

from tests.shared_data import ROOT

DATA = ROOT.parent / "shared" / "data"


def _rows(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def _klue():
    rows = _rows("support/klue.jsonl")
    return rows, sorted({line for row in rows for line in row["passages"][0].splitlines()})


def korean(lines_a_page=20):
    """KLUE's hypotheses, against pages of its premises.

    A row has its premise among four others. The premise is the one line that all the rows of a
    run of neighbours share, since KLUE has several hypotheses for each.
    """
    rows, lines = _klue()
    random.Random(0).shuffle(lines)
    page_of = {line: at // lines_a_page for at, line in enumerate(lines)}
    pages = ["\n".join(lines[at : at + lines_a_page]) for at in range(0, len(lines), lines_a_page)]
    shown = [set(row["passages"][0].splitlines()) for row in rows]
    questions = []
    for at, row in enumerate(rows):
        beside = [
            shown[at] & other for other in shown[max(at - 1, 0) : at] + shown[at + 1 : at + 2]
        ]
        if premises := [shared for shared in beside if len(shared) == 1]:
            questions.append((row["sentence"], {page_of[min(each)] for each in premises}))
    return pages, questions


def unspaced(pages, questions):
    """The same questions, with every other space left out."""
    return pages, [(re.sub(r"(\S+) (\S+)", r"\1\2", asked), right) for asked, right in questions]


def english():
    """WiCE's claims, against the texts that they cite."""
    rows = _rows("support/wice.jsonl")
    pages = list(dict.fromkeys("\n".join(row["passages"]) for row in rows))
    return pages, [(row["sentence"], {pages.index("\n".join(row["passages"]))}) for row in rows]


def filled(count, lines_a_page):
    """Any number of pages of real Korean sentences, for timing."""
    dice, lines = random.Random(1), _klue()[1]
    return ["\n".join(dice.sample(lines, lines_a_page)) for _ in range(count)]


def _bigrams(text):
    for word in re.findall(r"[가-힣]+|[a-z0-9]+", text.lower()):
        if word.isascii() or len(word) == 1:
            yield word
        else:
            yield from (word[at : at + 2] for at in range(len(word) - 1))


def plain_bm25(pages):
    """A function from a question to its five best pages, by Hangul bigrams and other words."""
    counts = [Counter(_bigrams(page)) for page in pages]
    usual = sum(count.total() for count in counts) / len(pages)
    holders = defaultdict(list)
    for page, count in enumerate(counts):
        damping = 1.2 * (0.25 + 0.75 * count.total() / usual)
        for word, times in count.items():
            holders[word].append((page, times * 2.2 / (times + damping)))

    def best(question):
        scores = Counter()
        for word in _bigrams(question):
            rarity = math.log((len(pages) + 1) / (len(holders[word]) + 0.5))
            for page, weight in holders[word]:
                scores[page] += rarity * weight
        return [page for page, _ in scores.most_common(5)]

    return best
