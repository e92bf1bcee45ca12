"""Names may be added, and none may disappear."""

from tests import interface
from tests.helpers import write


def test_no_name_has_disappeared_and_each_new_one_is_recorded(ledger):
    present, recorded = interface.names(ledger), interface.recorded()
    assert sorted(recorded - present) == [], "Users depend on these. Bring them back."
    assert sorted(present - recorded) == [], "These are new. Run make generated."
    kinds = {name.split()[0] for name in present}
    assert kinds == {"command", "python", "route", "tool", "column"}


def test_recording_never_drops_a_name(tmp_path):
    path = write(tmp_path / "interface.txt", "command groundbook gone\n")
    interface.record({"command groundbook new"}, path)
    assert interface.recorded(path) == {"command groundbook gone", "command groundbook new"}
