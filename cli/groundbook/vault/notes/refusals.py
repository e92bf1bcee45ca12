"""Refusals that concern files, which no constraint can see. seeds/codes.csv words them."""

from groundbook import project
from groundbook.errors import Refused


def refused(code: str, detail: str) -> Refused:
    wording = project.seed("codes")[code]
    return Refused(f"{detail}. {wording['meaning']} {wording['cure']} [{code}]", code)


def cure_of(code: str) -> str:
    return project.seed("codes")[code]["cure"]
