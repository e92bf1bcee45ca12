"""What every page shares: templates that keep users' text as text, and saving."""

import os
import tempfile
from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from groundbook import locale
from groundbook.errors import BadInput

TEMPLATES = Path(__file__).parent / "templates"


def environment(folders: Sequence[Path], lang: str) -> SandboxedEnvironment:
    """Templates from these folders, then ours. Render them while `lang` is spoken."""
    pages = SandboxedEnvironment(
        loader=FileSystemLoader([*folders, TEMPLATES]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: "" if value is None else value,
    )
    pages.filters["day"] = _day
    pages.globals["lang"] = locale.known(lang)
    locale.install(pages)
    return pages


def _day(value: date) -> str:
    return (value.astimezone().date() if isinstance(value, datetime) else value).isoformat()


def save(out: Path, content: bytes) -> None:
    """The whole file or the one that was there: a reader never meets half a page."""
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out.parent, prefix=".groundbook-") as folder:
            whole = Path(folder) / "page"
            whole.write_bytes(content)
            whole.replace(os.path.realpath(out))
    except OSError as error:
        raise BadInput(f"--out {out} cannot be written: {error.strerror}.") from error
