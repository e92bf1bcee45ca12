"""What a tier is asked about a sentence, and what it finds."""

from typing import Literal, NamedTuple

Problem = Literal["unrelated", "changed_figure"]


class Case(NamedTuple):
    """All that a finding depends on, so that equal cases need one finding."""

    sentence: str  # as a reader sees it, without markers or markup
    texts: tuple[str, ...]  # all that it cites; a slide's first line is its title
    preceding: str | None = None  # the sentence before, only where this one leans on it


class Excerpt(NamedTuple):
    """The words that best support or contradict a sentence: `case.texts[text][start:end]`."""

    text: int
    start: int
    end: int


class Finding(NamedTuple):
    score: float  # 0 to 1: how likely it is that the texts say so
    contradiction: float  # 0 to 1: how likely it is that they say otherwise
    problem: Problem | None  # what is plainly wrong, whatever the two numbers are
    excerpt: Excerpt | None
