"""Filling in the report's template."""

import os
import re
from datetime import datetime
from pathlib import Path

from groundbook import locale
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.report import charts, contents
from groundbook.report.numbers import number, percent
from groundbook.settings import Settings
from groundbook.sources import sync
from groundbook.version import __version__
from groundbook.writers import pages

_TEMPLATES = Path(__file__).parent / "templates"


def write(database: Database, settings: Settings, out: Path, lang: str) -> Record:
    if out.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"--out {out}: end the name in .html.")
    environment = pages.environment([_TEMPLATES], lang)
    environment.filters |= {"number": number, "percent": percent, "minute": _minute}
    environment.filters["on_this_ledger"] = lambda said: re.sub(
        r"\bgroundbook(?= [a-z])", lambda _: settings.command, said
    )
    environment.globals["charts"] = charts
    sync.notice_changes(database)
    with locale.speaking(lang):
        html = environment.get_template("report.html").render(
            contents.read(database),
            written_at=datetime.now(),
            version=__version__,
            longest_text=contents.LONGEST_TEXT,
        )
    content = html.encode()
    pages.save(out, content)
    return {"out": os.fspath(out.resolve()), "bytes": len(content)}


def _minute(value: datetime) -> str:
    return value.astimezone().strftime("%Y-%m-%d %H:%M %Z")
