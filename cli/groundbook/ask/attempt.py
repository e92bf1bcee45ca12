"""One attempt at an answer: search, read, draft, and record it as a run."""

import re
from collections.abc import Sequence

from groundbook import project
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, notices
from groundbook.jobs import Job
from groundbook.llm import Malformed, Model, TooLong, Truncated
from groundbook.runs import recording, verdicts
from groundbook.runs.given import read_runs
from groundbook.sources import search, sync

CANDIDATES_PER_READ = 3
_ROUNDS = 3
# The model is shown no refs, so its [3] may as well mean slide 3 as the third slide. Refs that it
# will never write make such a marker lead nowhere, instead of to a slide that was not meant.
_FIRST_REF = 900_000_000


class _SourceChanged(Exception):
    """A slide no longer has the text that the model read."""


def attempt(job: Job, model: Model, run_id: str, *, held: str | None = None) -> None:
    """Record a draft as `run_id`, or the repair of the run `held`."""
    database, asked = job.database, job.payload
    for _ in range(_ROUNDS):
        if not held:
            job.progress("Searching")
        candidates = _search(database, asked)
        answer, read = _draft(job, model, candidates[: asked["reads"]], held)
        job.progress("Checking")
        run = {name: asked[name] for name in ("question", "key", "cohort")} | {
            "run_id": run_id,
            "answer": answer,
            "agent": model.name,
            "retrieved": [
                _named(slide) | {"ref": ref} for ref, slide in enumerate(candidates, _FIRST_REF)
            ],
            "read": list(map(_named, read)),
        }
        try:
            with database.transaction():
                # A draft is never waived, since it still has its repair ahead.
                strict = asked["strict"] or not held
                given, by = read_runs([run], {}), job.settings.by
                judged_by = job.settings.but(support=asked.get("support"))
                recorded = recording.record(
                    database, given, strict=strict, by=by, judged_by=judged_by
                )
                _require_stored_as_read(database, run_id, read)
            for note in recorded[run_id]:
                notices.warning(note)
            return
        except _SourceChanged:
            job.progress("A source changed meanwhile; starting over")
    raise BadInput(
        f"The slides changed each of the {_ROUNDS} times that the model read them. Ask again when"
        " the sources are no longer being edited."
    )


def _named(slide: Record) -> Record:
    return {"source": slide["source"], "slide": slide["slide"]}


def _search(database: Database, asked: Record) -> list[Record]:
    sync.notice_changes(database)
    words, layer = asked["question"], asked["layer"]
    found = search.search(database, words, layer, asked["reads"] * CANDIDATES_PER_READ)
    if not found:
        raise BadInput(
            f"No slide{f' of layer {layer}' if layer else ''} holds a word of the question, so the"
            " model was not asked. Use the sources' own words, or add a source with sources add."
        )
    return found


def _draft(
    job: Job, model: Model, slides: Sequence[Record], held: str | None
) -> tuple[str, Sequence[Record]]:
    """The answer, and the slides that the model really got. None is ever cut short."""
    faults = _faults(job.database, held) if held else {}
    while True:
        verb = "Repairing the held draft" if held else "Drafting"
        job.progress(f"{verb} from {' '.join(slide['marker'] for slide in slides)}")
        shown = [{"marker": slide["marker"], "text": slide["text"]} for slide in slides]
        data = {"slides": shown, **faults, "question": job.payload["question"]}
        try:
            return _prose(model.text("ask_repair" if held else "ask_draft", data)), slides
        except TooLong as error:
            if isinstance(error, Truncated) or len(slides) == 1:
                raise
            slides = slides[: len(slides) // 2]


def _prose(reply: str) -> str:
    """A weak model may echo its data, markers and all, and that could pass the check."""
    if re.match(r'\s*(```\w*\s*)?\{\s*"', reply):
        raise Malformed("The model replied with JSON in place of an answer. Use another model.")
    return reply


def _faults(database: Database, run_id: str) -> Record:
    """The held draft, and what `check` says of it."""
    [run] = verdicts.verdicts(database, [run_id], explain=True)
    faults = [
        _fault(code, sentence["culprits"][code]) | {"sentence": sentence["text"]} | _leads(sentence)
        for sentence in run["details"]
        for code in sentence["problems"]
    ]
    return {
        "draft": database.value("select answer from {schema}.run where run_id = %s", [run_id]),
        "faults": faults or [_fault(code, []) for code in run["problems"]],
    }


def _leads(sentence: Record) -> Record:
    """What the cited slide says instead, and which slide does say it."""
    if not verdicts.SUPPORT_PROBLEMS.intersection(sentence["problems"]):
        return {}
    leads = {"slide_says": sentence["support_excerpt"], "supported_by": sentence["suggestion"]}
    return {name: lead for name, lead in leads.items() if lead}


def _fault(code: str, culprits: Sequence[Record]) -> Record:
    fault = {"problem": code, "meaning": project.seed("codes")[code]["meaning"]}
    phrases = [culprit["term"] for culprit in culprits if "term" in culprit]
    return fault | {"phrases": phrases} if phrases else fault


def _require_stored_as_read(database: Database, run_id: str, read: Sequence[Record]) -> None:
    """Recording stores each slide's present text, which must be the text that the model got."""
    stored = database.rows(
        """select slide, text from {schema}.evidence_state join {schema}.slide_text using (text_id)
           where run_id = %s and state = 'direct_read' order by evidence_state.seq""",
        [run_id],
    )
    if stored != [{"slide": slide["slide"], "text": slide["text"]} for slide in read]:
        raise _SourceChanged
