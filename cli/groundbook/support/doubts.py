"""The tier `model`: the configured endpoint, asked about what the local judge leaves in doubt."""

from collections.abc import Sequence

from groundbook.database.session import Database
from groundbook.errors import notices
from groundbook.llm import BadReply, Model
from groundbook.settings import Settings
from groundbook.support import judges, scoring
from groundbook.support.scoring import Score
from groundbook.support.sentences import Sentence


def settle(
    database: Database,
    settings: Settings,
    doubtful: Sequence[tuple[Sentence, Score]],
    *,
    is_trusted: bool,
) -> set[str]:
    """Store the model's word, and return the runs on a sentence of which it failed."""
    with Model(settings) as model:
        judge = judges.ChatJudge(model)
        own = database.value(
            """select array(select run_id::text from {schema}.run
                            where run_id = any(%s) and {schema}.is_own_text(%s, agent))""",
            [[each.run_id for each, _ in doubtful], judge.actor],
        )
        local = {each: score for each, score in doubtful if each.run_id not in own}

        def ask(sentence: Sentence) -> Score | None:
            words, texts, preceding = sentence.case
            try:
                vote = judge.vote(judges.Case(words, texts, True, preceding=preceding), 1)
            except BadReply as error:
                notices.warning(f"A sentence of {sentence.run_id} stays in doubt. {error}")
                return None
            if vote is None or vote.supported is None:
                return local[sentence]
            says_so = float(vote.supported)
            return local[sentence]._replace(score=says_so, contradiction=1 - says_so)

        asked = list(local)
        found = scoring.judged_once(database, judge.actor, asked, lambda due: list(map(ask, due)))
    settled = [(each, score, None) for each, score in zip(asked, found, strict=True) if score]
    scoring.store(database, "model", judge.actor, settled, is_trusted=is_trusted)
    return {each.run_id for each, score in zip(asked, found, strict=True) if score is None}
