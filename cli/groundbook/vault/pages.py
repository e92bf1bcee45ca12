"""The notes that an inbox run writes."""

from collections.abc import Sequence
from datetime import date

from groundbook.database.session import Record
from groundbook.vault import front_matter
from groundbook.vault.conventions import NoteKind
from groundbook.vault.escaping import code, inert
from groundbook.vault.folder import shown, stem
from groundbook.vault.intake import Item
from groundbook.vault.links import link_to
from groundbook.vault.note import Note
from groundbook.vault.site import Site
from groundbook.vault.summaries import EXTRACTOR, Summary
from groundbook.vault.wording import said, spelling

_OUTCOMES = {"filed": "Filed", "set_aside": "Set aside", "left": "Left in the inbox"}


def blank(site: Site, kind: NoteKind, path: str, own: Record, original: str | None = None) -> Note:
    """A note with Groundbook's fields and the vault's. Where both have one, the vault's holds."""
    theirs = site.fields(kind, stem(path), original)
    rest = {name: value for name, value in own.items() if theirs.get(name) in (None, "")}
    return Note(path, front_matter.written(theirs | rest))


def _page(opening: Note, sections: Sequence[tuple[str, Sequence[str]]]) -> Note:
    body = "".join(f"\n## {heading}\n\n" + "\n".join(lines) + "\n" for heading, lines in sections)
    return Note(opening.path, opening.raw + body)


def _both(item: Item, origin: str) -> str:
    """An original cannot be given a link, so this is the way from it to its note."""
    return f"{link_to(item.kept_as, origin, with_suffix=True)} ↔ {link_to(item.note, origin)}"


def _ranges(numbers: Sequence[int]) -> str:
    """1-3, 7"""
    spans: list[list[int]] = []
    for number in numbers:
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in spans)


def appended(note: Note, lines: Sequence[str], heading: str | None = None) -> Note:
    """Lines at the end, under `heading` unless that is the last one already."""
    text = note.text + "\n" * (note.text[-1:] not in ("", "\n"))
    if heading and [at.text for at in note.headings[-1:]] != [heading]:
        text += f"\n## {heading}\n\n"
    return note.with_text(text + "".join(f"{line}\n" for line in lines))


def source_note(
    site: Site, item: Item, summary: Summary, source: str, others: dict[str, list[str]]
) -> Note:
    """Apart from the summary it has only headings and a list of sources, so it passes `check`."""
    language, is_extracted = item.language, summary.by == EXTRACTOR
    fields = {
        "type": "source",
        "title": stem(item.note),
        "original": shown(item.kept_as),
        "sha256": item.sha256,
        "received_as": shown(item.file),
        "kind": item.kind,
        "language": language,
        "pages": item.pages,
        "pages_read": _ranges(summary.pages_read),
        "summary": "extracted" if is_extracted else "model",
        "summary_by": summary.by,
        "created": date.today(),
    }
    label = said(
        "Extracted sentences, no model" if is_extracted else "Written by a model", language
    )
    heading = spelling(site.contract.headings("source")[0], language)
    references = [
        f"- {said(role, language)}: {link_to(path, item.note, with_suffix=path == item.kept_as)}"
        for role, paths in {"Original": [item.kept_as], **others}.items()
        for path in paths
    ]
    summarised = (heading, [f"### {label}", "", summary.cited(source)])
    opening = blank(site, "source", item.note, fields, item.kept_as)
    return _page(opening, [summarised, (said("Sources", language), references)])


def log(site: Site, path: str, items: Sequence[Item], language: str) -> Note:
    contract, by, lines = site.contract, site.by, []
    for item in items:
        what = f"- {said(_OUTCOMES[item.outcome], language)}: {code(shown(item.file))}"
        if item.outcome == "filed":
            lines.append(f"{what} → {_both(item, path)}")
        else:
            # Not a link: whoever tidies the file away must not break the log.
            place = f" → {code(shown(item.kept_as))}" if item.kept_as else ""
            lines.append(f"{what}{place}. {item.reason}: {inert(shown(item.detail or ''))}")
    fields = {"type": "log", "created": date.today(), **({"by": by} if by else {})}
    result = spelling(contract.headings("log")[0], language)
    sections = [(said("Goal", language), [inert(contract.goal)]), (result, lines)]
    return _page(blank(site, "log", path, fields), sections)


def inventory(site: Site, path: str, old: Note | None, filed: Sequence[Item]) -> Note:
    lines = [
        f"- {_both(item, path)}"
        f" · {item.kind}, {item.pages} p., {date.today()}, `{(item.sha256 or '')[:12]}`"
        for item in filed
    ]
    return appended(
        old or appended(blank(site, "inventory", path, {"type": "inventory"}), [""]), lines
    )


def receipt(site: Site, path: str, row: Record, action_id: int, language: str) -> Note:
    fields = {"type": "receipt", "receipt_id": row["receipt_id"], "action_id": action_id}
    fields |= {"outcome": row["outcome"], "created": date.today()}
    trace = [
        f"{number}. {step['step']}: {inert(step['detail'])}"
        for number, step in enumerate(row["trace"], 1)
    ]
    proof = [f"- {each['of']}: {code(each['path'])} `{each['sha256']}`" for each in row["proof"]]
    verdict = []
    for result in row["verdict"]:
        verdict.append(f"- **{result['verdict']}** {result['criterion']}: {result['formula']}")
        verdict += [
            f"  - {code(offender['path'])}: {inert(offender['detail'])}"
            for offender in result["offenders"]
        ]
    parts = {"What failed": "failed", "Smallest fix": "cure", "Re-check": "now"}
    repairs = [
        f"{'  ' * (name != 'failed')}- {said(phrase, language)}: {inert(repair[name])}"
        for repair in row["repairs"]
        for phrase, name in parts.items()
    ] or [said("Nothing needed repair.", language)]
    sections = {"Trace": trace, "Proof": proof, "Verdict": verdict, "Repair": repairs}
    return _page(blank(site, "receipt", path, fields), list(sections.items()))
