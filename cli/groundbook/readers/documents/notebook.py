"""Jupyter notebooks: by heading section, or by slide where the cells make a slide show."""

import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.documents import html, markdown
from groundbook.readers.documents.slide import Reading, Unread, first_line
from groundbook.readers.rows.json_files import depth_of

_COLOUR = re.compile(r"\x1b\[[0-9;]*+[A-Za-z]")
_NEW_SLIDE = ("slide", "subslide")


def read(path: Path, text: str) -> list[Reading]:
    where = str(path)
    if not text.strip():
        return []
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of cells with no id, which matter to no reader
            notebook = nbformat.convert(nbformat.reader.reads(text), 4)
        limits.NESTING.check(depth_of(notebook), where)
        return _slides(notebook.cells, where)
    except RecursionError:
        raise limits.NESTING.refusal(where) from None
    except (ValueError, TypeError, AttributeError, KeyError, nbformat.ValidationError) as error:
        raise BadInput(
            f"{where} is damaged, or not a Jupyter notebook. Open it and save it again."
        ) from error


def _slides(cells: list[Any], where: str) -> list[Reading]:
    roles = [cell.get("metadata", {}).get("slideshow", {}).get("slide_type") for cell in cells]
    is_show = any(role in _NEW_SLIDE for role in roles)
    groups: list[list[Reading]] = [[]]
    for cell, role in zip(cells, roles, strict=True):
        if is_show and role == "skip":
            continue
        if role in _NEW_SLIDE:
            groups.append([])
        for part in _parts(cell, where):
            if part.title is not None and not is_show:
                groups.append([])
            groups[-1].append(part)
    slides = [markdown.joined(group) for group in groups]
    slides = slides if slides[0].text.strip() else slides[1:]
    return [slide._replace(title=slide.title or first_line(slide.text)) for slide in slides]


def _parts(cell: Any, where: str) -> Iterator[Reading]:
    """Only a part that begins with a heading has a title."""
    if cell["cell_type"] == "markdown":
        yield from markdown.sections(cell["source"], where)
        return
    yield Reading(None, cell["source"])
    for output in cell.get("outputs", ()):
        yield _output(output, where)._replace(title=None)


def _output(output: Any, where: str) -> Reading:
    """Of the forms in which a result is kept, the one that Jupyter shows."""
    if output["output_type"] == "stream":
        # A progress bar writes its line over and over, and only the last is seen.
        lines = (line.rstrip("\r").rpartition("\r")[2] for line in output["text"].split("\n"))
        return Reading(None, _COLOUR.sub("", "\n".join(lines)))
    if output["output_type"] == "error":
        return Reading(None, _COLOUR.sub("", f"{output['ename']}: {output['evalue']}"))
    forms = output.get("data", {})
    if "text/html" in forms:
        shown = html.fragment(forms["text/html"], where)
        return shown if shown.text or shown.unread else Reading(None, "", [Unread.OBJECT])
    if "text/markdown" in forms:
        return markdown.joined(markdown.sections(forms["text/markdown"], where))
    if "text/latex" in forms:
        return Reading(None, forms["text/latex"])
    if any(form.startswith("image/") for form in forms):
        return Reading(None, "", [Unread.PICTURE])
    if any(form.startswith("application/vnd.") for form in forms):
        return Reading(None, "", [Unread.OBJECT])
    return Reading(None, _COLOUR.sub("", forms.get("text/plain", "")))
