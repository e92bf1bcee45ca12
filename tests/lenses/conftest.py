import pytest


class Desk:
    """An editor's records, written by plain SQL."""

    VERDICT = """insert into lens_verdict (work_id, lens_id, judge, answer, vote, evidence)
                 values (%s, %s, %s, %s, %s, 'Scene 1')"""

    def __init__(self, sql):
        self.sql = sql

    def insert(self, table, **values):
        columns, places = ", ".join(values), ", ".join(["%s"] * len(values))
        self.sql(f"insert into {table} ({columns}) values ({places})", *values.values())

    def lens(self, lens_id, **fields):
        self.insert("lens", **{"lens_id": lens_id, "name": "Name", "question": "Is it?"} | fields)

    def work(self, work_id, **fields):
        self.insert("work", work_id=work_id, **fields)

    def rubric(self, lenses, max_misses, **fields):
        self.insert("rubric", rubric_id="r", lenses=list(lenses), max_misses=max_misses, **fields)

    def judge(self, work_id, lens_id, judge, *answers):
        for vote, answer in enumerate(answers, 1):
            self.sql(self.VERDICT, work_id, lens_id, judge, answer, vote)

    def meeting(self, meeting_id, held_at="2999-01-01"):
        self.insert("meeting", meeting_id=meeting_id, work_id="w", held_at=held_at)

    def predict(self, prediction_id, meeting_id="m", kind="flaw", scale="scene", **fields):
        named = {"prediction_id": prediction_id, "meeting_id": meeting_id}
        self.insert("prediction", **named, kind=kind, scale=scale, text="x", by="agent:a", **fields)

    def move(self, meeting_id, held_at):
        self.insert("meeting_move", meeting_id=meeting_id, held_at=held_at, by="human:editor")

    def hold(self, meeting_id="m"):
        self.move(meeting_id, self.sql.value("select clock_timestamp()"))

    def find(self, finding_id, prediction_id=None, meeting_id="m", scale="scene"):
        named = {"finding_id": finding_id, "prediction_id": prediction_id, "meeting_id": meeting_id}
        self.insert("finding", **named, scale=scale, text="x", by="human:editor")


@pytest.fixture
def desk(sql):
    """With a lens `l`, and a work `w` that an agent wrote."""
    desk = Desk(sql)
    desk.lens("l")
    desk.work("w", author="agent:writer", series="first")
    return desk
