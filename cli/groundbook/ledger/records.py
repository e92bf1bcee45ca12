"""Storing rows of any kind, and reading any public view or table."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from groundbook.database.session import Record
from groundbook.database.thresholds import limit
from groundbook.ledger.connection import Connection, PathLike
from groundbook.records import views

if TYPE_CHECKING:
    import pandas


class RecordCalls(Connection):
    def add(self, kind: str, /, **fields: object) -> Record:
        """Store one row of a kind, and return it as stored."""
        from groundbook.ledger.registry import kind_named
        from groundbook.records import store

        return store.add(self.database, kind_named(kind), fields, self.settings.by)

    def add_typed(self, kind: str, typed: Mapping[str, str | Sequence[str] | None]) -> Record:
        """`add`, from options as they were typed. Each text for a list may hold several items."""
        from groundbook.ledger.registry import kind_named

        return self.add(kind, **kind_named(kind).from_options(typed))

    def load(self, kind: str, *paths: PathLike, skip_refused: PathLike | None = None) -> Record:
        """Store the rows of files, and return how many were loaded, skipped and refused."""
        from groundbook.ledger.registry import kind_named
        from groundbook.records import store

        out = None if skip_refused is None else Path(skip_refused)
        return store.load(
            self.database, kind_named(kind), list(map(Path, paths)), self.settings.by, out
        )

    def views(self) -> list[Record]:
        """The public views and tables, each with its description and its subject."""
        from groundbook.records.subjects import of_relations

        subjects = of_relations()
        listed = views.public_relations(self.database)
        return [row | {"subject": subjects.get(row["name"], "other")} for row in listed]

    def columns(self, view: str) -> list[str]:
        """The names of the columns of a public view or table."""
        return list(views.columns_of(self.database, view))

    def show(self, view: str, /, **filters: object) -> list[Record]:
        """The rows of a public view or table whose columns equal `filters`."""
        return views.select(self.database, view, filters)

    def select(
        self,
        view: str,
        where: Mapping[str, object] | None = None,
        *,
        columns: Sequence[str] = (),
        limit: int | None = None,
    ) -> list[Record]:
        """`show`, with only these `columns`, and only the first `limit` rows."""
        return views.select(self.database, view, where or {}, limit, columns)

    def frame(self, view: str, /, **filters: object) -> "pandas.DataFrame":
        """`show`, as a pandas frame."""
        import pandas

        return pandas.DataFrame(self.show(view, **filters), columns=self.columns(view))

    def limit(self, name: str) -> int:
        """The row of table `thresholds` of this name, as a whole number."""
        return limit(self.database, name)
