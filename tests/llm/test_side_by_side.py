from functools import partial
from threading import Barrier, Event, Lock

import pytest
from tests.scripted_model import error

from groundbook import OutOfReach
from groundbook.errors import NotSetUp
from groundbook.llm import Malformed, Model
from groundbook.llm.side_by_side import SideBySide
from groundbook.settings import Settings


def replies(width, count, into, pulse=lambda: None):
    with Model(Settings.resolve(model_requests=width)) as model:
        sends = ((at, partial(model.text, "summary", {"at": at})) for at in range(count))
        into.update(SideBySide(model.width, pulse).outcomes(sends))
    return into


def test_as_many_run_at_once_as_the_setting_says(scripted_model):
    barrier, lock, under_way = Barrier(3, timeout=30), Lock(), [0]

    def reply(request):
        with lock:
            under_way[0] += 1
            assert under_way[0] <= 3
        barrier.wait()
        with lock:
            under_way[0] -= 1
        return str(request.data["at"] or "")

    scripted_model.otherwise = reply
    found = replies(3, 6, {})
    assert isinstance(found.pop(0), Malformed)
    assert found == {at: str(at) for at in range(1, 6)}
    with pytest.raises(NotSetUp, match="from 1 to 64"):
        replies(0, 1, {})


def test_a_rate_limit_is_waited_out_but_not_for_ever(scripted_model):
    limited = error(429, "Rate limit reached for requests per minute.")
    scripted_model.say(*[limited] * 14)
    scripted_model.otherwise = "Yes."
    assert replies(4, 4, {}) == dict.fromkeys(range(4), "Yes.")

    scripted_model.otherwise = limited
    with pytest.raises(OutOfReach, match="HTTP 429"):
        replies(4, 4, {})


def test_an_error_sends_no_more_and_keeps_what_was_under_way():
    released, found = Event(), {}
    requests = SideBySide(2)
    stop = requests.stop
    requests.stop = lambda why: (stop(why), released.set())

    def refuse():
        raise OutOfReach("No.")

    sends = [("slow", partial(released.wait, 30)), ("refused", refuse), ("never", bool)]
    with pytest.raises(OutOfReach):
        found.update(requests.outcomes(sends))
    assert found == {"slow": True}
