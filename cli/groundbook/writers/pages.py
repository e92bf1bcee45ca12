"""What every page shares: templates that keep users' text as text, their words, and saving."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from pathlib import Path

import yaml
from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from groundbook.errors import BadInput

LANGUAGES = ("en", "ko")
TEMPLATES = Path(__file__).parent / "templates"


def environment(folders: Sequence[Path], lang: str) -> SandboxedEnvironment:
    """Templates from these folders, then ours, with our words in `lang` as `words`."""
    if lang not in LANGUAGES:
        raise BadInput(f"There is no language {lang!r}. There are: {', '.join(LANGUAGES)}.")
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
    pages.globals |= {"lang": lang, "words": words(TEMPLATES, lang)}
    return pages


def words(folder: Path, lang: str) -> dict[str, str]:
    entries: Mapping[str, Mapping[str, str]] = yaml.safe_load(
        (folder / "words.yml").read_text("utf-8")
    )
    return {name: entry[lang] for name, entry in entries.items()}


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
