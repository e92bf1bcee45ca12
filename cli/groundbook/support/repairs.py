"""For a held sentence, another text that its run read and that does support it."""

from collections import defaultdict
from collections.abc import Sequence

from groundbook.database.session import Database
from groundbook.database.thresholds import threshold
from groundbook.support import scoring, wording
from groundbook.support.sentences import Sentence, texts_by_id
from groundbook.support.tiers import Judges

_MOST_READS = 200  # of a run, in the order of reading
_MOST_FOR_THE_MODEL = 2  # of those, the closest in wording


def better_texts(database: Database, held: Sequence[Sentence], judges: Judges) -> list[int | None]:
    reads: dict[str, list[int]] = defaultdict(list)
    for row in database.rows(
        """select run_id, text_id from {schema}.evidence_state join {schema}.run using (run_id)
           where run_id = any(%b::text[]) and text_id is not null
               and state = case reads_basis when 'assumed' then 'candidate' else 'direct_read' end
           order by evidence_state.seq""",
        [list({each.run_id for each in held})],
    ):
        if len(reads[row["run_id"]]) < _MOST_READS:
            reads[row["run_id"]].append(row["text_id"])
    texts = texts_by_id(database, {text_id for read in reads.values() for text_id in read})
    if not texts:
        return [None] * len(held)
    limits = scoring.limits_of(database)
    if judges.local is None:
        limits = limits._replace(doubt_below=float(threshold(database, "supporting_word_share")))

    def closeness(trial: Sentence) -> float:
        finding = wording.judge(trial.case)
        return 0.0 if finding is None else -1.0 if finding.problem else finding.score

    def better(sentence: Sentence) -> int | None:
        others = [
            scoring.against(sentence, text_id, texts[text_id])
            for text_id in dict.fromkeys(reads[sentence.run_id])
            if text_id in texts and (text_id,) != sentence.text_ids
        ]
        likely = sorted((each for each in others if closeness(each) >= 0), key=closeness)
        for trial in reversed(likely[-_MOST_FOR_THE_MODEL:]):
            [score] = scoring.scores(database, [trial], judges)
            if score.score is not None and not (limits.holds(score) or limits.doubts(score)):
                return trial.text_ids[0]
        return None

    return list(map(better, held))
