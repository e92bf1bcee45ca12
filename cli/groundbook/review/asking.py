"""Questions that are paid for once: each outcome is stored, and looked for before asking.

An outcome is kept for each lens, whatever others shared its request. So it serves again wherever
the model, the prompt, the part's text, the lens's wording and the vote's number recur.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from groundbook.database.session import Record
from groundbook.llm import BadReply, Declined, Model, Sampling, TimedOut, TooLong, Truncated
from groundbook.llm.errors import NoCompletion
from groundbook.llm.side_by_side import SideBySide
from groundbook.readers.text import clean
from groundbook.review.parts import Part, digest, halves
from groundbook.review.questions import ANALYST, JUDGE, Question, data_of, outcomes_of
from groundbook.review.replies import Replies

# High enough that a second draw is no copy of the first.
_TEMPERATURE = 0.8
_SPLIT: Record = {"split": True}
# A request that has been halved after this many timeouts is not slow for its size.
_MOST_TIMEOUTS = 3
Pulse = Callable[[int, int], None]  # with the requests that have ended, and all that are known of


class Reading(NamedTuple):
    """What came of showing one part: a reply, or why there is none."""

    part: Part
    reply: Record | None
    failure: str | None


@dataclass
class _Request:
    questions: Sequence[Question]
    timeouts: int = 0
    # Shared by the halves of a request whose whole reply was bad: each, and why it failed too.
    halves_ended: list[tuple["_Request", BadReply | None]] | None = None
    followers: list["_Request"] = field(default_factory=list)


class Asker:
    """`pulse` is called ahead of each request and while waiting, and may raise to stop the work."""

    def __init__(
        self, model: Model, replies: Replies, pulse: Pulse, *, lenses: int, part_size: int
    ) -> None:
        self.model, self.replies = model, replies
        self._most_lenses, self._part_size = lenses, part_size
        self._begun: int
        self._ended: int
        self._pulse = lambda: pulse(self._ended, self._begun)
        self._prompts: dict[tuple[str, type], bytes] = {
            task: digest(model.name, model.message(task[0], {}, task[1]))
            for task in (ANALYST, JUDGE)
        }
        self._requests: SideBySide[_Request, object] = SideBySide(model.width, self._pulse)
        self._begun = self._ended = 0
        self.splits = 0

    def readings(self, question: Question) -> list[Reading]:
        """The part's reading or, if it proved too much, those of its halves. None is asked for."""
        return [
            Reading(leaf.part, outcome.get("reply"), outcome.get("failure"))
            for leaf, outcome in self._leaves([question])
            if outcome
        ]

    def due(self, questions: Iterable[Question]) -> list[Sequence[Question]]:
        """Those that have no outcome yet, in the groups that go in one request."""
        unasked = {
            self._key(leaf): leaf for leaf, outcome in self._leaves(questions) if not outcome
        }
        alike = defaultdict(list)
        for leaf in unasked.values():
            alike[leaf.task, leaf.draw, None if leaf.part.is_passages else leaf.part].append(leaf)
        return [
            group
            for (_, draw, _), together in alike.items()
            for group in _grouped(together, draw, self._most_lenses, self._part_size)
        ]

    def ask(self, questions: Iterable[Question]) -> None:
        """See that each has its readings."""
        self._add(self.due(questions))
        for request, reply in self._requests.outcomes():
            self._ended += 1
            if isinstance(reply, NoCompletion):
                self._requests.stop(reply)
            elif isinstance(reply, TooLong | TimedOut):
                self._divide(request, reply)
            elif isinstance(reply, BadReply):
                self._isolate(request, reply)
            else:
                outcomes = outcomes_of(request.questions, reply)
                keys = map(self._key, request.questions)
                self.replies.put(dict(zip(keys, outcomes, strict=True)))
            if not isinstance(reply, BadReply) or isinstance(reply, TooLong | TimedOut):
                self._note_half(request, None)
            self._release(request, reply)

    def write(self, prompt: str, data: dict[str, object], draw: int) -> str | None:
        """Plain text, or None for a reply that cannot be used. Its caller may yet reject it, so it
        serves no other work or ticket.
        """
        key = digest(self.replies.owner, self.model.name, self.model.message(prompt, data), draw)
        if self.replies.get(key) is None:
            requests: SideBySide[None, str] = SideBySide(1, self._pulse)
            send = partial(self.model.text, prompt, data, _sampling(key))
            [(_, text)] = requests.outcomes([(None, send)])
            said = _failure(text) if isinstance(text, BadReply) else {"reply": clean(text).strip()}
            self.replies.put({key: said})
        return (self.replies.get(key) or {}).get("reply")

    def _release(self, leader: _Request, reply: object) -> None:
        self._begun -= len(leader.followers)
        if self.replies.get(self._too_long(leader.questions[0].part)):
            waiting = (each for follower in leader.followers for each in follower.questions)
            self._add(self.due(waiting), leader.timeouts + isinstance(reply, TimedOut))
        else:
            for follower in leader.followers:
                self._send(follower)

    def _add(self, groups: Iterable[Sequence[Question]], timeouts: int = 0) -> None:
        """The first request about a part goes ahead of the others. They then find the part in the
        server's cache, or are spared learning that it is too long.
        """
        leaders: dict[object, _Request] = {}
        for group in groups:
            request = _Request(group, timeouts)
            leader = leaders.setdefault((group[0].task, group[0].part), request)
            if leader is request:
                self._send(request)
            else:
                leader.followers.append(request)
                self._begun += 1

    def _send(self, request: _Request) -> None:
        prompt, shape = request.questions[0].task
        sampling = _sampling(digest(*map(self._key, request.questions)))
        send = partial(self.model.structured, prompt, data_of(request.questions), shape, sampling)
        self._begun += 1
        self._requests.add(request, send, is_next=request.timeouts > 0)

    def _divide(self, request: _Request, error: TooLong | TimedOut) -> None:
        """Halve what was too much: the lenses for a reply, and the longer side for a request."""
        questions, part = request.questions, request.questions[0].part
        timeouts = request.timeouts + isinstance(error, TimedOut)
        asked = sum(question.lens.size for question in questions if question.lens)
        is_reply = isinstance(error, Truncated) or (isinstance(error, TimedOut) and timeouts % 2)
        if timeouts > _MOST_TIMEOUTS:
            self._requests.stop(error)
        elif len(questions) > 1 and (
            is_reply or part.is_passages or asked > part.size or not halves(part)
        ):
            self.splits += 1
            for half in _halved(questions):
                self._send(_Request(half, timeouts))
        elif halves(part):
            self.splits += 1
            # A reply may be cut off by chance. The others would befall every question.
            is_chance = isinstance(error, Truncated)
            self.replies.put(
                {self._key(questions[0]) if is_chance else self._too_long(part): _SPLIT}
            )
            self._add(self.due(questions), timeouts)
        elif isinstance(error, Truncated):
            self.replies.put({self._key(questions[0]): {"failure": "The reply was cut off."}})
        else:
            self._requests.stop(error)

    def _isolate(self, request: _Request, error: BadReply) -> None:
        """One lens may have spoilt the whole reply, so each half of them is asked again."""
        if request.halves_ended is not None:
            self._note_half(request, error)
        elif len(request.questions) == 1:
            self._give_up(request, error)
        else:
            ended: list[tuple[_Request, BadReply | None]] = []
            for half in _halved(request.questions):
                self._send(_Request(half, request.timeouts, ended))

    def _note_half(self, request: _Request, error: BadReply | None) -> None:
        if (ended := request.halves_ended) is None:
            return
        ended.append((request, error))
        failed = [(half, why) for half, why in ended if why]
        for half, why in failed if len(ended) == 2 else ():
            if len(failed) == 2:  # Then no one lens is at fault.
                self._give_up(half, why)
            else:
                self._isolate(_Request(half.questions, half.timeouts), why)

    def _give_up(self, request: _Request, error: BadReply) -> None:
        self.replies.put({self._key(each): _failure(error) for each in request.questions})

    def _leaves(self, questions: Iterable[Question]) -> Iterator[tuple[Question, Record | None]]:
        keyed = [(each, self._key(each), self._too_long(each.part)) for each in questions]
        self.replies.fetch({key for _, *keys in keyed for key in keys})
        for question, key, too_long in keyed:
            outcome = self.replies.get(key) or self.replies.get(too_long)
            if outcome == _SPLIT:
                yield from self._leaves(question._replace(part=at) for at in halves(question.part))
            else:
                yield question, outcome

    def _key(self, question: Question) -> bytes:
        prompt = self._prompts[question.task]
        return digest(prompt, question.part.digest, question.lens, question.draw)

    def _too_long(self, part: Part) -> bytes:
        return digest("too long", self.model.name, part.digest)


def _grouped(
    questions: Sequence[Question], draw: int, most: int, size: int
) -> Iterator[Sequence[Question]]:
    """Each vote has its own order and so its own groups: no lens is always swayed by the same."""
    rest = list(questions)
    first = rest.pop((draw - 1) % len(rest))
    random.Random(draw).shuffle(rest)
    ordered = [first, *rest]
    shown = sum(part.size for part in {question.part for question in ordered})
    count = min(max(-(-len(ordered) // most), -(-shown // size)), len(ordered))
    return (ordered[start::count] for start in range(count))


def _halved(questions: Sequence[Question]) -> list[Sequence[Question]]:
    return [questions[: len(questions) // 2], questions[len(questions) // 2 :]]


def _sampling(key: bytes) -> Sampling:
    return Sampling(_TEMPERATURE, seed=int.from_bytes(key[:4]) >> 1)


def _failure(error: BadReply) -> Record:
    said: Record = {"failure": str(error).partition(". ")[0].rstrip(".") + "."}
    return said | {"declined": True} if isinstance(error, Declined) else said
