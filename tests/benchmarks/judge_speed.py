"""Times a ten-sentence answer at `local` against the stock transformers pipeline.

python -m tests.benchmarks.judge_speed
"""

import statistics
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

from tests.support.answers import labelled

from groundbook.support import local
from groundbook.support.local import weights

TRIES = 3


def seconds(work):
    start, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - start, time.process_time() - cpu


def main():
    if not (find_spec("torch") and find_spec("transformers")):
        print("The local judge is not timed: its baseline needs the extra nli.")
        return
    import transformers

    cases = [case for _, case in labelled("right")][::10][:10]
    pipeline = transformers.pipeline(
        "text-classification", weights.DEFAULT, device="cpu", dtype="float32"
    )
    pairs = [{"text": "\n".join(case.texts), "text_pair": case.sentence} for case in cases]
    with tempfile.TemporaryDirectory() as cache:
        judge = local.load(None, Path(cache))
        both = (lambda: judge.judge(cases), lambda: [pipeline(pair) for pair in pairs])
        tries = [[seconds(work) for work in both] for _ in range(1 + TRIES)][1:]
    for place, clock in enumerate(("elapsed", "CPU")):
        ours, stock = (statistics.median(each[side][place] for each in tries) for side in (0, 1))
        name = f"ten sentences at local / pipeline, {clock}"
        print(f"{name:44} {ours / stock:6.2f} {0.5:>6} {'-':>6}   {ours:.4g} / {stock:.4g}")


if __name__ == "__main__":
    main()
