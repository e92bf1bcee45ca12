"""A vault's conventions, as its contract states them, and the front matter that follows."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from fnmatch import fnmatchcase
from typing import Any, Literal
from uuid import uuid4

import msgspec

from groundbook.vault.notes.folder import is_under, key
from groundbook.vault.notes.front_matter import Stamp

NoteKind = Literal["source", "inventory", "log", "receipt", "review"]
DESCRIPTIONS = ("description", "desc", "summary", "abstract", "excerpt", "설명", "요약")
# Fields that tell one note from all others, and what a new note gets in them.
IDENTITY: dict[str, object] = {
    **dict.fromkeys(("title", "제목"), "{title}"),
    **dict.fromkeys(("id", "uid", "uuid", "guid", "zettel_id"), "{id}"),
    **dict.fromkeys(("slug", "permalink"), "{slug}"),
    **{name: [] for name in ("aliases", "alias", "별칭")},
}
# Groundbook's own, which no convention may set.
RESERVED = {"original", "sha256", "pages_read", "receipt_id", "action_id", "work_id", "locked"}
_PLACEHOLDER = re.compile(r"\{(title|original|by|id|slug|date)(?::([^{}]++))?\}")


class Conventions(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    front_matter: dict[NoteKind, dict[str, Any]] = {}
    indexes: dict[str, str] = {}  # each index, and the folder whose notes it lists
    leave_alone: list[str] = []
    unique_names: bool = False


def entry_for(path: str, entries: Iterable[str]) -> str | None:
    """The first of these files, folders and patterns that takes in the path."""
    for entry in entries:
        place = key(entry).strip("/")
        if is_under(f"{path}/", place) or fnmatchcase(key(path), place):
            return entry
    return None


def filled(fields: Mapping[str, object], title: str, **given: str) -> dict[str, object]:
    """The fields with each placeholder replaced."""
    now = datetime.now().astimezone()
    given |= {"title": title, "id": str(uuid4()), "slug": "-".join(re.findall(r"\w+", key(title)))}

    def said(found: re.Match[str]) -> str:
        if found[1] == "date":
            offset = now.isoformat()[-6:]  # Python has %:z only from 3.12.
            return now.strftime((found[2] or "%Y-%m-%d").replace("%:z", offset))
        return given.get(found[1], "")

    def fill(value: object) -> object:
        if not isinstance(value, str):
            return list(map(fill, value)) if isinstance(value, list) else value
        text = _PLACEHOLDER.sub(said, value)
        return Stamp(text) if value.startswith("{date") else text

    return {name: fill(value) for name, value in fields.items()}
