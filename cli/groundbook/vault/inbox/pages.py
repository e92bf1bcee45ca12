"""The notes that an inbox run writes."""

from collections.abc import Sequence
from datetime import date

from groundbook.vault.inbox.intake import Item
from groundbook.vault.inbox.summaries import EXTRACTOR, Summary
from groundbook.vault.new_notes import appended, blank, with_sections
from groundbook.vault.notes.escaping import code, inert
from groundbook.vault.notes.folder import shown, stem
from groundbook.vault.notes.links import link_to
from groundbook.vault.notes.note import Note
from groundbook.vault.opened import OpenVault
from groundbook.vault.wording import said, spelling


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


def source_note(
    vault: OpenVault, item: Item, summary: Summary, source: str, others: dict[str, list[str]]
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
    label = said("extracted" if is_extracted else "model", language)
    heading = spelling(vault.contract.headings("source")[0], language)
    references = [
        f"- {said(role, language)}: {link_to(path, item.note, with_suffix=path == item.kept_as)}"
        for role, paths in {"kept_original": [item.kept_as], **others}.items()
        for path in paths
    ]
    summarised = (heading, [f"### {label}", "", summary.cited(source)])
    opening = blank(vault, "source", item.note, fields, item.kept_as)
    return with_sections(opening, [summarised, (said("sources", language), references)])


def log(vault: OpenVault, path: str, items: Sequence[Item], language: str) -> Note:
    contract, by, lines = vault.contract, vault.by, []
    for item in items:
        what = f"- {said(item.outcome, language)}: {code(shown(item.file))}"
        if item.outcome == "filed":
            lines.append(f"{what} → {_both(item, path)}")
        else:
            # Not a link: whoever tidies the file away must not break the log.
            place = f" → {code(shown(item.kept_as))}" if item.kept_as else ""
            lines.append(f"{what}{place}. {item.reason}: {inert(shown(item.detail or ''))}")
    fields = {"type": "log", "created": date.today(), **({"by": by} if by else {})}
    result = spelling(contract.headings("log")[0], language)
    sections = [(said("goal", language), [inert(contract.goal)]), (result, lines)]
    return with_sections(blank(vault, "log", path, fields), sections)


def inventory(vault: OpenVault, path: str, old: Note | None, filed: Sequence[Item]) -> Note:
    lines = [
        f"- {_both(item, path)}"
        f" · {item.kind}, {item.pages} p., {date.today()}, `{(item.sha256 or '')[:12]}`"
        for item in filed
    ]
    return appended(
        old or appended(blank(vault, "inventory", path, {"type": "inventory"}), [""]), lines
    )
