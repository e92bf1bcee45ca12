"""Keeping lens ids, scores and the house's own words out of what a colleague reads."""

import re
import unicodedata

from groundbook.database.session import Database, refusal
from groundbook.database.thresholds import limit
from groundbook.review.asking import Asker


def found_in(database: Database, text: str) -> list[str]:
    """As the text spells them. A term's `unless` excuses it in that sentence alone."""
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    plain = re.sub("[‐-―−]", "-", unicodedata.normalize("NFKC", visible))
    texts = list({text, plain})
    sentences = [sentence for each in texts for sentence in re.split(r"(?<=[.!?])\s+", each)]
    rows = database.rows(
        """select distinct (regexp_matches(said, '(' || pattern || ')', 'gi'))[1] as word
           from {schema}.int_inside_words, unnest(
               case when unless_patterns = '{{}}' then %s::text[] else %s::text[] end
           ) as said
           where not said ~* any(unless_patterns) order by word""",
        [texts, sentences],
    )
    return [row["word"] for row in rows]


def cleared(database: Database, asker: Asker, remark: str) -> str:
    """The remark, reworded by the model if need be. Raises `Refused` if it stays unclean."""
    if not (avoid := found_in(database, remark)):
        return remark
    for draw in range(1, limit(database, "text_attempts") + 1):
        if text := asker.write("review_reword", {"remark": remark, "avoid": avoid}, draw):
            if not (left := found_in(database, text)):
                return text
            avoid = sorted({*avoid, *left})
    raise refusal("result_has_no_inside_word")
