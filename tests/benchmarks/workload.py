"""The seeded workload: 200 sources of 100 slides, and runs that cite them."""

import json
import random

SOURCES, SLIDES = 200, 100
_ENGLISH = """a licence grants the right to copy and change the work when its notice stays with
every copy that leaves your company while source code must follow some binaries under strong
terms"""
_KOREAN = """라이선스는 저작물을 복제하고 수정할 권리를 주지만 배포하는 모든 사본에 고지문을
남겨야 하며 일부 조건에서는 소스 코드도 함께 공개해야 하므로 회사의 담당자가 미리 확인한 뒤"""
_WORDS = (_ENGLISH.split(), _KOREAN.split())


def _prose(dice, is_korean):
    words, length = [], 0
    while length < 100:
        words.append(dice.choice(_WORDS[is_korean]))
        length += len(words[-1]) + 1
    return " ".join(words) + " 기록한다" if is_korean else "The " + " ".join(words)


def write_sources(folder, reworded=0):
    """The first `reworded` slides of each source say something else."""
    dice = random.Random(1)
    folder.mkdir(exist_ok=True)
    for source in range(SOURCES):
        slides = (
            f"{_prose(dice, source % 2)} {source}-{slide}{' anew' * (slide < reworded)}"
            for slide in range(SLIDES)
        )
        (folder / f"deck{source}.txt").write_text("\f".join(slides), encoding="utf-8")


def runs(count, seed=2):
    """Each run with its sentences, and with the (source, slide) pairs that each of those cites.

    A run retrieves 8 slides, reads 5, and has 10 sentences with 12 citations. Every tenth has one
    fault: no marker, an unread slide, or a slide that does not exist.
    """
    dice = random.Random(seed)
    for number in range(count):
        places = dice.sample(range(SOURCES * SLIDES), 8)
        retrieved = [(f"deck{place // SLIDES}", place % SLIDES + 1) for place in places]
        cites = [dice.sample(retrieved[:5], 2 if place < 2 else 1) for place in range(10)]
        if number % 10 == 9:
            cites[9] = [[], [retrieved[7]], [("deck0", SLIDES + 1)]][number // 10 % 3]
        sentences = [
            _prose(dice, number % 2) + "".join(f" [{name}:{slide}]" for name, slide in cited) + "."
            for cited in cites
        ]
        names = [f"{name}:{slide}" for name, slide in retrieved]
        run = {
            "run_id": f"s{seed}-{number:06}",
            "cohort": f"cohort-{number % 4}",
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
