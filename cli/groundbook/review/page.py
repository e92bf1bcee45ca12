"""A work's page, as Markdown in the manuscript's language."""

import re
from collections.abc import Iterable, Sequence

from groundbook.database.session import Record

_KOREAN = {
    **{"Series": "시리즈", "Author": "작가", "Scenes": "씬", "Result": "결과", "Control": "대조군"},
    **{"Diagnoses": "진단", "Lenses": "렌즈", "Split lenses": "의견이 갈린 렌즈", "None.": "없음."},
    **{"Lens": "렌즈", "Answer": "답", "Yes–no": "예–아니오", "Judge": "판정", "Remark": "비고"},
    **{"Characters": "인물", "Character": "인물", "Lines": "대사", "Words": "어절"},
    **{"Changes are since": "증감의 기준", "revision": "판", "Misses": "놓친 렌즈"},
    **{"flaw": "문제", "praise": "강점", "withheld": "보류", "episode": "회차", "scene": "씬"},
    **{"yes": "예", "no": "아니오", "undecided": "미정", "miss": "놓침", "unsettled": "미확정"},
    **{"awaits adoption": "채택 대기", "pass": "통과", "fail": "미달", "not_tested": "판정 안 함"},
    **{"human": "사람", "rule": "규칙", "agent": "모델"},
    **{"caught": "걸러 냄", "not caught": "걸러 내지 못함"},
    **{"Meeting": "회의", "Prediction": "예측", "Outcome": "결과", "Findings": "실제 지적"},
    **{"pending": "회의 전", "hit": "적중", "wrong_scale": "규모 빗나감", "unraised": "거론 안 됨"},
    **{"praise_stood": "강점 유지", "overturned_praise": "강점 뒤집힘", "unsealed": "봉인 안 됨"},
    **{"rightly_withheld": "보류 적절", "wrongly_withheld": "보류 잘못", "missed": "예측 못 함"},
    "awaits {who}, who earlier said {answer}": "{who}의 재확인 대기 (이전 답: {answer})",
}
# What Markdown or Obsidian would read as a link, a tag, an embed, HTML, a comment or emphasis.
_MARKUP = re.compile(r"[\\`*\[\]<>|$~]|(?<!\w)[#_]|_(?!\w)|&(?=#?\w+;)|%(?=%)|=(?==)|:(?=//)")


def plain(value: object) -> str:
    """Text that stays text, on one line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))


def markdown(report: Record) -> str:
    def word(english: str) -> str:
        return _KOREAN[english] if report["language"] == "ko" else english.replace("_", " ")

    def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
        lines = [list(map(word, header)), ["---"] * len(header), *rows]
        return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines) if lines[2:] else ""

    def lens(row: Record) -> str:
        return f"{plain(row['name'])} ({plain(row['lens_id'])})"

    def votes(row: Record) -> str:
        return f"{row['yes_votes'] or 0}–{row['no_votes'] or 0}"

    def verdict(row: Record) -> list[str]:
        remarks = {"miss": row["is_miss"], "unsettled": not row["is_settled"]}
        remarks["awaits adoption"] = not row["is_in_use"]
        remarks["unsettled"] &= not row["awaits"]
        said = [word(name) for name, holds in remarks.items() if holds]
        answer = word(row["answer"] or row["proposed_answer"] or "undecided")
        if row["awaits"]:
            who, earlier = plain(", ".join(row["awaits"])), row["earlier_answer"] or "undecided"
            awaited = word("awaits {who}, who earlier said {answer}")
            said.append(awaited.format(who=who, answer=word(earlier)))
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
        body = table(("Prediction", "Outcome", "Findings"), rows) or word("None.")
        return f"## {word('Meeting')} {plain(sheet['meeting_id'])}, {when}\n\n{body}"

    def diagnosis(row: Record) -> str:
        labels = [word(row["kind"]), word(row["scale"]), row["location"], row["lens_id"]]
        quotation = f" “{plain(row['quotation'])}”" if row["quotation"] else ""
        heading = " · ".join(map(plain, filter(None, labels)))
        return f"- **{heading}**: {plain(row['text'])}{quotation}"

    def counted(row: Record, name: str) -> str:
        change = row[f"{name}_change"]
        return str(row[name]) + ("" if change is None else f" ({change:+})")

    facts = {"Series": report["series"], "Author": report["author"], "Scenes": report["scenes"]}
    facts["Misses"] = f"{report['misses']} / {report['lenses']}"
    if report["rubric_id"]:
        facts["Result"] = f"{word(report['result'])} ({report['rubric_id']})"
    listed = [f"- {word(name)}: {plain(value)}" for name, value in facts.items() if value]
    for control in report["controls"]:
        caught = {True: "caught", False: "not caught", None: "undecided"}[control["is_caught"]]
        misses = f"{word('Misses')} {control['misses']} / {control['lenses']}"
        listed.append(f"- {word('Control')}: {word(caught)}, {misses}")
    characters = table(
        ("Character", "Lines", "Words"),
        (
            [plain(row["character"]), counted(row, "lines"), counted(row, "words")]
            for row in report["characters"]
        ),
    )
    if characters and (first := report["characters"][0])["previous_work_id"]:
        draft = (
            f"{plain(first['previous_work_id'])}, {word('revision')} {first['previous_revision']}"
        )
        characters += f"\n\n{word('Changes are since')}: {draft}"
    split = (f"- {lens(row)}: {votes(row)}" for row in report["verdicts"] if row["is_split"])
    sections = {
        "Diagnoses": "\n".join(map(diagnosis, report["diagnoses"])),
        "Lenses": table(
            ("Lens", "Answer", "Yes–no", "Judge", "Remark"), map(verdict, report["verdicts"])
        ),
        "Characters": characters,
        "Split lenses": "\n".join(split),
    }
    blocks = [f"# {plain(report['title'] or report['work_id'])}", "\n".join(listed)]
    blocks += [f"## {word(name)}\n\n{body or word('None.')}" for name, body in sections.items()]
    blocks += map(meeting, report["meetings"])
    return "\n\n".join(blocks) + "\n"
