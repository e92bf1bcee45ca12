"""The rights of Postgres roles in the schema. What a role may say is for the triggers to judge."""

import hashlib
import re

from psycopg import sql

from groundbook.database import grants
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput

_LONGEST_ROLE_BYTES = 63

# Each right as the middle of a GRANT. Ids and stamps are left out of the columns to insert, but
# for a table that has nothing else: inserting takes a right on at least one column.
_RIGHTS = """
    with relations as (
        select oid, format('%%I.%%I', %(schema)s::text, relname) as name, relname
        from pg_class where relnamespace = to_regnamespace(quote_ident(%(schema)s))
    )
    select 'select on ' || string_agg(name, ', ') as what from relations
    where relname = any(%(select)s) or obj_description(oid, 'pg_class') <> ''
    union all
    select format('insert (%%s) on %%s', coalesce(
        string_agg(quote_ident(attname), ', ') filter (where attidentity = ''),
        min(quote_ident(attname))
    ), name)
    from relations join pg_attribute on attrelid = oid and attnum > 0 and not attisdropped
    where relname = any(%(insert)s)
        and attname not in ('seq', 'recorded_at', 'recorded_by', 'quotes_a_table')
    group by name
    union all
    select 'usage on sequence ' || name from relations
    where relname = 'fact_order' and cardinality(%(insert)s::text[]) > 0
    union all
    select 'execute on routine ' || oid::regprocedure from pg_proc
    where pronamespace = to_regnamespace(quote_ident(%(schema)s)) and proname = any(%(execute)s)
"""


def grant(database: Database, role: str, kind: str, actor: str | None) -> Record:
    """Bind a role, in place of any earlier binding, and return the binding."""
    if actor is not None and not re.match("(human|agent|rule|cron):", actor):
        actor = f"{'human' if kind == 'human' else 'agent'}:{actor}"
    with database.transaction():
        revoke(database, role)
        binding = database.rows(
            "insert into {schema}.role_binding values (%s, %s, normalize(%s)) returning *",
            [role, kind, actor],
        )[0]
        renew(database)
    return binding


def revoke(database: Database, role: str) -> Record:
    with database.transaction():
        database.lock("role_binding")
        is_owner = database.value(
            """select pg_has_role(pg_roles.oid, nspowner, 'member') from pg_roles, pg_namespace
               where rolname = %s and nspname = %s""",
            [role, database.schema],
        )
        if is_owner is None:
            raise BadInput(f"There is no role {role!r}. Have it created in Postgres first.")
        if is_owner:
            raise BadInput(
                f"{role} is a superuser or owns the ledger, so nothing binds it. Use another role."
            )
        database.rows("delete from {schema}.role_binding where role = %s", [role])
        _revoke_all(database, role)
    return {"role": role}


def _revoke_all(database: Database, role: str) -> None:
    database.rows(
        """revoke all on all tables in schema {schema} from {role};
           revoke all on all sequences in schema {schema} from {role};
           revoke all on all routines in schema {schema} from {role};
           revoke all on schema {schema} from {role}""",
        role=sql.Identifier(role),
    )


def renew(database: Database) -> None:
    """Give every bound role the rights of its kind, and take any that an earlier release gave."""
    with database.transaction():
        database.lock("role_binding")
        # These run as the owner, and anyone who may call one could hang it on a table of their own.
        for routine in database.rows(
            """select oid::regprocedure::text as name from pg_proc
               where pronamespace = to_regnamespace(quote_ident(%s)) and prosecdef
                   and proname <> all(%s)""",
            [database.schema, grants.PUBLIC.split()],
        ):
            database.rows("revoke all on routine {name} from public", name=sql.SQL(routine["name"]))
        for binding in database.rows(
            "select role, kind from {schema}.role_binding join pg_roles on rolname = role"
        ):
            _revoke_all(database, binding["role"])
            _give(database, binding["role"], binding["kind"])


def _give(database: Database, role: str, kind: str) -> None:
    names = {right: grants.granted(kind, right) for right in ("select", "insert", "execute")}
    grantee = sql.Identifier(role)
    database.rows("grant usage on schema {schema} to {role}", role=grantee)
    for right in database.rows(_RIGHTS, {"schema": database.schema, **names}):
        database.rows("grant {what} to {role}", what=sql.SQL(right["what"]), role=grantee)


def agent_login(database: Database, name: str) -> str:
    """A login of the embedded server that is bound to this agent, made if need be."""
    role = actor = f"agent:{name.removeprefix('agent:')}"
    if len(role.encode()) > _LONGEST_ROLE_BYTES:
        role = f"agent:{hashlib.sha256(actor.encode()).hexdigest()[:32]}"
    with database.transaction():
        database.lock("role_binding")
        if not database.rows("select 1 from pg_roles where rolname = %s", [role]):
            database.rows("create role {role} login", role=sql.Identifier(role))
        grant(database, role, "agent", actor)
    return role
