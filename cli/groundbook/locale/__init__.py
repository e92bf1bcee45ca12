"""Wording in the reader's language, from the gettext catalogue in this folder.

English is the message's id, and needs no catalogue. Only what draws a page or prints for a person
translates, so nothing that is stored or returned depends on the reader. A stored sentence is marked
with `N_`, and whoever prints it calls `translated`. `make generated` extracts the messages and
compiles the catalogue.
"""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path
from typing import Any

from groundbook import project
from groundbook.errors import BadInput, GroundbookError, Refused

LANGUAGES = ("en", "ko")
FOLDER = Path(__file__).parent
# Less than str.format reads: a user's template calls these functions too, and must not reach an
# object's attributes through them.
_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_language = ContextVar("language", default="en")


def of_environment() -> str:
    """The user's language by gettext's variables, whether or not that locale is installed."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return "en"  # This is how a script asks any program for untranslated messages.
    settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    liked = (re.split("[-_.@]", name)[0] for name in next(filter(None, settings), "").split(":"))
    return next((name for name in liked if name in LANGUAGES), "en")


def known(lang: str) -> str:
    if lang not in LANGUAGES:
        raise BadInput(f"There is no language {lang!r}. There are: {', '.join(LANGUAGES)}.")
    return lang


def language() -> str:
    return _language.get()


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    token = _language.set(known(lang))
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalogue(lang: str) -> NullTranslations:
    return NullTranslations() if lang == "en" else translation("groundbook", FOLDER, [lang])


def _filled(message: str, values: Mapping[str, object]) -> str:
    if not values:
        return message
    return _FIELD.sub(lambda field: format(values[field[1]], field[2] or ""), message)


def gettext(message: str, /, **values: object) -> str:
    """Plain text, which a template escapes like any other."""
    # The catalogue keeps its own header under the empty message.
    return message and _filled(_catalogue(language()).gettext(message), values)


# The second name is for text that is no literal, which Babel would try to extract under the first.
_ = translated = gettext


def N_(message: str) -> str:
    """English in every language, and in the catalogue for `translated`."""
    return message


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return _filled(_catalogue(language()).ngettext(one, many, n), {"n": n, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _filled(_catalogue(language()).pgettext(context, message), values)


@cache
def english_labels() -> dict[str, dict[str, str]]:
    import tomllib

    return tomllib.loads((FOLDER / "labels.toml").read_text("utf-8"))


def label(kind: str, code: str, /, **values: object) -> str:
    """A code in words, from that table of labels.toml. One that it lacks stays as it is."""
    english = english_labels()[kind].get(code)
    return pgettext(kind, english, **values) if english else code


def labels(kind: str) -> dict[str, str]:
    return {code: label(kind, code) for code in english_labels()[kind]}


def explained(code: str) -> dict[str, str]:
    """The `meaning` and `cure` of a code of seeds/codes.csv."""
    row = project.seed("codes").get(code, {"meaning": code, "cure": ""})
    return {name: gettext(row[name]) for name in ("meaning", "cure")}


def told(error: GroundbookError) -> str:
    """An error for a person. A refusal opens with its rule, and keeps its particulars as given."""
    if isinstance(error, Refused) and error.rule and language() != "en":
        rows = (project.seed(name).get(error.rule) for name in ("ledger_rules", "codes"))
        for row in filter(None, rows):
            sentences, name = (row["meaning"], row["cure"]), f"[{error.rule}]"
            before, is_found, after = str(error).partition(" ".join([*sentences, name]))
            if is_found:
                particulars = before and f"({before[:-2]})"
                parts = (*map(gettext, sentences), particulars, name, after.strip())
                return " ".join(filter(None, parts))
    return str(error)


def install(templates: Any) -> None:
    """Give a Jinja environment these functions. A page is in the language spoken as it renders."""
    templates.add_extension("jinja2.ext.i18n")
    templates.install_gettext_callables(gettext, ngettext, pgettext=pgettext)
    templates.globals.update(language=language, label=label, labels=labels, explained=explained)
