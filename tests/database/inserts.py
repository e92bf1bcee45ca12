"""Rows for whichever tables a role may write, made up from the catalogue and what is stored."""

import json
import re
from collections import Counter, defaultdict

import psycopg
from psycopg import sql

_TRIES = 20
_COLUMNS = """
    select relname::text as relation, attname::text as name,
        format_type(atttypid, null) as type, typcategory::text as category,
        atthasdef or not attnotnull as is_optional,
        has_column_privilege(attrelid, attnum, 'insert') and attgenerated = '' and attidentity = ''
            as is_writable,
        (select string_agg(pg_get_constraintdef(oid), ' ') from pg_constraint
         where contype = 'c'
             and (conrelid = attrelid and conkey = array[attnum] or contypid = atttypid)
        ) as checks
    from pg_attribute join pg_class on pg_class.oid = attrelid
    join pg_type on pg_type.oid = atttypid
    where relnamespace = (select relnamespace from pg_class where oid = 'run'::regclass)
        and relkind = 'r' and attnum > 0 and not attisdropped
        and has_any_column_privilege(attrelid, 'insert')
    order by relname, attnum"""
_STAMPS = {"seq", "recorded_at", "recorded_by"}
_BY_TYPE = {
    "actor": ["agent:eager", "agent:other", "rule:eager", "human:kim"],
    "boolean": [True, False],
    "jsonb": [[], [], {}, [{"verdict": "pass"}], [1, None, {"verdict": "fail"}]],
    "bytea": ["\\x00", "new.md"],
    "hex_sha256": ["0" * 64],
}
_BY_CATEGORY = {
    "N": [0, 1, 1, 2, 3, 2**31 - 1],
    "D": ["2020-01-01", "2999-01-01", "0001-01-01", "20000-01-01"],
    "A": [["r"], ["uncited"], []],
    "S": ["One [deck:1].", "소금", "new.md", "(a[", "{{7*7}}<b>", "a\x1b\nb"],
}


class Inserts:
    """`planted` are further values to try, by the column's name."""

    def __init__(self, role, planted):
        self._connection, self._planted = role.connection, planted
        self._columns = defaultdict(list)
        for column in role(_COLUMNS):
            self._columns[column["relation"]] += [column] * column["is_writable"]
        self.tables = list(self._columns)
        self._rows, self.accepted = [], Counter()
        for table in [*self.tables, "revision", "slide"]:
            self.remember(table)

    def remember(self, table):
        query = sql.SQL("select to_jsonb(t) from {} as t order by seq").format(
            sql.Identifier(table)
        )
        self._rows += [found["to_jsonb"] for found in self._connection.execute(query)]

    def insert(self, table, random):
        """Tries rows until the ledger takes one, as an eager agent would."""
        for row in self._rows_for(table, random):
            names = sql.SQL(", ").join(map(sql.Identifier, row))
            given = "({names}) select {names} from jsonb_populate_record(null::{table}, %s)"
            values = given if row else "default values"
            statement = sql.SQL(f"insert into {{table}} as t {values} returning to_jsonb(t)")
            statement = statement.format(table=sql.Identifier(table), names=names)
            try:
                with self._connection.transaction():
                    stored = self._connection.execute(statement, [json.dumps(row)] if row else None)
                    self._rows += [found["to_jsonb"] for found in stored]
            except (psycopg.IntegrityError, psycopg.DataError):
                continue
            self.accepted[table] += 1
            return row
        return None

    def _rows_for(self, table, random):
        """Mostly what stored rows have under the same names, so that the keys lead somewhere."""
        names = {column["name"] for column in self._columns[table]} - _STAMPS
        related = [row for row in self._rows if names & row.keys() - {"by"}] or [{}]
        # Newer rows are likelier: they are the agent's own, to which it may add parts.
        weights = [
            place * (1 + len(names & row.keys())) ** 2 for place, row in enumerate(related, 1)
        ]
        for _ in range(_TRIES):
            borrowed = {}
            for row in random.choices(related, weights, k=random.randint(1, 3)):
                borrowed |= row
            yield self._row(self._columns[table], borrowed, random)

    def _row(self, columns, borrowed, random):
        row = {}
        for column in columns:
            name = column["name"]
            if name in borrowed and random.random() < 0.7:
                row[name] = borrowed[name]
            elif not column["is_optional"] or random.random() < 0.4:
                row[name] = self._made_up(column, random)
        return row

    def _made_up(self, column, random):
        listed = re.findall(r"'([a-z_]+)'::text", column["checks"] or "")
        plain = _BY_TYPE.get(column["type"]) or _BY_CATEGORY[column["category"]]
        if column["type"] in ("label", "text", "prose", "vault_path"):
            plain = [*plain, *[f"name{random.randrange(1000)}"] * 4]
        planted = self._planted.get(column["name"])
        return random.choice(planted if planted and random.random() < 0.7 else listed or plain)
