"""Ranked search over the current slides. The index and the ranking are in migration 0020."""

from groundbook.database.session import Database, Record
from groundbook.errors import BadInput
from groundbook.readers.answers.markers import marker
from groundbook.readers.text import clean
from groundbook.sources.excerpts import excerpt
from groundbook.sources.layers import LAYER_NAMES
from groundbook.sources.questions import without_fillers

_MOST_HITS = 2**31 - 1

_IN_ANY_LAYER = "select * from {schema}.find_slides(%(question)s, %(limit)s::integer)"
_IN_ONE_LAYER = """
    select hits.*
    from (
        select array_agg(source) as sources, array_agg(slide) as slides
        from {schema}.slide_layers where layer = %(layer)s having count(*) > 0
    ) as mapped, {schema}.find_slides(%(question)s, %(limit)s::integer, sources, slides) as hits
"""
# The limit makes this one probe a hit, however few slides the planner believes there are.
_WITH_TEXTS = """
    select source, slide, title, text, null as layer, score, weights
    from ({hits}) as hits
    cross join lateral (
        select title, text from {schema}.slides
        where source = hits.source collate "C" and slide = hits.slide limit 1
    ) as shown
    where text is not null
    order by score desc, source collate "C", slide
"""


def search(database: Database, words: str, layer: str | None, limit: int) -> list[Record]:
    """The best slides for a few words or a whole question."""
    question = without_fillers(clean(words))
    if not question.strip():
        raise BadInput("There is nothing to search for. Give one or more words.")
    if layer not in (None, *LAYER_NAMES):
        raise BadInput(f"There is no layer {layer!r}. There are: {', '.join(LAYER_NAMES)}.")
    with database.snapshot():
        hits = database.rows(
            _WITH_TEXTS,
            {"question": question, "layer": layer, "limit": min(limit, _MOST_HITS)},
            hits=database.compose(_IN_ONE_LAYER if layer else _IN_ANY_LAYER),
        )
        layers = _layers(database, hits)
    for hit in hits:
        hit["layer"] = layers.get((hit["source"], hit["slide"]))
        hit["excerpt"] = excerpt(hit["text"], hit.pop("weights"))
    return [{"marker": marker(hit["source"], hit["slide"]), **hit} for hit in hits]


def _layers(database: Database, hits: list[Record]) -> dict[tuple[str, int], str]:
    rows = database.rows(
        """select source, slide, layer from {schema}.slide_layers
           where source = any(%s::text[]) and slide = any(%s::integer[])""",
        [[hit["source"] for hit in hits], [hit["slide"] for hit in hits]],
    )
    return {(row["source"], row["slide"]): row["layer"] for row in rows}
