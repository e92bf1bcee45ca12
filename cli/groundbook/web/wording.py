"""The site's words, from wording.yml, in its visitor's language."""

from pathlib import Path

import yaml
from flask import current_app, request

LANGUAGES = ("en", "ko")
WORDS: dict[str, dict[str, str]] = yaml.safe_load(
    Path(__file__).with_suffix(".yml").read_text("utf-8")
)


def language() -> str:
    chosen = (request.args.get("lang"), request.cookies.get("lang"))
    # Werkzeug would prefer an exact "en" of low weight to the "ko-KR" in front of it.
    liked = (tag.lower().partition("-")[0] for tag in request.accept_languages.values())
    return next((name for name in (*chosen, *liked) if name in LANGUAGES), None) or LANGUAGES[0]


def say(key: str, **values: object) -> str:
    """Plain text, which a template escapes like any other."""
    return WORDS[key][language()].format(**current_app.config["FIGURES"], **values)
