"""What reviewing a screenplay takes, against an endpoint with a fixed delay.

python -m tests.benchmarks.review [SECONDS]
"""

import json
import random
import sys
import time
import zlib

import psycopg
from tests.generated import scratch_server
from tests.scripted_model import NAME, ScriptedModel
from tests.scripted_panel import panel

import groundbook

# Requests and characters when each lens, vote and part was a request of its own, one at a time.
ONE_BY_ONE = 762, 17_400_000
LENSES = 84
_WORDS = """the a boat lamp tide rope ticket storm island father letter harbour night keeper door
    waits opens counts hides turns burns listens never slowly again under behind without"""


def lines(chance, count):
    sentences = (" ".join(chance.choices(_WORDS.split(), k=10)) for _ in range(count))
    return "".join(f"{sentence.capitalize()}.\n" for sentence in sentences)


def screenplay(scenes=100):
    """About 600 characters a scene."""
    chance = random.Random(0)
    return [f"INT. ROOM {at} - DAY\n\n{lines(chance, 10)}\n" for at in range(1, scenes + 1)]


def drafts():
    """Each row's name, file name and scenes."""
    scenes = screenplay()
    yield "the first review", "script.txt", scenes
    scenes[2] += lines(random.Random(1), 15) + "\n"
    yield "15 lines added to scene 3", "script.txt", scenes
    scenes[50] = scenes[50].replace("DAY", "DUSK")
    yield "a new file name, one word changed", "script, final.txt", scenes


def question(number):
    return f"Does the story keep promise {number} that its opening makes to the audience?"


def disagreeing(request):
    """Every part has its own mind, so that three votes in four go to a deciding request."""
    chance = zlib.crc32(json.dumps(request.data["manuscript"]).encode())
    asked = (each["question"] for each in request.data.get("questions", ()))
    return panel({each: random.Random(f"{chance}{each}").choice(["yes", "no"]) for each in asked})


def rows(ledger, model, folder, lenses=LENSES):
    """For each draft its requests, their characters and the seconds."""
    for number in range(lenses):
        guidance = "Look at what the scenes show, and not at what the characters say of it."
        wording = {"name": "Promise", "question": question(number), "guidance": guidance}
        ledger.add("lenses", lens_id=f"L{number:02}", **wording)
    for name, file, scenes in drafts():
        (folder / file).write_text("".join(scenes), "utf-8")
        model.requests.clear()
        start = time.monotonic()
        assert ledger.review(folder / file)["settled_lenses"] == lenses
        sent = (turn["content"] for each in model.requests for turn in each.body["messages"])
        yield name, len(model.requests), sum(map(len, sent)), time.monotonic() - start


def main(delay=10.0):
    model = ScriptedModel()
    print(f"{'review':36} {'requests':>8} {'characters':>11} {'share':>6} {'time':>6}")
    with scratch_server() as server:
        groundbook.connect("agreeing", home=server.home).close()
        with psycopg.connect(server.url("postgres"), autocommit=True) as admin:
            admin.execute("create database disagreeing template agreeing")
        for database, judge in (("agreeing", panel()), ("disagreeing", disagreeing)):
            model.otherwise = lambda _, judge=judge: time.sleep(delay) or judge
            endpoint = {"model_url": model.url, "model": NAME}
            with groundbook.connect(database, home=server.home, **endpoint) as ledger:
                print(f"With parts {database}, as shares of {ONE_BY_ONE[0]} requests in turn:")
                for name, requests, sent, seconds in rows(ledger, model, server.home):
                    shares = f"{sent / ONE_BY_ONE[1]:6.3f} {seconds / ONE_BY_ONE[0] / delay:6.3f}"
                    print(f"{name:36} {requests:8} {sent:11,} {shares}", flush=True)
    model.close()


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
