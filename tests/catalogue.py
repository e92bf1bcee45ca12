"""The Korean catalogue, kept in step with the product: python -m tests.catalogue rewrites it.

A new message arrives in groundbook.po with an empty msgstr. Translate it, and run this again.
"""

import csv
import io
import re
from datetime import UTC, datetime

import yaml
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from groundbook import locale, project

PO = locale.FOLDER / "ko" / "LC_MESSAGES" / "groundbook.po"
_PACKAGE = locale.FOLDER.parent


def extract_seed(file, keywords, comment_tags, options):
    """A Babel extractor for the meanings and cures of a seed."""
    for line, row in enumerate(csv.DictReader(io.StringIO(file.read().decode())), 2):
        for column in ("meaning", "cure"):
            yield line, "_", row[column], []


def extract_suite(file, keywords, comment_tags, options):
    """A Babel extractor for the formulas and cures of a suite."""
    for entry in yaml.load(file, yaml.CSafeLoader)["expectations"]:
        for name in ("formula", "cure"):
            if name in entry["meta"]:
                yield 1, "_", entry["meta"][name], []


def _messages():
    """Each as its file, its id and its context."""
    code = [
        path
        for path in sorted(_PACKAGE.rglob("*.py"))
        if re.search(r"from groundbook\.locale import", path.read_text("utf-8"))
    ]
    seeds = [project.ROOT / "seeds" / name for name in ("codes.csv", "ledger_rules.csv")]
    for method, paths in (
        ("python", code),
        ("jinja2.ext:babel_extract", sorted(_PACKAGE.rglob("*.html"))),
        (extract_seed, seeds),
        (extract_suite, sorted(project.ROOT.glob("expectations/*.yml"))),
    ):
        for path in paths:
            found = extract_from_file(method, path, options={"silent": "false"})
            for _, message, _, context in found:
                yield path, message, context
    for kind, labels in locale.english_labels().items():
        for english in labels.values():
            yield locale.FOLDER / "labels.toml", english, kind


def extracted():
    # The date is fixed, so that extracting again changes nothing.
    template = Catalog(creation_date=datetime(2026, 1, 1, tzinfo=UTC))
    for path, message, context in _messages():
        place = path.relative_to(project.ROOT).as_posix()
        template.add(message, locations=[(place, None)], context=context)
    return template


def korean():
    with PO.open("rb") as file:
        return read_po(file, abort_invalid=True)


def untranslated():
    def first(text):
        return text if isinstance(text, str) else text[0]

    return [first(message.id) for message in korean() if not first(message.string)]


def made_from(catalogue):
    """The files that follow from the catalogue. The seed is for analysts' own queries."""
    compiled, seed = io.BytesIO(), io.StringIO()
    write_mo(compiled, catalogue)
    rows = csv.writer(seed, lineterminator="\n")
    rows.writerow(["code", "meaning", "cure"])
    for code, row in project.seed("codes").items():
        rows.writerow([code, *(catalogue[row[name]].string for name in ("meaning", "cure"))])
    return {
        PO.with_suffix(".mo"): compiled.getvalue(),
        project.ROOT / "seeds" / "codes_ko.csv": seed.getvalue().encode(),
    }


def rewrite():
    catalogue = korean()
    catalogue.update(extracted(), no_fuzzy_matching=True)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "95% interval" for one.
    with PO.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)
    for path, content in made_from(korean()).items():
        path.write_bytes(content)


if __name__ == "__main__":
    rewrite()
