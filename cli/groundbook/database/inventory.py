"""What stands in the schema: whether Groundbook made it, and what else is tied to it."""

import re

from groundbook import project
from groundbook.database.session import Database
from groundbook.errors import OutOfReach, Refused
from groundbook.version import __version__

# Its presence says that Groundbook made the schema. Its row says which release built the views.
MARKER = "groundbook_install"
# What the row says from an init's migrations to its end, so that no command uses half a build.
UNFINISHED = "unfinished"
# What groundbook_view calls an inner view that it has set aside.
SET_ASIDE = r"__old\d+$"

_OUTSIDE_DEPENDENTS = """
    with recursive inside (classid, objid) as (
        select classid, objid from pg_depend
        where refclassid = 'pg_namespace'::regclass and refobjid = to_regnamespace(%s)
        union
        select part.classid, part.objid
        from pg_depend as part
        join inside on (part.refclassid, part.refobjid) = (inside.classid, inside.objid)
        where part.deptype in ('a', 'i')
    )
    select distinct coalesce(
        (select pg_describe_object('pg_class'::regclass, ev_class, 0) from pg_rewrite
         where tie.classid = 'pg_rewrite'::regclass and oid = tie.objid),
        pg_describe_object(tie.classid, tie.objid, tie.objsubid)
    ) as name
    from pg_depend as tie
    join inside on (tie.refclassid, tie.refobjid) = (inside.classid, inside.objid)
    where (tie.classid, tie.objid) not in (select classid, objid from inside)
    order by 1
"""
_MEMBERS = """
    select object.type, object.identity, coalesce(relname, proname, typname) as name
    from pg_depend as member
    cross join pg_identify_object(member.classid, member.objid, 0) as object
    left join pg_class on member.classid = 'pg_class'::regclass and pg_class.oid = member.objid
    left join pg_proc on member.classid = 'pg_proc'::regclass and pg_proc.oid = member.objid
    left join pg_type on member.classid = 'pg_type'::regclass and pg_type.oid = member.objid
    where member.refclassid = 'pg_namespace'::regclass and member.refobjid = to_regnamespace(%s)
        and member.deptype = 'n'
        and not exists (
            select from pg_depend as owned
            where (owned.classid, owned.objid, owned.deptype) = (member.classid, member.objid, 'i')
                and owned.refobjid <> member.objid
        )
    order by 2
"""


def revisions() -> list[str]:
    scripts = (project.ROOT / "migrations" / "versions").glob("*.py")
    return sorted(script.name.partition("_")[0] for script in scripts)


def relations(database: Database) -> set[str] | None:
    """The schema's tables, views and functions; None if there is no such schema."""
    names = database.value(
        """select array(select relname::text from pg_class
                        where relnamespace = pg_namespace.oid and relkind in ('r', 'v'))
               || array(select proname::text from pg_proc
                        where pronamespace = pg_namespace.oid)
           from pg_namespace where nspname = %s""",
        [database.schema],
    )
    return None if names is None else set(names)


def is_ready(database: Database) -> bool:
    """Whether the ledger is built for this release. Refuses a foreign or a newer schema."""
    present = relations(database)
    if present is None:
        return False
    if MARKER not in present:
        raise Refused(
            f"Schema {database.schema} exists, and Groundbook did not make it, so it is left"
            " alone. Give the ledger another name with --schema, such as --schema groundbook."
        )
    state = database.rows(
        """select built_by, (select version_num from {schema}.alembic_version) as revision
           from {schema}.groundbook_install"""
    )[0]
    known = revisions()
    if state["revision"] not in (None, *known) or _release(state["built_by"]) > _release():
        raise Refused(
            f"The ledger in schema {database.schema} (revision {state['revision']}) is newer than"
            f" this Groundbook ({__version__}), which leaves it alone. Upgrade Groundbook."
        )
    return (
        state["revision"] == known[-1]
        # Nobody signs a ledger that was built by plain alembic and dbt.
        and state["built_by"] in (None, __version__)
        and project.model_names() | project.seed_names() <= present
    )


def is_anothers(database: Database) -> bool:
    query = "select not pg_has_role(nspowner, 'usage') from pg_namespace where nspname = %s"
    return bool(database.value(query, [database.schema]))


def needs_init(database: Database) -> OutOfReach:
    return OutOfReach(
        f"Schema {database.schema} of this database holds no ledger that is built for this"
        " version. Run groundbook init, with the same --db and --schema."
    )


def require_migrated(database: Database) -> None:
    """dbt would make the schema itself, and build in anyone's."""
    if not is_ready(database) and relations(database) is None:
        raise needs_init(database)


def _release(version: str | None = __version__) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version or "")]


def refuse_if_entangled(database: Database, action: str) -> None:
    """Refuse `action` if it would take along something that is not Groundbook's."""
    paths = (project.ROOT / "migrations" / "versions").glob("*.up.sql")
    scripts = "\n".join(path.read_text("utf-8") for path in paths)
    created = r"(?m)^create (?:table|function|procedure|domain|sequence|type) (\w+)"
    ours = set(re.findall(created, scripts))
    for names in re.findall(r"(?m)^call set_aside\('view', '\{(.*)\}'", scripts):
        ours |= set(names.split(", "))  # A ledger that was never upgraded still has these.
    ours |= project.model_names() | project.seed_names() | {MARKER, "alembic_version"}
    schema = [f'"{database.schema}"']
    foreign = [
        f"{member['type']} {member['identity']} is in the schema, and is not Groundbook's"
        for member in database.rows(_MEMBERS, schema)
        if re.sub(SET_ASIDE, "", member["name"] or "") not in ours
    ]
    foreign += [
        f"{row['name']} depends on it" for row in database.rows(_OUTSIDE_DEPENDENTS, schema)
    ]
    if foreign:
        listed = "".join(f"\n  {line}" for line in foreign)
        raise Refused(
            f"Schema {database.schema} is left as it is, since {action} would take more with it:"
            f"{listed}\nMove or drop these first."
        )
