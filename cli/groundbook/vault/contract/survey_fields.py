"""Finding from a vault's notes and templates what front matter each kind of note has."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from groundbook.errors import BadInput
from groundbook.vault.contract.conventions import DESCRIPTIONS, IDENTITY, RESERVED, NoteKind
from groundbook.vault.contract.survey import word, words
from groundbook.vault.notes import front_matter
from groundbook.vault.notes.folder import stem
from groundbook.vault.notes.note import Note

# What a vault may call each kind, the closest first, and how a note of it is described.
_KINDS: dict[NoteKind, tuple[str, str]] = {
    "source": ("source literature reference 소스 자료 문헌", "Cited summary of {title}."),
    "inventory": ("inventory index moc 목록 목차", "List of the originals and their source notes."),
    "log": ("run log 기록 로그", "Log of what an inbox run did with each file."),
    "receipt": ("receipt verification audit 검증", "Checks and proofs of an inbox run."),
    "review": ("review audit evaluation 리뷰 평가", "Review of {title}."),
}
_ONCE = {"split_from", "merged_from"}
_ORIGINS = {"source", "sourcepath", "sourceurl", "sourcefile", "url", "origin", "출처", "원본"}
_AUTHORS = {"author", "by", "owner", "creator", "createdby", "작성자"}
_CHECKED = {"reviewed", "verified", "canonical", "approved", "final", "done", "published"}
_CHECKED |= {"evergreen", "stable", "complete", "검토됨", "완료", "확정"}
_UNCHECKED = (
    "unverified",
    "unreviewed",
    "draft",
    "raw",
    "new",
    "seedling",
    "seed",
    "초안",
    "미검토",
)
_GENERAL = {"note", "page", "doc", "document", "meta", "misc", "other", "노트", "문서", "기타"}
_CLAIMS = {"publish", "dgpublish", "share", "public", *_CHECKED}
_DATE = re.compile(
    r"(?:\d{4}|YYYY)([-./])(?:\d\d|MM)\1(?:\d\d|DD)"
    r"(?:([T ])(?:\d\d|HH):\w\w(:\w\w)?(?:\.\d+)?(Z|[+-]\d\d:?\d\d)?)?"
)
_PLACEHOLDER = re.compile(r"\{\{(.*?)\}\}|<%(.*?)%>")
_USUAL = 0.8


@dataclass(frozen=True)
class Sample:
    folder: str  # inside its vault; empty for a template, which stands for no folder
    name: str
    fields: Mapping[str, object]
    is_template: bool = False

    def follows_folder(self, name: str) -> bool:
        value = self.fields.get(name)
        return isinstance(value, str) and word(value) in {*map(word, self.folder.split("/"))} - {""}

    @cached_property
    def labels(self) -> set[str]:
        """What it calls itself: its values of one word, and a template's name."""
        said = [value for value in self.fields.values() if isinstance(value, str)]
        own = {word(value) for value in said if " " not in value and "/" not in value}
        return own | set(words(self.name) if self.is_template else ())


def samples(note: Note, folder: str, *, is_template: bool) -> Iterator[Sample]:
    """The note's front matter, and any that it shows in a code block, as a schema's page does."""
    text = _PLACEHOLDER.sub(_stand_in, note.text) if is_template else note.text
    fields = front_matter.read(text).fields
    # A README or an agent's instructions lack front matter in the strictest of vaults.
    if fields or not (is_template or re.fullmatch(r"[A-Z][A-Z_-]+", stem(note.path).split(".")[0])):
        yield Sample("" if is_template else folder, stem(note.path), fields, is_template)
    with suppress(BadInput):
        for token in note.blocks if "\n---\n" in note.body and "```" in note.body else ():
            if token.type == "fence" and (fields := front_matter.read(token.content).fields):
                yield Sample("", "", fields, is_template=True)


def _stand_in(found: re.Match[str]) -> str:
    date = _DATE.search(found[0])
    return date[0] if date else "YYYY-MM-DD" * ("date" in found[0].lower())


def fields_of(kind: NoteKind, folder: str, known: Sequence[Sample]) -> dict[str, object]:
    """From the notes and templates of its folder and kind; with none, from all the notes."""
    names, own = _KINDS[kind][0].split(), word(posixpath.basename(folder))
    filled = [sample for sample in known if sample.fields]
    near = [
        sample
        for sample in filled
        if f"{sample.folder}/".startswith(f"{folder}/")
        or (sample.is_template and own in sample.labels)
    ]
    pool = near or [sample for sample in filled if sample.is_template or kind in sample.labels]
    alike = ([sample for sample in pool if name in sample.labels] for name in names)
    group = next(filter(None, alike), near)
    notes = [sample for sample in known if not sample.is_template]
    if group:
        shared = _shared(group, 0.5)
    elif len(group := [sample for sample in notes if sample.fields]) > max(len(notes) / 2, 1):
        shared = _shared(group, _USUAL)
    else:
        group = [sample for sample in filled if sample.is_template]
        shared = _shared(group, _USUAL) if len(group) > 1 else []
    is_own_kind = bool(near) or any(sample.labels.intersection(names) for sample in group)
    # Values that depend on each other, such as a layer and a type, come from one sample.
    usual = Counter(pair for sample in group for pair in _pairs(sample))
    group = sorted(group, key=lambda sample: -sum(usual[pair] for pair in _pairs(sample)))
    fields = {}
    for name in shared:
        value = _value(kind, name, [at.fields[name] for at in group if name in at.fields], filled)
        if not near and sum(at.follows_folder(name) for at in group) >= _USUAL * len(group):
            value = re.sub(r"\A[\W\d_]+", "", posixpath.basename(folder)).lower()
        elif not is_own_kind and (general := _general(name, group)):
            value = general
        elif not is_own_kind and name == "type":
            continue  # A log is no recipe, so it keeps the type that Groundbook gives it.
        fields[name] = value
    return fields


def _general(name: str, group: Sequence[Sample]) -> object:
    values = (sample.fields.get(name) for sample in group)
    return next((value for value in values if str(value).lower() in _GENERAL), None)


def _pairs(sample: Sample) -> list[tuple[str, str]]:
    return [(name, value) for name, value in sample.fields.items() if isinstance(value, str)]


def _shared(group: Sequence[Sample], share: float) -> list[str]:
    counts = Counter(name for sample in group for name in sample.fields)
    names = (name for name, count in counts.items() if count > share * len(group))
    return [name for name in names if name not in RESERVED | _ONCE]


def _value(kind: NoteKind, name: str, values: Sequence[object], known: Sequence[Sample]) -> object:
    texts = [value.strip() for value in values if isinstance(value, str) and value.strip()]
    lists = [value for value in values if isinstance(value, list)]
    if name.lower() in IDENTITY:
        return IDENTITY[name.lower()]
    if name.lower() in DESCRIPTIONS:
        return _KINDS[kind][1]
    if lists:
        return _items(kind, name, lists)
    if texts and (date := _DATE.fullmatch(texts[0])):
        time = f"{date[2]}%H:%M{':%S' * bool(date[3])}{'%:z' * bool(date[4])}" if date[2] else ""
        form = f"%Y{date[1]}%m{date[1]}%d{time}"
        return "{date}" if form == "%Y-%m-%d" else f"{{date:{form}}}"
    if word(name) in _AUTHORS:
        return "{by}"
    is_address = texts and all(re.match(r"\w+://|[\w./ -]+/[^/]+\.\w{2,4}\Z", at) for at in texts)
    if is_address or (word(name) in _ORIGINS and len(set(texts)) == len(texts)):
        return "{original}"
    if not texts:
        return None
    if texts[0].lower() in ("true", "false"):
        return texts[0].lower() == "true" and word(name) not in _CLAIMS
    # A template may offer `draft | final`.
    value = texts[0].split(" | ")[0]
    if texts.count(texts[0]) == 1 and len(value.split()) > 3:
        return _KINDS[kind][1]
    if value.lower() in _CHECKED:  # Nobody has checked what a run writes.
        used = {str(sample.fields.get(name)).lower(): sample.fields.get(name) for sample in known}
        return next((used[state] for state in _UNCHECKED if state in used), value)
    return int(value) if re.fullmatch(r"0|[1-9][0-9]{0,8}", value) else value


def _items(kind: NoteKind, name: str, lists: Sequence[list[object]]) -> list[str]:
    """Those that all have. A list that is never empty gets at least the note's kind."""
    common = [at for at in lists[0] if isinstance(at, str) and all(at in other for other in lists)]
    if common and len(lists) > 1:
        return common
    if word(name) in _AUTHORS:
        return ["{by}"]
    if word(name) in _ORIGINS and kind == "source":
        return ["{original}"]
    return [kind] if all(lists) and word(name) in ("tag", "keyword", "태그") else []
