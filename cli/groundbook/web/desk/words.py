"""The desk's words, from words.toml, in its visitor's language."""

import tomllib
from pathlib import Path

from groundbook import project
from groundbook.web.wording import LANGUAGES, language

WORDS: dict[str, list[str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def t(key: str, /, otherwise: str | None = None, **values: object) -> str:
    """Plain text, which a template escapes like any other. KEY_one is for an `n` of 1."""
    if otherwise is not None and key not in WORDS:
        return otherwise
    both = (values.get("n") == 1 and WORDS.get(f"{key}_one")) or WORDS[key]
    return both[LANGUAGES.index(language())].format(**values)


def explained(code: str) -> dict[str, str]:
    """A code's `meaning` and `cure`."""
    own = project.seed("codes_ko").get(code) if language() == "ko" else None
    return own or project.seed("codes").get(code) or {"meaning": code, "cure": ""}
