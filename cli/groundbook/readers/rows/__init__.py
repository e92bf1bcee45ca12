"""Rows from CSV, TSV, XLSX, JSON, JSONL and YAML, each with the place where it stands."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import BinaryIO

from groundbook.errors import BadInput
from groundbook.readers.rows.json_files import json_rows
from groundbook.readers.rows.row import Row
from groundbook.readers.text import open_file, read_bytes, read_text, unfenced

__all__ = ["Row", "read_json_rows", "read_rows"]


def read_rows(path: Path, fields: Collection[str]) -> Iterator[Row]:
    """`fields` are the known column names. They locate the header; other columns come too."""
    match path.suffix.lower():
        case ".json" | ".jsonl" | ".ndjson":
            with open_file(path) as stream:
                yield from json_rows(stream, str(path), fields)
        case ".csv" | ".tsv":
            from groundbook.readers.rows.csv_files import csv_rows

            yield from csv_rows(read_text(path), path, fields)
        case ".xlsx":
            from groundbook.readers.rows.xlsx_files import xlsx_rows

            yield from xlsx_rows(read_bytes(path), path, fields)
        case ".yaml" | ".yml":
            from groundbook.readers.rows.yaml_files import yaml_rows

            yield from yaml_rows(unfenced(read_text(path)), path, fields)
        case _:
            # A folder or a mistyped name is better told as that than as a wrong type.
            with open_file(path):
                raise BadInput(
                    f"{path}: rows cannot be read from this type of file. Save it as .csv, .tsv, "
                    ".xlsx, .json, .jsonl or .yaml."
                )


def read_json_rows(stream: BinaryIO, name: str, fields: Collection[str] = ()) -> Iterator[Row]:
    """JSON or JSONL from an open stream, such as standard input."""
    return json_rows(stream, name, fields)
