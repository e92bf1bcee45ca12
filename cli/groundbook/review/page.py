"""A work's page, as Markdown in the manuscript's language."""

import re
from collections.abc import Iterable, Sequence

from groundbook.database.session import Record
from groundbook.locale import _, label, pgettext, speaking

# What Markdown or Obsidian would read as a link, a tag, an embed, HTML, a comment or emphasis.
_MARKUP = re.compile(r"[\\`*\[\]<>|$~]|(?<!\w)[#_]|_(?!\w)|&(?=#?\w+;)|%(?=%)|=(?==)|:(?=//)")


def plain(value: object) -> str:
    """Text that stays text, on one line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))


def markdown(report: Record) -> str:
    with speaking(report["language"]):
        return _page(report)


def _page(report: Record) -> str:
    def word(code: str) -> str:
        return label("work", code)

    none = _("None.")

    def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
        lines = [header, ["---"] * len(header), *rows]
        return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines) if lines[2:] else ""

    def lens(row: Record) -> str:
        return f"{plain(row['name'])} ({plain(row['lens_id'])})"

    def votes(row: Record) -> str:
        return f"{row['yes_votes'] or 0}–{row['no_votes'] or 0}"

    def verdict(row: Record) -> list[str]:
        remarks = {"miss": row["is_miss"], "unsettled": not row["is_settled"]}
        remarks["awaits_adoption"] = not row["is_in_use"]
        remarks["unsettled"] &= not row["awaits"]
        said = [word(name) for name, holds in remarks.items() if holds]
        answer = word(row["answer"] or row["proposed_answer"] or "undecided")
        if row["awaits"]:
            who, earlier = plain(", ".join(row["awaits"])), row["earlier_answer"] or "undecided"
            said.append(_("awaits {who}, who earlier said {answer}", who=who, answer=word(earlier)))
            answer += "?" * bool(row["proposed_answer"])
        judge = word(row["judge_kind"]) if row["judge_kind"] else ""
        return [lens(row), answer, votes(row), judge, ", ".join(said)]

    def meeting(sheet: Record) -> str:
        found = {row["finding_id"]: plain(row["text"]) for row in sheet["findings"]}

        def outcome(row: Record) -> list[str]:
            labels = [row["label"], word(row["kind"] or "flaw"), word(row["scale"])]
            predicted = f"{' · '.join(labels)}: {plain(row['text'])}" if row["kind"] else ""
            late = f" ({word('unsealed')})" * (row["sealed"] is False)
            findings = " / ".join(found[each] for each in row["finding_ids"])
            return [predicted, word(row["outcome"]) + late, findings]

        when = f"{sheet['held_at'].astimezone():%Y-%m-%d %H:%M}"
        rows = map(outcome, [*sheet["predictions"], *sheet["missed"]])
        body = table((_("Prediction"), _("Outcome"), _("Findings")), rows) or none
        heading = _("Meeting {meeting}", meeting=plain(sheet["meeting_id"]))
        return f"## {heading}, {when}\n\n{body}"

    def diagnosis(row: Record) -> str:
        labels = [word(row["kind"]), word(row["scale"]), row["location"], row["lens_id"]]
        quotation = f" “{plain(row['quotation'])}”" if row["quotation"] else ""
        heading = " · ".join(map(plain, filter(None, labels)))
        return f"- **{heading}**: {plain(row['text'])}{quotation}"

    def counted(row: Record, name: str) -> str:
        change = row[f"{name}_change"]
        return str(row[name]) + ("" if change is None else f" ({change:+})")

    facts = {
        _("Series"): report["series"],
        _("Author"): report["author"],
        _("Scenes"): report["scenes"],
    }
    facts[_("Misses")] = f"{report['misses']} / {report['lenses']}"
    if report["rubric_id"]:
        facts[_("Result")] = f"{word(report['result'])} ({report['rubric_id']})"
    listed = [f"- {name}: {plain(value)}" for name, value in facts.items() if value]
    for control in report["controls"]:
        caught = {True: "caught", False: "not_caught", None: "undecided"}[control["is_caught"]]
        said = _("Control: {caught}, Misses {misses} / {lenses}", **control, caught=word(caught))
        listed.append(f"- {said}")
    characters = table(
        (_("Character"), _("Lines"), _("Words")),
        (
            [plain(row["character"]), counted(row, "lines"), counted(row, "words")]
            for row in report["characters"]
        ),
    )
    if characters and (first := report["characters"][0])["previous_work_id"]:
        work, revision = plain(first["previous_work_id"]), first["previous_revision"]
        since = _("Changes are since: {work}, revision {revision}", work=work, revision=revision)
        characters += f"\n\n{since}"
    split = (f"- {lens(row)}: {votes(row)}" for row in report["verdicts"] if row["is_split"])
    sections = {
        _("Diagnoses"): "\n".join(map(diagnosis, report["diagnoses"])),
        _("Lenses"): table(
            (_("Lens"), pgettext("work", "Answer"), _("Yes–no"), _("Judge"), _("Remark")),
            map(verdict, report["verdicts"]),
        ),
        _("Characters"): characters,
        _("Split lenses"): "\n".join(split),
    }
    blocks = [f"# {plain(report['title'] or report['work_id'])}", "\n".join(listed)]
    blocks += [f"## {name}\n\n{body or none}" for name, body in sections.items()]
    blocks += map(meeting, report["meetings"])
    return "\n\n".join(blocks) + "\n"
