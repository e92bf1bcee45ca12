"""The contract file, which drives an inbox run."""

import posixpath
import re
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import yaml

from groundbook.errors import BadInput
from groundbook.readers import bounded_yaml
from groundbook.readers.text import read_text
from groundbook.vault.contract.conventions import RESERVED, Conventions
from groundbook.vault.notes.folder import is_note, is_under, key, linkable

FILE_NAME = "contract.yml"
DEFAULT = Path(__file__).with_name(FILE_NAME)

Kind = Literal[
    "pdf", "pptx", "docx", "hwpx", "hwp", "html", "notebook", "captions", "markdown", "text"
]
Check = Literal["originals", "front_matter", "headings", "links", "inventory", "summaries"]
_Filled = msgspec.Meta(min_length=1)
_Text = Annotated[str, msgspec.Meta(pattern=r"\S")]
_Spellings = _Text | Annotated[list[_Text], _Filled]


class _Part(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    pass


class Trigger(_Part, frozen=True):
    folder: _Text
    kinds: Annotated[list[Kind], _Filled]


class Folders(_Part, frozen=True):
    sources: _Text
    originals: _Text
    knowledge: _Text
    context: _Text
    procedures: _Text
    actions: _Text
    evaluation: _Text
    outputs: _Text
    set_aside: _Text


class Context(_Part, frozen=True):
    folders: Folders
    inventory: _Text
    related_notes: Annotated[int, msgspec.Meta(ge=0)]
    summary_sentences: Annotated[int, msgspec.Meta(ge=1)]
    model_chars: Annotated[int, msgspec.Meta(ge=500)]


class Route(_Part, frozen=True):
    to: _Text
    originals: _Text = "originals"
    name: _Text = "*"
    kind: Kind | None = None
    language: Literal["ko", "en"] | None = None


class Headings(_Part, frozen=True):
    source: Annotated[list[_Spellings], _Filled]
    log: Annotated[list[_Spellings], _Filled]


class Criteria(_Part, frozen=True):
    checks: Annotated[list[Check], _Filled]
    headings: Headings


class Approval(_Part, frozen=True):
    run_by: Annotated[list[_Text], _Filled]
    link_back: bool


class Repair(_Part, frozen=True):
    model_retries: Annotated[int, msgspec.Meta(ge=0)]
    extract_if_model_fails: bool
    add_missing_headings: bool


class Contract(_Part, frozen=True):
    goal: _Text
    trigger: Trigger
    context: Context
    route: Annotated[list[Route], _Filled]
    criteria: Criteria
    approval: Approval
    repair: Repair
    conventions: Conventions | None = None  # None until `vault init` has looked

    def folder(self, name: str) -> str:
        """The path of a folder that is given by its name in `context.folders`, or by its path."""
        paths: dict[str, str] = msgspec.structs.asdict(self.context.folders)
        return posixpath.normpath(paths.get(name, name))

    @property
    def inbox(self) -> str:
        return posixpath.normpath(self.trigger.folder)

    @property
    def inventory(self) -> str:
        return posixpath.normpath(self.context.inventory)

    @property
    def folders(self) -> list[str]:
        return [self.inbox, *map(self.folder, Folders.__struct_fields__)]

    @property
    def waiting_folders(self) -> list[str]:
        """What is in these is not yet part of the vault."""
        return [self.inbox, self.folder("set_aside")]

    @property
    def original_folders(self) -> list[str]:
        named = ["originals", *(route.originals for route in self.route)]
        return list(dict.fromkeys(map(self.folder, named)))

    def is_kept_apart(self, path: str) -> bool:
        """Whether a file is an original or waits to become one, and so is no note."""
        return any(is_under(path, at) for at in (*self.waiting_folders, *self.original_folders))

    def headings(self, note_type: str) -> list[list[str]]:
        required: list[str | list[str]] = getattr(self.criteria.headings, note_type)
        entries = ([entry] if isinstance(entry, str) else entry for entry in required)
        return [[" ".join(said.lstrip("# ").split()) for said in entry] for entry in entries]

    def route_for(self, path: str, kind: str, language: str) -> Route | None:
        """`path` is relative to the inbox. A pattern may match it, or the file's name."""
        names = (key(path), posixpath.basename(key(path)))
        for route in self.route:
            is_named = any(fnmatchcase(name, key(route.name)) for name in names)
            if is_named and route.kind in (None, kind) and route.language in (None, language):
                return route
        return None

    def approves(self, actor: str | None) -> bool:
        return bool({"anyone", actor, (actor or "").partition(":")[0]} & {*self.approval.run_by})


def read(path: Path) -> Contract:
    return parse(read_text(path), path)


def parse(text: str, path: Path) -> Contract:
    try:
        given = bounded_yaml.load(text, str(path))
        contract = msgspec.convert(given or {}, Contract, strict=False)
    except yaml.YAMLError as error:
        raise BadInput(f"{path} is not valid YAML: {error}") from error
    except msgspec.ValidationError as error:
        problem = re.sub(r"\AObject ", "", str(error)).replace("`$.", "`")
        raise BadInput(
            f"{path} is refused: {problem}. A contract needs all of goal, trigger, context, route,"
            " criteria, approval and repair; vault init in an empty folder writes a whole one."
        ) from error
    _check_paths(contract, path)
    _check_conventions(contract, path)
    return contract


def _check_paths(contract: Contract, where: Path) -> None:
    if not is_note(contract.inventory):
        raise BadInput(f"{where}: the inventory is a note. End its name with .md.")
    notes = [
        *(contract.folder(name) for name in ("knowledge", "actions", "evaluation")),
        *(contract.folder(route.to) for route in contract.route),
    ]
    for path in (*contract.folders, *contract.original_folders, *notes, contract.inventory):
        if any(part != linkable(part) for part in path.split("/")):
            raise BadInput(
                f"{where}: {path!r} is no path for a vault. Give one inside the vault, relative to"
                ' it, with no hidden folder and none of [ ] # ^ | : \\ * ? " < > %.'
            )
    for path in (*(f"{folder}/" for folder in notes), contract.inventory):
        if contract.is_kept_apart(path):
            raise BadInput(f"{where}: {path} is for notes. Move it out of the inbox and originals.")
    for path in contract.original_folders:
        if any(is_under(f"{path}/", waiting) for waiting in contract.waiting_folders):
            raise BadInput(f"{where}: originals cannot be kept in {path}, where files wait.")
    if is_under(f"{contract.inbox}/", contract.folder("set_aside")):
        raise BadInput(f"{where}: set_aside must be another folder than the inbox, or inside it.")


def _check_conventions(contract: Contract, where: Path) -> None:
    conventions = contract.conventions or Conventions()
    for kind, fields in conventions.front_matter.items():
        if own := RESERVED.intersection(fields):
            raise BadInput(f"{where}: front_matter of {kind} cannot set {min(own)}. Take it out.")
    for path in conventions.indexes:
        is_inside = posixpath.normpath(path) == path and not path.startswith(("/", "."))
        is_free = key(path) != key(contract.inventory) and not contract.is_kept_apart(path)
        if not (is_note(path) and is_inside and is_free):
            raise BadInput(
                f"{where}: {path!r} cannot be an index. Give the path of a note in the vault, with"
                " .md, that is not the inventory."
            )
