"""The links of a canvas (JSON Canvas 1.0): cards that show a file, and cards of Markdown.

Only the strings that must change are rewritten, so the file keeps its layout.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from groundbook.errors import BadInput
from groundbook.vault.notes import links
from groundbook.vault.notes.folder import shown
from groundbook.vault.notes.links import Link
from groundbook.vault.notes.mending import Mender
from groundbook.vault.notes.note import Note, plain

_STRING = r'"(?:[^"\\]|\\.)*+"'
_TOKEN = re.compile(rf"(?P<name>{_STRING})\s*+:\s*+(?P<value>{_STRING})|{_STRING}|[{{}}]")
_Card = dict[str, re.Match[str]]  # its fields that are strings


def _cards(canvas: Note) -> Iterator[_Card]:
    try:
        json.loads(canvas.raw.strip() or "{}")
    except (ValueError, RecursionError):
        raise BadInput(f"{shown(canvas.path)} is not valid JSON") from None
    opened: list[_Card] = []
    for token in _TOKEN.finditer(canvas.raw):
        if token[0] == "{":
            opened.append({})
        elif token[0] == "}":
            card = opened.pop()
            if len(opened) == 1 and "type" in card:
                yield card
        elif token["name"]:
            opened[-1][json.loads(token["name"])] = token


def _value(card: _Card, name: str) -> str:
    return shown(json.loads(card[name]["value"])) if name in card else ""


def _embed(card: _Card) -> Link:
    fragment = plain(_value(card, "subpath")).removeprefix("#")
    return Link(_value(card, "file"), fragment, True, True, 0, 0, 0)


def find(canvas: Note) -> list[Link]:
    cards = list(_cards(canvas))
    texts = (Note(canvas.path, _value(card, "text")) for card in cards)
    files = [_embed(card) for card in cards if _value(card, "file")]
    return [*files, *(link for text in texts for link in links.find(text))]


def mended(canvas: Note, mender: Mender) -> Note:
    changes = sorted(change for card in _cards(canvas) for change in _mend(card, canvas, mender))
    raw = canvas.raw
    for (start, end), text in reversed(changes):
        raw = raw[:start] + text + raw[end:]
    return replace(canvas, raw=raw)


def _mend(card: _Card, canvas: Note, mender: Mender) -> Iterator[tuple[tuple[int, int], str]]:
    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    if (text := Note(canvas.path, _value(card, "text"))) != (new := mender.mended(text)):
        yield card["text"].span("value"), quoted(new.raw)
    link = _embed(card)
    if not (link.target and (way := mender.way(link, canvas.path))):
        return
    file, subpath = card["file"], card.get("subpath")
    if way.path != mender.before.resolve(link, canvas.path):
        yield file.span("value"), quoted(shown(way.path))
    if way.fragment == link.fragment:
        return
    if subpath is None:
        yield (file.end(), file.end()), f',"subpath":{quoted("#" + way.fragment)}'
    elif way.fragment:
        yield subpath.span("value"), quoted("#" + way.fragment)
    elif (head := canvas.raw[: subpath.start()].rstrip()).endswith(","):
        yield (len(head) - 1, subpath.end()), ""
    else:
        yield (subpath.start(), canvas.raw.index(",", subpath.end()) + 1), ""
