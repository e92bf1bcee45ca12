"""Ranked search over the current slides, alike under every database locale."""

import re

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.readers.markers import marker
from groundbook.readers.text import clean
from groundbook.sources.layers import LAYER_NAMES

_PARTICLE = re.compile(
    "(?<=[가-힣]{2})(에서는|으로는|이란|에서|에게|으로|부터|까지|[은는이가을를의에와과도로란만])$"
    "|(?<=[가-힣])(에서|으로|[은를])$"  # After one syllable, the others often end a noun: 마을.
    "|(?<=[0-9a-z])(에서|으로|이란|[은는이가을를의에와과도로란])$"
)
_EXCERPT_CHARS = 160

# Slides with more of the words come first, then BM25 with its usual constants, a title hit
# counting double.
_RANKED = """
    with pool as (
        select source, slide, title, text, layer
        from {schema}.slides left join {schema}.slide_layers using (source, slide)
        where %(layer)s::text is null or layer = %(layer)s
    ),
    hits as (
        select pool.*, pattern, count(*) over (partition by pattern) as holders,
            regexp_count(text, pattern) + regexp_count(coalesce(title, ''), pattern) as times
        from unnest(%(patterns)s::text[]) as pattern join pool on text ~ pattern
    )
    select source, slide, title, text, layer, sum(
        ln(1 + (slides - holders + 0.5) / (holders + 0.5))
        * times * 2.2 / (times + 1.2 * (0.25 + 0.75 * length(text) / usual_length))
    )::double precision as score
    from hits, (select count(*) as slides, avg(length(text)) as usual_length from pool) as sizes
    group by source, slide, title, text, layer
    order by count(*) desc, score desc, source, slide
    limit %(limit)s
"""


def search(database: Database, words: str, layer: str | None, limit: int) -> list[Record]:
    """A word matches inside longer ones, and a Korean word also without its particle."""
    typed = (word.strip("\"'“”‘’?!,.;:()") or word for word in clean(words).lower().split())
    stems = list(dict.fromkeys(_PARTICLE.sub("", word) for word in typed))
    if not stems:
        raise BadInput("There is nothing to search for. Give one or more words.")
    if layer not in (None, *LAYER_NAMES):
        raise BadInput(f"There is no layer {layer!r}. There are: {', '.join(LAYER_NAMES)}.")
    patterns = [_pattern(stem) for stem in stems]
    with database.snapshot():
        rows = database.rows(_RANKED, {"patterns": patterns, "layer": layer, "limit": limit})
    return [
        {
            "marker": marker(row["source"], row["slide"]),
            **row,
            "excerpt": _excerpt(row["text"], patterns),
        }
        for row in rows
    ]


def _pattern(stem: str) -> str:
    """Both cases of each letter are spelt out. A Latin word matches from a word's start."""
    start = "(?<![A-Za-z])" if re.match("[a-z]", stem) else ""
    return start + "".join(
        f"[{letter}{letter.upper()}]"
        if letter != letter.upper() and len(letter.upper()) == 1
        else re.escape(letter)
        for letter in stem
    )


def _excerpt(text: str, patterns: list[str]) -> str:
    line = " ".join(text.split())
    hit = re.search("|".join(patterns), line)
    start = max(0, min(hit.start() - _EXCERPT_CHARS // 4, len(line) - _EXCERPT_CHARS)) if hit else 0
    end = start + _EXCERPT_CHARS
    return "…" * (start > 0) + line[start:end] + "…" * (end < len(line))
