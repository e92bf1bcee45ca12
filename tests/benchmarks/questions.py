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


def _against_their_passages(name):
    rows = _rows(name)
    texts = ["\n".join(row["passages"]) for row in rows]
    pages = list(dict.fromkeys(texts))
    return pages, [(row["sentence"], pages.index(texts[at])) for at, row in enumerate(rows)]


def klue():
    """KLUE's hypotheses, against pages of five premises. Those of even pages were tuned on."""
    pages, questions = _against_their_passages("support/klue.jsonl")
    return pages, [(asked, right) for asked, right in questions if right % 2]


def wice():
    """Every third claim of WiCE, against the texts that all of them cite."""
    pages, questions = _against_their_passages("support/wice.jsonl")
    return pages, questions[::3]


def lecture_notes():
    """The headings of Korean lecture notes, against their sections without them."""
    sections = defaultdict(list)
    for path in sorted((DATA / "ko-oss-training" / "notes").glob("*.md")):
        _, *parts = re.split(r"(?m)^#+ +(.*)$", path.read_text(encoding="utf-8"))
        for heading, body in zip(parts[::2], parts[1::2], strict=True):
            if len(text := " ".join(re.sub("<[^>]*>", " ", body).split())) > 100:
                sections[heading.strip()].append(text)
    pages = [" ".join(texts) for texts in sections.values()]
    return pages, [(said, at) for at, said in enumerate(sections) if re.search("[가-힣]", said)]


def unspaced(pages, questions):
    """The same questions, with every other space left out."""
    return pages, [(re.sub(r"(\S+) (\S+)", r"\1\2", asked), right) for asked, right in questions]


def filled(count, lines_a_page):
    """Any number of pages of real Korean sentences, for timing."""
    dice, lines = random.Random(1), [line for page in klue()[0] for line in page.splitlines()]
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
