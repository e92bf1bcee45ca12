"""Finding a vault's layout from the vault itself: its folders, its indexes, what is no note."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from groundbook.errors import BadInput
from groundbook.vault.contract.conventions import entry_for
from groundbook.vault.notes import links
from groundbook.vault.notes.folder import Folder, is_note, is_under, key, linkable, shown, stem
from groundbook.vault.notes.links import Index, Link
from groundbook.vault.notes.note import Note

_ROLES = {
    "inbox": "inbox 인박스 수신함 받은편지함 수집함",
    "sources": "source literature reference 소스 자료 출처 문헌",
    "knowledge": "knowledge concept wiki zettelkasten note 지식 개념 위키 노트",
    "context": "context 맥락",
    "procedures": "procedure playbook 절차",
    "actions": "action log 작업기록 로그",
    "evaluation": "evaluation 평가",
    "outputs": "output 결과물 산출물",
}
_TEMPLATES = {"template", "templater", "템플릿", "서식", "양식"}
_EXAMPLES = {"example", "sample", "demo", "예시", "예제", "샘플"}
_TEST_DATA = {"fixture", "testdata", "nodemodule"}
_FRONT_PAGES = {"readme", "index", "about", "안내"}
_INDEXES = {
    "index",
    "moc",
    "mapofcontent",
    "content",
    "toc",
    "catalog",
    "home",
    "목차",
    "색인",
    "인덱스",
}
_PROGRAMS = (".js", ".mjs", ".cjs", ".ts", ".py", ".rb", ".go", ".rs", ".sh")
# Where Obsidian and its Templater plug-in keep their folder of templates.
_SETTINGS = {
    ".obsidian/templates.json": "folder",
    ".obsidian/plugins/templater-obsidian/data.json": "templates_folder",
}
ENTRY = re.compile(r"[ \t]*+(?:(?:[-*+]|\d++[.)])[ \t]|\|)")
_FEWEST_NOTES = 3


def words(name: str) -> list[str]:
    """Of a name such as `60-Actions`, without its numbers and its plural."""
    found = re.findall(r"[^\W\d_]+", key(name))
    return [re.sub(r"(?<=\w\w[^s])s\Z", "", re.sub(r"ies\Z", "y", word)) for word in found]


def word(name: str) -> str:
    return "".join(words(name))


def folders(folder: Folder) -> dict[str, str]:
    """For `inbox` and each name of `context.folders`, the folder that the vault has for it."""
    directories = sorted(map(shown, folder.directories()), key=lambda at: (at.count("/"), at))
    apart = left_alone(folder, folder.files(), "")
    usable = [
        path
        for path in directories
        if path.count("/") < 2
        and all(part == linkable(part) for part in path.split("/"))
        and not entry_for(path, apart)
    ]
    found: dict[str, str] = {}
    for role, names in _ROLES.items():
        for depth, name in ((depth, name) for depth in (0, 1) for name in names.split()):
            for path in (path for path in usable if path.count("/") == depth):
                above, own = posixpath.split(path)
                # `wiki/sources` is the vault's, and `Garden/sources` is one project's.
                is_general = not above or word(above) in _ROLES["knowledge"].split()
                if is_general and word(own) in (name, f"{name}note"):
                    found.setdefault(role, path)
    return found


def left_alone(folder: Folder, files: Sequence[str], inbox: str) -> list[str]:
    """The inbox's own pages, templates, test data, program code and example vaults."""
    own = [
        shown(path)
        for path in filter(is_note, files)
        if key(posixpath.dirname(path)) == key(inbox)
        and word(stem(path).partition(".")[0]) in {*_FRONT_PAGES, word(posixpath.basename(inbox))}
    ]
    pages = {key(path): path for path in (f"{inbox}/README.md", *own)} if inbox else {}
    places = [*templates(folder, files), *examples(folder), *_programs(files)]
    places += [at for at in folder.directories() if word(posixpath.basename(at)) in _TEST_DATA]
    found: list[str] = []
    for place in sorted(set(map(shown, places))):
        has_notes = any(is_note(path) and is_under(f"{path}/", place) for path in files)
        is_new = not entry_for(place, found) and not (inbox and is_under(place, inbox))
        if is_new and (has_notes or word(posixpath.basename(place)) in _TEMPLATES):
            found.append(place)
    return [*pages.values(), *found]


def templates(folder: Folder, files: Sequence[str]) -> Iterator[str]:
    for path, name in _SETTINGS.items():
        with suppress(BadInput, ValueError, LookupError, TypeError, AttributeError):
            yield from filter(None, [json.loads(folder.read(path))[name].strip("/")])
    for path in folder.directories():
        if _TEMPLATES.intersection(words(posixpath.basename(path))[-1:]):
            yield path
    yield from (at for at in files if is_note(at) and word(stem(at).split(".")[-1]) in _TEMPLATES)


def examples(folder: Folder) -> Iterator[str]:
    """Vaults inside the vault: with settings of their own, or examples that repeat its layout."""
    inside = defaultdict(set)
    for path in folder.directories():
        inside[posixpath.dirname(path)].add(key(posixpath.basename(path)))
    for path in folder.directories():
        is_example = any(_EXAMPLES.intersection(words(part)) for part in path.split("/"))
        if folder.exists(f"{path}/.obsidian") or (
            is_example and len(inside[path] & inside[""]) > 1
        ):
            yield path


def _programs(files: Sequence[str]) -> set[str]:
    """Folders of code whose only Markdown is a README, or lies in a folder of tests."""
    with_code = {posixpath.dirname(path) for path in files if path.lower().endswith(_PROGRAMS)}
    notes = [path for path in files if is_note(path) and word(stem(path)) != "readme"]
    tested = {"test", "spec", *_TEST_DATA}
    return {
        place
        for place in with_code - {""}
        if all(
            tested.intersection(map(word, posixpath.dirname(path[len(place) :]).split("/")))
            for path in notes
            if path.startswith(f"{place}/")
        )
    }


def entries(note: Note) -> dict[int, Link]:
    """By line, the first link of each list item and table row."""
    lines, found = note.text.split("\n"), dict[int, Link]()
    number = counted = 0
    for link in links.find(note):
        number, counted = number + note.text.count("\n", counted, link.start), link.start
        is_listed = link.start >= len(note.front.text) and ENTRY.match(lines[number])
        if is_listed and link.target and not (link.is_external or link.is_embed):
            found.setdefault(number, link)
    return found


def indexes(notes: Mapping[str, Note], index: Index, directories: Sequence[str]) -> dict[str, str]:
    """Each note that is called an index or lists most notes, and the folder that it covers."""
    best: dict[str, tuple[bool, int, str]] = {}
    known = {key(path): path for path in directories}
    for path, note in notes.items():
        try:
            listed = {index.resolve(link, path) or "" for link in entries(note).values()}
        except BadInput:
            continue
        listed = {other for other in listed if other in notes and other != path}
        name = word(stem(path))
        is_named = name in _INDEXES and bool(listed or name not in ("home", "content"))
        if not (is_named or len(listed) >= max(_FEWEST_NOTES, 0.7 * (len(notes) - 1))):
            continue
        titled = (known.get(key(heading.text.strip("`/ "))) for heading in note.headings)
        covered = [*map(posixpath.dirname, [path, *listed]), *filter(None, titled)]
        scope = posixpath.commonpath(covered) if all(covered) else ""
        offer = (is_named, len(listed), path)
        best[scope] = max(best.get(scope, offer), offer)
    return {shown(path): shown(scope) or "." for scope, (_, _, path) in sorted(best.items())}


def has_unique_names(paths: Sequence[str]) -> bool:
    names = [key(stem(path)) for path in paths if word(stem(path)) not in _FRONT_PAGES]
    return len(names) >= _FEWEST_NOTES and len(set(names)) >= 0.95 * len(names)
