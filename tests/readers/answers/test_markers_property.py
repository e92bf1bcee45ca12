import unicodedata
from contextlib import suppress
from itertools import pairwise

from hypothesis import example, given
from hypothesis import strategies as st
from tests.fuzzing import fuzzed, jumbles

from groundbook.limits import PastLimit
from groundbook.readers.answers.inline import mask_inline
from groundbook.readers.answers.markers import (
    NOWHERE,
    find_citations,
    find_markers,
    marker,
    parse_slides,
)
from groundbook.readers.answers.sentences import split_sentences

NAMES = ["deck", "강의 3", "week 1/intro", "Law, basics", "[특강] 법", "01", "notes (2)", "a"]
FRAGMENTS = [
    *"[[[]]]()［］【】::：,;-~ \n\\^†`.0123９٣²\u200b",
    *("deck", "강의 3", "[1]", "[deck:2]", "[a:", "[1-3]", "]-[", "](u)", " and ", "99999999999"),
    *("https://a.b/", "<code>", "</code>", "![", "&nbsp;", "1992", "[[", "]]"),
]
is_known = set(NAMES).__contains__


@fuzzed
@example("[deck \u200b:1]", None)
@given(jumbles(FRAGMENTS), st.sampled_from([None, is_known]))
def test_a_marker_is_a_bracketed_stretch_that_cites_what_can_be_stored(text, is_source):
    text = unicodedata.normalize("NFC", text)
    mask = mask_inline(text)
    markers = find_markers(text, mask, {1, 2}, is_source)
    assert len(mask) == len(text)
    assert all(one[0] < other[0] for one, other in pairwise(markers))
    for start, end, cited in markers:
        assert text[end - 1] in "]］】〕)"
        assert any(map(str.isdecimal, text[start:end]))
        assert cited
        for source, number in cited:
            assert 0 <= number <= NOWHERE
            assert source is None or source == source.strip() != ""


@fuzzed
@given(jumbles(FRAGMENTS), st.sampled_from(NAMES))
def test_nothing_in_a_paragraph_hides_the_marker_of_the_sentence_before(text, name):
    first, *_ = split_sentences(f"Salt it {marker(name, 7)}.\n\nThen {text}", (), is_known)
    assert first == (f"Salt it {marker(name, 7)}.", [(name, 7)])


@fuzzed
@given(
    st.lists(
        st.tuples(st.sampled_from(NAMES), st.integers(0, 10**6), st.integers(0, 4)),
        min_size=1,
        max_size=4,
    ),
    st.sampled_from(["[{}]", "【{}】", "[ {} ]", "[{}](https://a.b/c)", "\\[{}\\]"]),
    st.sampled_from(["-", "~", " – "]),
    st.sampled_from(["", " ", ", ", " and "]),
    st.sampled_from(["NFC", "NFD"]),
)
def test_what_is_written_is_what_is_read(ranges, brackets, dash, gap, form):
    bodies = [f"{name}:{first}{dash}{first + more}" for name, first, more in ranges]
    text = unicodedata.normalize(form, f"So {gap.join(map(brackets.format, bodies))}.")
    cited = [(name, first + step) for name, first, more in ranges for step in range(more + 1)]
    assert find_citations(text, is_source=is_known) == list(dict.fromkeys(cited))
    assert [slide for body in bodies for slide in parse_slides(body)] == cited


@fuzzed
@given(jumbles(FRAGMENTS, 8))
def test_a_list_of_slides_names_each_once_or_is_refused(text):
    with suppress(PastLimit):
        slides = parse_slides(text)
        assert slides is None or len(set(slides)) == len(slides) > 0
        for source, number in slides or ():
            assert 0 <= number < NOWHERE
            assert source is None or source == source.strip() != ""
