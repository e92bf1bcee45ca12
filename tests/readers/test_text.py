import io
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundbook.errors import BadInput
from groundbook.readers import text
from groundbook.readers.text import clean, decode, read_text, stream_lines

HEADER = "source,slide_from,slide_to,layer,note\ndeck,1,2,source,"
KOREAN = ["예", "강의", "GPL로", "(그", "저작권은 창작과 동시에 생긴다.", "똠방각하 강의 노트"]
WESTERN = ["café", "I’m here", "don’t", "naïve résumé", "“Quoted” – and so on…", "£5", "Müller"]
UNICODE = ["NF-kβ pathway", "× ", "↓", "##  ▶", "😀", "# coding: cp1252\né", "a"]


def lines(data):
    return list(stream_lines(io.BytesIO(data), "runs.jsonl"))


@pytest.mark.parametrize("head", ["", HEADER, "A plain line of English.\n" * 2000], ids=len)
@pytest.mark.parametrize(
    ("encoding", "samples"),
    [
        ("cp949", KOREAN),
        ("cp1252", WESTERN),
        *((name, KOREAN + WESTERN + UNICODE) for name in ("utf-8", "utf-8-sig", "utf-16")),
        ("utf-32", KOREAN),
    ],
)
def test_each_encoding_reads_right_however_short(encoding, samples, head):
    for sample in samples:
        assert decode((head + sample).encode(encoding), "f") == head + sample


def test_only_a_real_guess_gets_a_notice(caplog):
    decode("강의".encode("cp949"), "a.csv")
    decode("café".encode("cp1252"), "b.csv")
    assert not caplog.text
    decode("don’t".encode("cp1252"), "c.csv")
    assert "c.csv could be CP949 or Windows-1252 and was read as cp1252" in caplog.text


def test_big_endian_utf16():
    assert decode("\ufeff강의".encode("utf-16-be"), "f") == "강의"


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\x00\r\ufeff")))
def test_valid_utf8_is_never_misread(sample):
    assert decode(sample.encode(), "f") == unicodedata.normalize("NFC", sample)


@pytest.mark.parametrize("sample", ["\x00", "a\x00b", "é\x00", "강의\x00노트"])
def test_a_stray_nul_is_replaced_with_a_notice(sample, caplog):
    assert decode(sample.encode(), "a.txt") == sample.replace("\x00", "\ufffd")
    assert "a.txt: replaced 1 NUL" in caplog.text


def test_clean_composes_and_replaces_lone_surrogates(caplog):
    assert clean(unicodedata.normalize("NFD", "강의 😀")) == "강의 😀"
    assert not caplog.text
    assert clean("a\ud83d b\udc00", "line 3") == "a\ufffd b\ufffd"
    assert "line 3: replaced 2" in caplog.text


def test_line_ends_become_lf():
    assert decode(b"a\r\nb\rc\n", "f") == "a\nb\nc\n"
    assert decode(b"", "f") == ""


@pytest.mark.parametrize(
    "data",
    [bytes(range(256)), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "no mark".encode("utf-16-le")],
)
def test_binary_is_refused(data):
    with pytest.raises(BadInput, match="f is not text"):
        decode(data, "f")
    with pytest.raises(BadInput, match="is not text"):
        lines(data)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(BadInput, match=r"gone\.md: there is no such file"):
        read_text(tmp_path / "gone.md")
    with pytest.raises(BadInput, match="is a folder"):
        read_text(tmp_path)


@pytest.mark.parametrize("block", [4, 7, 64, 1001])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp949"])
def test_streaming_survives_any_block_boundary_and_an_ascii_head(encoding, block, monkeypatch):
    monkeypatch.setattr(text, "BLOCK_BYTES", block)
    expected = ["plain"] * 300 + ["강의 노트 상자", ""] * 300 + ["똠방각하"]
    assert lines("\n".join(expected).encode(encoding)) == expected


def test_a_stream_splits_only_at_lf():
    assert lines("a\u2028b\x0cc\n".encode()) == ["a\u2028b\x0cc"]


def test_a_change_of_encoding_in_a_stream_is_refused(monkeypatch):
    monkeypatch.setattr(text, "BLOCK_BYTES", 4)
    with pytest.raises(BadInput, match="near byte 7"):
        lines("강의\n".encode() + "강의\n".encode("cp949"))
