"""Telling a log's shape from its records, and handing them to that shape's reader."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain

from groundbook.errors import BadInput
from groundbook.readers.logs import exchanges, langfuse, otel, promptfoo, table
from groundbook.readers.logs.entry import Entry
from groundbook.readers.logs.names import OWN
from groundbook.readers.logs.payloads import Json, fields
from groundbook.readers.rows import Row
from groundbook.readers.rows.row import object_row

Reader = Callable[[Iterator[Row]], Iterator[Entry]]
HEADERS = (*table.HEADERS, *langfuse.HEADERS)
_READERS: dict[str, Reader] = {
    "ragas": table.entries,
    "table": table.entries,
    "promptfoo": promptfoo.entries,
    "langfuse": langfuse.entries,
    "anthropic": exchanges.entries,
    "openai": exchanges.entries,
    "otel": otel.entries,
}
# A page of an API's list, or a file with a few words about itself beside its records.
_LISTS = ("data", "traces", "samples", "results", "runs", "rows", "items")


def shapes_of(record: Mapping[str, Json]) -> list[str]:
    """Every shape that the record fits."""
    tools = {"promptfoo": promptfoo, "langfuse": langfuse, "otel": otel}
    found = [name for name, tool in tools.items() if tool.fits(record)]
    is_table = table.fits(record)
    # With an input, a table's row looks like a request that is no one vendor's.
    if not found and not (len(vendors := exchanges.vendors(record)) > 1 and is_table):
        found += vendors
    if is_table and ("answer" in record or "userinput" in record or not found):
        found += ["ragas", "table"]
    if "answer" in record and ("retrieved" in record or not found):
        found.insert(0, OWN)
    return found


def recognised(
    row: Row, shape: str | None, *, is_sheet: bool
) -> Iterator[tuple[Reader | None, Row]]:
    """The row, or those that it lists, each with its reader; None for a run of our own shape."""
    record = fields(row.values)
    found = shapes_of(record)
    lists = (record[name] for name in _LISTS if isinstance(record.get(name), list))
    if not found and (listed := next(lists, None)) is not None:
        for number, item in enumerate(listed, 1):
            inner = object_row(f"{row.where}, item {number}", _pairs(item, row.where))
            yield from recognised(inner, shape, is_sheet=False)
        return
    if shape is not None:
        if found and shape not in found and _READERS[shape] is not table.entries:
            raise BadInput(
                f"{row.where}: this is not {shape}'s shape, but {found[0]}'s. Leave --from out."
            )
        yield _READERS[shape], row
        return
    if is_sheet and found in ([], [OWN]):
        found = ["table"]
    readers = {_READERS.get(name) for name in found}
    if len(readers) > 1:
        raise BadInput(
            f"{row.where}: this fits several shapes: {', '.join(found)}. Choose one with --from."
        )
    if not readers and record.keys().isdisjoint(("runid", "question", "retrieved", "read")):
        raise BadInput(
            f"{row.where}: the field answer is missing, and the fields"
            f" {', '.join(list(row.values)[:8])} fit no other shape either. Known shapes:"
            f" {', '.join(_READERS)}. If it is one of these, say which with --from."
        )
    yield next(iter(readers), None), row


def _pairs(item: Json, where: str) -> Iterable[tuple[str, Json]]:
    if not isinstance(item, Mapping):
        raise BadInput(f'{where}: a row must be an object. Write {{"field": "value"}}.')
    return item.items()


def read(reader: Reader, rows: Iterator[Row]) -> Iterator[Entry]:
    opening = next(rows)
    is_empty = True
    try:
        for entry in reader(chain([opening], rows)):
            is_empty = False
            yield entry
    except RecursionError:
        raise BadInput(f"{opening.where}: a value is nested too deeply. Check the log.") from None
    if is_empty:
        raise BadInput(
            f"{opening.where}: no answer was found from here on, so there is nothing to check."
            " Export the model's output too."
        )
