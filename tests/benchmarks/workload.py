"""The seeded workload: 200 sources of 100 slides, and runs that cite them."""

import json
import random
from datetime import date, timedelta
from functools import cache

SOURCES, SLIDES, COHORTS, DAYS = 200, 100, 100, 100
FIRST_DAY = date(2026, 1, 1)
_LETTERS = ("bcdfghklmnprstvz", "aeiou")
_SYLLABLES = (
    "가나라마바사자차카타파거너더러머버서저고노도로모보소조구누두루무부수주기니디리미비시지"
)
_PARTICLES = ("은", "를", "의", "에서", "와", "")
_SMALL_WORDS = ("the", "of", "with", "and", "in", "")


@cache
def vocabulary(is_korean):
    """Made-up words, of which the first are drawn most often, as in real text."""
    dice = random.Random(0)

    def word():
        if is_korean:
            return "".join(dice.choices(_SYLLABLES, k=dice.randint(2, 3)))
        return "".join(dice.choice(part) for part in _LETTERS * dice.randint(3, 4))

    return list(dict.fromkeys(word() for _ in range(8000)))


def _words(dice, is_korean, count):
    known = vocabulary(is_korean)
    return [known[int(len(known) * dice.random() ** 2)] for _ in range(count)]


def _prose(dice, words, is_korean):
    if is_korean:
        return " ".join(word + dice.choice(_PARTICLES) for word in words) + " 기록한다"
    said = " ".join(f"{word} {dice.choice(_SMALL_WORDS)}".strip() for word in words)
    return f"The {said} counts"


@cache
def slide_words(source, slide):
    is_korean = source % 2
    return _words(random.Random(source * SLIDES + slide), is_korean, 30 if is_korean else 14)


def write_sources(folder, reworded=0, sources=SOURCES):
    """The first `reworded` slides of each source say something else."""
    folder.mkdir(exist_ok=True)
    for source in range(sources):
        dice = random.Random(source)
        slides = (
            _prose(dice, slide_words(source, slide), source % 2) + " anew" * (slide <= reworded)
            for slide in range(1, SLIDES + 1)
        )
        (folder / f"deck{source}.txt").write_text("\f".join(slides), encoding="utf-8")


def runs(count, seed=2):
    """Each run with its sentences, and with the (source, slide) pairs that each of those cites.

    A run retrieves 8 slides, reads 5, and has 10 sentences with 12 citations. Each sentence
    restates its slides. Every tenth run has one fault: no marker, an unread slide, or a slide that
    does not exist.
    """
    dice = random.Random(seed)
    for number in range(count):
        is_korean = number % 2
        places = dice.sample(range(SOURCES * SLIDES // 2), 8)
        found = [(place // SLIDES * 2 + is_korean, place % SLIDES + 1) for place in places]
        meant = [dice.sample(found[:5], 2 if place < 2 else 1) for place in range(10)]
        cites = [[(f"deck{source}", slide) for source, slide in each] for each in meant]
        names = [f"deck{source}:{slide}" for source, slide in found]
        if number % 10 == 9:
            meant[9] = [found[7]]
            unread = (f"deck{found[7][0]}", found[7][1])
            cites[9] = [[], [unread], [("deck0", SLIDES + 1)]][number // 10 % 3]
        sentences = [
            _prose(dice, dice.sample(words, 24 if is_korean else 10), is_korean)
            + "".join(f" [{name}:{slide}]" for name, slide in cited)
            + "."
            for slides, cited in zip(meant, cites, strict=True)
            for words in [[word for slide in slides for word in slide_words(*slide)]]
        ]
        run = {
            "run_id": f"s{seed}-{number:06}",
            "cohort": f"cohort-{dice.randrange(COHORTS)}",
            "created_at": f"{FIRST_DAY + timedelta(number * DAYS // count)}T12:00:00Z",
            "question": "What does the licence ask?",
            "answer": " ".join(sentences),
            "retrieved": names,
            "read": names[:5],
        }
        yield run, sentences, cites


def write_runs(path, count, seed=2):
    with path.open("w", encoding="utf-8") as file:
        for run, _, _ in runs(count, seed):
            file.write(json.dumps(run, ensure_ascii=False) + "\n")
    return path
