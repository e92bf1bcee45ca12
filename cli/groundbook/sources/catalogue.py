"""The state of each source, and the one way in which it changes: a newer version."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, dataclass, field, replace
from shlex import quote

from psycopg import sql

from groundbook.database.session import Database, Record, identifiers
from groundbook.database.trust import is_trusted
from groundbook.errors import BadInput, Refused, notices
from groundbook.readers.documents import READERS_VERSION
from groundbook.readers.text import clean
from groundbook.writers.terminal import one_line

NOT_ITS_OWN = "source_is_revised_by_its_adder"
# What a change is called when this role may not store it.
KEPT = "kept"
_COUNTS = ("revision", "slides", "unchanged", "moved", "new", "gone")

# Where an agent's role says that a source lies is no order to read there, so another role takes
# the whereabouts from the last version that it believes. Nor does a trusted role take its word
# for the file's hash, and so reads the file again.
_STATES = """(
    select
        given.source_id, given.name, given.revision_id, given.lineage, given.numbering,
        given.superseded_by, given.first_slide, given.readers_version, given.version_id,
        case when known.seq is null then given.origin else known.origin end as origin,
        case when known.seq is null then given.location else known.location end as location,
        case when {schema}.is_path(known.path) then known.path end as path,
        known.host,
        case
            when given.is_trusted or given.revision_id is null or not {schema}.is_trusted()
            then given.file_sha256
        end as file_sha256,
        known.seq is null as is_claim,
        case
            when given.readers_version >= READERS_VERSION or known.path is null then false
            when given.revision_id is null or current_setting('transaction_read_only')::boolean
            then false
            else {schema}.may_revise(given.source_id)
        end as is_outdated
    from {schema}.source_version as given
    left join lateral (
        select given.seq, given.origin, given.location, given.path, given.host
        where given.is_trusted
        union all (
            select seq, origin, location, path, host from {schema}.source_version
            where not given.is_trusted and source_id = given.source_id
                and {schema}.is_believed(is_trusted, recorded_by)
            order by version_id desc limit 1
        )
    ) as known on true
)""".replace("READERS_VERSION", str(READERS_VERSION))


@dataclass(frozen=True)
class State:
    """A row of source_version, as far as this role believes it."""

    source_id: int
    name: str
    revision_id: int | None = None
    lineage: str | None = None
    numbering: str | None = None
    superseded_by: int | None = None
    origin: str | None = None
    location: str | None = None
    path: bytes | None = None
    host: str | None = None
    file_sha256: str | None = None
    first_slide: int = 1
    readers_version: int = 0
    version_id: int | None = field(default=None, compare=False)
    # Not stored: only other roles, granted as agents, have stored versions of it.
    is_claim: bool = field(default=False, compare=False)
    # Not stored: an earlier release read its file, and this connection may store a new reading.
    is_outdated: bool = field(default=False, compare=False)
    # Not stored: its file or rows differ from this version, and this role may not revise it.
    is_changed: bool = field(default=False, compare=False)

    @property
    def is_present(self) -> bool:
        return self.revision_id is not None


@dataclass(frozen=True)
class Options:
    """What the user said about the sources being added. None leaves a source's own as it is."""

    layer: str | None = None
    lineage: str | None = None
    numbering: str | None = None
    first_slide: int | None = None
    by: str | None = None

    def in_full(self) -> "Options":
        """For taking over an agent's source, none of whose own options may stay."""
        first_slide = 1 if self.first_slide is None else self.first_slide
        return replace(
            self,
            lineage=self.lineage or "",
            numbering=self.numbering or "",
            first_slide=first_slide,
        )

    def applied_to(self, state: State) -> State:
        # An empty label removes the label.
        return replace(
            state,
            lineage=state.lineage if self.lineage is None else label(self.lineage) or None,
            numbering=state.numbering if self.numbering is None else label(self.numbering) or None,
            first_slide=state.first_slide if self.first_slide is None else self.first_slide,
        )


class Unreachable(BadInput):
    """A folder, file or table that cannot be looked at from here, which is not a deletion."""


def label(name: str) -> str:
    return clean(name, "a name").strip()


def are_names(database: Database, about: object, *names: str | None) -> bool:
    """Whether the ledger takes these as names. If not, `about` is said to be left out."""
    labels = [label(name) or None for name in names if name]
    try:
        with database.transaction():
            database.rows("select %s::text[]::{schema}.label[]", [labels])
    except Refused as error:
        notices.warning(f"{one_line(str(about))} is left out: {error}")
        return False
    return True


def states(database: Database, where: str = "true", *params: object) -> list[State]:
    rows = database.rows(
        """select * from {states} as state
           where version_id in (select version_id from {schema}.current_source) and {where}
           order by name""",
        params,
        states=database.compose(_STATES),
        where=sql.SQL(where),
    )
    return [State(**row) for row in rows]


def by_name(found: Sequence[State]) -> dict[str, State]:
    """A deleted source keeps its name, which a present one may bear by now."""
    ranked = sorted(found, key=lambda state: (state.is_present, state.version_id))
    return {state.name: state for state in ranked}


def named(database: Database, names: Collection[str]) -> dict[str, State]:
    """The source that bears, or last bore, each of these names."""
    rows = database.rows(
        """select asked, state.*
           from unnest(%s::text[]) as asked
           cross join lateral (
               select * from {states} as state
               where version_id = (
                   select version_id
                   from {schema}.source_name join {schema}.current_source using (source_id)
                   where source_name.name = asked
               )
           ) as state""",
        [list(names)],
        states=database.compose(_STATES),
    )
    return {row.pop("asked"): State(**row) for row in rows}


def bearer(database: Database, name: str) -> State | None:
    """The source whose own name this is, deleted or not. A former name is free for another."""
    state = named(database, [name]).get(name)
    return state if state and state.name == name else None


def require(database: Database, name: str) -> State:
    state = named(database, [label(name)]).get(label(name))
    if state is None:
        raise BadInput(f"There is no source {name!r}. groundbook show sources lists them.")
    return state


def lock(database: Database) -> None:
    database.rows("select {schema}.lock_sources()")


def new_source(database: Database, name: str) -> State:
    return State(
        database.value("insert into {schema}.source default values returning source_id"), name
    )


def save(database: Database, old: State | None, new: State) -> Record:
    """Store `new` if it differs from `old`, and describe the change."""
    if new != old:
        values = asdict(new)
        del values["version_id"], values["is_claim"], values["is_outdated"], values["is_changed"]
        database.insert("source_version", values)
    change = {"source": new.name, "change": _change(old, new), "renamed_from": None}
    if old and old.name != new.name:
        change["renamed_from"] = old.name
    counts = dict.fromkeys(_COUNTS)
    if new.is_present:
        counts = database.rows(
            "select {columns} from {schema}.revisions where revision_id = %s",
            [new.revision_id],
            columns=identifiers(counts),
        )[0]
        if old and old.revision_id == new.revision_id:
            counts |= {"unchanged": counts["slides"], "moved": 0, "new": 0, "gone": 0}
    return change | counts | {"blank_slides": _blank_slides(database, new), "unread": []}


def unless_anothers(database: Database, store: Callable[[], Record]) -> Record | None:
    """Store a change, or nothing if it is to a source that this role may not revise."""
    if is_trusted(database):
        return store()
    try:
        with database.transaction():
            return store()
    except Refused as error:
        if error.rule != NOT_ITS_OWN:
            raise
        return None


def kept(name: str) -> Record:
    """Describes a change that was found and not stored."""
    empty = dict.fromkeys(("renamed_from", *_COUNTS))
    return {"source": name, "change": KEPT, **empty, "blank_slides": [], "unread": []}


def remove(database: Database, state: State) -> Record:
    """For a source whose file or rows have gone."""
    gone = replace(state, revision_id=None)
    return unless_anothers(database, lambda: save(database, state, gone)) or kept(state.name)


def _change(old: State | None, new: State) -> str:
    if not new.is_present:
        return "removed"
    if old is None or not old.is_present:
        return "added"
    if old.revision_id != new.revision_id:
        return "revised"
    if old.name != new.name:
        return "renamed"
    labels = ("lineage", "numbering", "superseded_by")
    return "updated" if any(getattr(old, at) != getattr(new, at) for at in labels) else "unchanged"


def _blank_slides(database: Database, state: State) -> list[int]:
    blank: list[int] = database.value(
        """select array(select slide::integer
                        from {schema}.slide join {schema}.slide_text using (text_id)
                        where revision_id = %s and wording = sha256('') order by slide)""",
        [state.revision_id],
    )
    return blank


def map_whole(database: Database, name: str, options: Options) -> None:
    """Put a source in the layer that came with it, unless it already has that very row."""
    if options.layer is None:
        return
    mapped = database.rows(
        """select layer, slide_from is null as is_whole, decided_by from {schema}.standing_mappings
           where source = %s order by seq desc limit 1""",
        [name],
    )
    is_human = (options.by or "").startswith("human:")
    is_same = mapped and mapped[0]["is_whole"] and mapped[0]["layer"] == options.layer
    if is_same and (mapped[0]["decided_by"] == "human" or not is_human):
        return
    # With no actor named it is the command's rule, never a human's word.
    decider = {"by": options.by} if options.by else {"decided_by": "rule"}
    row = {"source": name, "layer": options.layer, "note": "given with the source"}
    database.insert("layer_map", row | decider)


def report_similar(database: Database, changes: Sequence[Record]) -> None:
    """Point out a new name that looks like later material of a known source."""
    added = [change["source"] for change in changes if change["change"] == "added"]
    if not added:
        return
    # A new name beside a source that was just revised is that source's backup.
    revised = [change["source"] for change in changes if change["change"] == "revised"]
    for pair in database.rows(
        """select distinct on (source) * from {schema}.similar_sources
           where source = any(%(added)s) and (similar_to <> all(%(added)s) or similar_to < source)
               and similar_to <> all(%(revised)s::text[])
           order by source, shared_slides desc, similar_to desc""",
        {"added": added, "revised": revised},
    ):
        notices.warning(
            f"{pair['shared_slides']} of the {pair['slides']} slides of {pair['source']} are also"
            f" in {pair['similar_to']}. If it replaces that source, link them:\n"
            f"  groundbook sources supersede {quote(pair['similar_to'])} {quote(pair['source'])}"
        )


def supersede(database: Database, old: str, new: str) -> Record:
    with database.transaction():
        lock(database)
        earlier, later = require(database, old), require(database, new)
        if not later.is_present:
            raise BadInput(f"{later.name} was deleted, so it cannot replace {earlier.name}.")
        save(database, earlier, replace(earlier, superseded_by=later.source_id))
    return {"source": earlier.name, "superseded_by": later.name}


def reinstate(database: Database, name: str) -> Record:
    with database.transaction():
        lock(database)
        state = require(database, name)
        save(database, state, replace(state, superseded_by=None))
    return {"source": state.name, "superseded_by": None}
