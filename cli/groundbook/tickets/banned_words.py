"""Keeping lenses, grades and the house's own words out of what a colleague reads."""

import re
import unicodedata

from groundbook.database.failures import refusal
from groundbook.database.session import Database
from groundbook.database.thresholds import limit
from groundbook.review.asking import Asker


def found_in(database: Database, text: str, manuscript: str = "") -> list[str]:
    """As the text spells them. A term's `unless` excuses it in that sentence alone.

    What could be a grade or a lens's name is taken for plot if the manuscript has it too.
    """
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    plain = re.sub("[‐-―−]", "-", unicodedata.normalize("NFKC", visible))
    texts = list({text, plain})
    sentences = [sentence for each in texts for sentence in re.split(r"(?<=[.!?])\s+", each)]
    rows = database.rows(
        """select distinct may_be_plot, (regexp_matches(
               said, '(' || pattern || ')', case when is_cased then 'g' else 'gi' end
           ))[1] as word
           from {schema}.banned_words, unnest(
               case when unless_patterns = '{{}}' then %s::text[] else %s::text[] end
           ) as said
           where not said ~* any(unless_patterns)""",
        [texts, sentences],
    )
    return sorted(
        {row["word"] for row in rows if not (row["may_be_plot"] and _has(manuscript, row["word"]))}
    )


def _has(manuscript: str, word: str) -> bool:
    """A script puts its characters' names in capitals."""
    bare = word.strip("\"'‘’“”「」『』`[]*:")
    either = "|".join(map(re.escape, (bare, bare.upper())))
    return bool(re.search(f"(?<![A-Za-z0-9])(?:{either})(?![A-Za-z0-9])", manuscript))


def cleared(database: Database, asker: Asker, remark: str, manuscript: str) -> str:
    """The remark, reworded by the model if need be. Raises `Refused` if it stays unclean."""
    if not (avoid := found_in(database, remark, manuscript)):
        return remark
    for draw in range(1, limit(database, "text_attempts") + 1):
        if text := asker.write("review_reword", {"remark": remark, "avoid": avoid}, draw):
            if not (left := found_in(database, text, manuscript)):
                return text
            avoid = sorted({*avoid, *left})
    raise refusal("result_has_no_inside_word")
