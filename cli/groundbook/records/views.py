"""Reading any public view or table. A relation is public if it has a description."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from psycopg import sql

from groundbook.database.session import Database, Record, identifiers
from groundbook.errors import BadInput
from groundbook.readers.text import clean

_ORDERS_WITHIN = ("position", "slide", "slide_from", "revision", "version")


def public_relations(database: Database) -> list[Record]:
    return database.rows(
        """select relname::text as name, case relkind when 'v' then 'view' else 'table' end as type,
                  obj_description(oid, 'pg_class') as description
           from pg_class
           where relnamespace = to_regnamespace(%s) and relkind in ('r', 'v')
               and obj_description(oid, 'pg_class') <> ''
           order by relkind desc, relname""",
        [f'"{database.schema}"'],
    )


def columns_of(database: Database, name: str) -> dict[str, bool]:
    """Each column of a public relation, and whether it holds a list."""
    known = [relation["name"] for relation in public_relations(database)]
    if name not in known:
        meant = get_close_matches(name, known, n=1)
        hint = f"Did you mean {meant[0]}?" if meant else "groundbook show lists them."
        raise BadInput(f"There is no view or table {name!r}. {hint}")
    columns = database.rows(
        """select attname::text, typcategory = 'A' as is_list
           from pg_attribute join pg_type on pg_type.oid = atttypid
           where attrelid = to_regclass(%s) and attnum > 0 and not attisdropped order by attnum""",
        [f'"{database.schema}"."{name}"'],
    )
    return {column["attname"]: column["is_list"] for column in columns}


def select(
    database: Database,
    name: str,
    filters: Mapping[str, object],
    limit: int | None = None,
    chosen: Sequence[str] = (),
) -> list[Record]:
    """The rows whose columns equal `filters`. A list column matches if it holds the value."""
    columns = columns_of(database, name)
    if unknown := [column for column in (*chosen, *filters) if column not in columns]:
        raise BadInput(f"{name} has no column {unknown[0]!r}. It has: {', '.join(columns)}.")
    conditions: list[sql.Composable] = [sql.SQL("true")]
    params: list[object] = []
    for column, value in filters.items():
        if isinstance(value, list | tuple | set):
            raise BadInput(f"A filter takes one value, and {column} was given several.")
        test = "{} is null" if value is None else "%s = any({})" if columns[column] else "{} = %s"
        conditions.append(sql.SQL(test).format(sql.Identifier(column)))
        if value is not None:
            params.append(clean(value) if isinstance(value, str) else value)
    names = list(columns)
    within = [column for column in _ORDERS_WITHIN if column in columns]
    order = ["seq"] if "seq" in columns else [*names[:2], *within]
    if "position" in order:
        order.remove(names[1])
    # A sentence's id is text, and "10" must not come before "2".
    keys = [f'length("{key}"), "{key}"' if key == "claim_id" else f'"{key}"' for key in order]
    with database.snapshot():
        return database.rows(
            "select {columns} from {schema}.{name} where {conditions} order by {order} limit %s",
            [*params, limit],
            columns=identifiers(chosen or columns),
            name=sql.Identifier(name),
            conditions=sql.SQL(" and ").join(conditions),
            order=sql.SQL(", ".join(keys)),
        )
