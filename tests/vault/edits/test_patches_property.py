from hypothesis import given
from hypothesis import strategies as st
from tests.fuzzing import fuzzed, jumbles

from groundbook.errors import BadInput
from groundbook.vault.edits import patches
from groundbook.vault.notes.note import Note, plain

OPENING, DIVIDER, CLOSING = "<<<<<<< SEARCH\n", "=======\n", ">>>>>>> REPLACE\n"
WORDS = jumbles([*"ab 가=<>\t\f\u2028", "SEARCH", "```"], 5).map(
    lambda text: plain(text).replace("\n", "")
)
FRAGMENTS = [*"ab\n\r가 \ufeff", "ab\n", "\r\n", "```\n", OPENING, DIVIDER, CLOSING]


def written(blocks, between=""):
    return between.join(f"{OPENING}{old}\n{DIVIDER}{new}\n{CLOSING}" for old, new in blocks)


@fuzzed
@given(
    st.lists(st.tuples(WORDS, st.none() | st.just("") | WORDS.map("new {}".format)), min_size=1),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["", "```\nAnd then:\n```\n"]),
    st.booleans(),
    st.randoms(use_true_random=False),
)
def test_a_patch_changes_its_lines_and_no_other_byte(edits, end, between, is_closed, chance):
    lines = [(f"<line {at}> {words}", new) for at, (words, new) in enumerate(edits)]
    lines.append(("<last>", "the end"))
    blocks = [(old, new) for old, new in lines if new is not None]
    chance.shuffle(blocks)
    note = Note("n.md", end.join(old for old, _ in lines) + end * is_closed)
    patch = patches.parse(written(blocks, between).replace("\n", end), "p")
    kept = [old if new is None else new for old, new in lines if new != ""]
    edited = note.with_text(patches.apply(note.text, patch, "n"))
    assert edited.raw == end.join(kept) + end * is_closed


@fuzzed
@given(jumbles(FRAGMENTS, 6), jumbles(FRAGMENTS, 6), jumbles(FRAGMENTS, 6))
def test_any_patch_is_refused_or_reads_back_as_itself(before, old, new):
    text = before + written([(old, new)])
    try:
        blocks = patches.parse(text, "p")
    except BadInput as error:
        assert str(error).startswith("p")
        return
    assert len(blocks) == sum(line.rstrip() == CLOSING.strip() for line in plain(text).split("\n"))
    assert patches.parse(written(blocks), "p") == blocks


@fuzzed
@given(
    st.text("abc\n", max_size=14),
    st.lists(st.tuples(st.text("abc\n", max_size=4), st.text("XY", max_size=2)), max_size=3),
)
def test_blocks_apply_in_any_order_and_only_where_each_has_one_place(text, pairs):
    def outcome(blocks):
        try:
            return patches.apply(text, [patches.Block(*block) for block in blocks], "n")
        except patches.Mismatch:
            return None

    places = [[at for at in range(len(text)) if text.startswith(old, at)] for old, _ in pairs]
    fits = all(old.strip() and len(at) == 1 for (old, _), at in zip(pairs, places, strict=True))
    if fits:
        taken = [
            at + step
            for (old, _), [at] in zip(pairs, places, strict=True)
            for step in range(len(old))
        ]
        fits = len(set(taken)) == len(taken)
    result = outcome(pairs)
    assert result == outcome(pairs[::-1])
    assert (result is not None) == fits
    if fits:
        untouched = [letter for at, letter in enumerate(text) if at not in taken and letter != "\n"]
        assert [letter for letter in result if letter in "abc"] == untouched
