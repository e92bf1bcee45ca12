import io
import tempfile
import unicodedata
import zipfile
from collections import Counter
from pathlib import Path

import docx
import pytest
from hwpx import HwpxDocument
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.scripted_panel import ENGLISH, KOREAN

from groundbook import BadInput
from groundbook.readers.scripts.scenes import PASSAGE_CHARS, read_scenes, split_scenes, titles
from groundbook.readers.scripts.speeches import speeches

HEADINGS = [
    "S#12.",
    "S#12. 카페 / 낮",
    "s# 12-1 골목",
    "씬 12",
    "씬12. 카페",
    "씬#12 카페 (밤)",
    "#12. 카페",
    "12씬. 카페",
    "12. 카페 / 낮",
    "12. 민수의 방 (밤)",
    "12) 옥상, 새벽",
    "12. 카페 앞 - D",
    "**S#12. 카페**",
    "INT. CAFE - DAY",
    "EXT. ROAD",
    "INT./EXT. CAR - NIGHT",
    "12 INT. CAFE - DAY 12",
    "SCENE 12",
    "[씬 12] 카페",
    "12. 카페 / 낮 (회상)",
    "S12. 카페",
]
OTHER_LINES = [
    "씬 12에서 본 그 우산이다.",
    "1. 우유 / 계란",
    "Interior light fills the room.",
    "12. 그는 웃는다.",
    "Scene 12 was the hardest to shoot.",
    "민수: S#3을 다시 찍자.",
    "3화에서 본 얼굴이다.",
    "#해시태그",
    "9회 말 투아웃",
]


@pytest.mark.parametrize("heading", HEADINGS)
def test_a_heading_starts_a_scene(heading):
    scenes = split_scenes(f"{heading}\n비가 온다.\n{heading}\n갠다.")
    assert [(scene.heading, scene.body) for scene in scenes] == [
        (heading.strip("*"), body) for body in ("비가 온다.", "갠다.")
    ]


@pytest.mark.parametrize("line", OTHER_LINES)
def test_another_line_does_not(line):
    [scene] = split_scenes(f"1. 카페 / 낮\n{line}\n끝.")
    assert (scene.body, scene.episode) == (f"{line}\n끝.", None)


def test_a_number_in_sequence_is_a_heading_and_a_montage_is_not():
    text = "1. 거리 / 낮\n1. 달린다\n2. 넘어진다\n2. 카페 / 밤\n앉는다.\n3. 민수의 방\n잔다."
    assert titles(split_scenes(text)) == ["1. 거리 / 낮", "2. 카페 / 밤", "3. 민수의 방"]


def test_episodes_and_their_running_headers():
    text = "등대\n제3화 귀향\nS#1. 항구\n간다.\n3화\nS#2. 배\n탄다.\n<등대> 4화\nS#1. 섬\n내린다."
    scenes = split_scenes(text)
    assert titles(scenes) == ["3화 S#1. 항구", "3화 S#2. 배", "4화 S#1. 섬"]
    assert scenes[2].text == "<등대> 4화\nS#1. 섬\n내린다."
    assert read_scenes(Path("등대_7화.txt"), "S#1. 섬\n간다.".encode())[0].episode == 7


def test_prose_is_cut_into_passages_of_whole_paragraphs():
    paragraph = "She walked on. " * 40
    scenes = split_scenes("\n\n".join([*[paragraph] * 5, "Ext. 204", *[paragraph] * 2]))
    assert [scene.text.count("walked") for scene in scenes] == [120, 120, 40]
    assert all(len(scene.text) <= PASSAGE_CHARS for scene in scenes)
    assert titles(scenes)[1].startswith("§2 She walked on.")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*HEADINGS, *OTHER_LINES, "3화", "4화", "", "***"]) | st.text()))
def test_no_text_is_lost(lines):
    scenes = split_scenes("\n".join(lines))
    assert "".join("".join(scene.text for scene in scenes).split()) == "".join(
        "".join(lines).split()
    )
    assert all(1 <= speech.scene <= len(scenes) for speech in speeches(scenes))


def counts(scenes):
    lines, words = Counter(), Counter()
    for speech in speeches(scenes):
        lines[speech.character] += 1
        words[speech.character] += speech.words
    return {name: (lines[name], words[name]) for name in lines}


def as_docx(text):
    document, stream = docx.Document(), io.BytesIO()
    for line in text.split("\n"):
        document.add_paragraph(line)
    document.save(stream)
    return stream.getvalue()


def as_hwp(text):
    document = HwpxDocument.new()
    for line in text.split("\n"):
        document.add_paragraph(line)
    with tempfile.TemporaryDirectory() as folder:
        document.save_to_path(path := Path(folder) / "a.hwp")
        return path.read_bytes()


def as_hwpx(text):
    """The second half is in section10, which sorts before section2 as a name."""
    lines = [line.replace(": ", "<hp:tab/>") for line in text.split("\n")]
    header = "<hp:ctrl><hp:header><hp:p><hp:run><hp:t>S#9. 머리말</hp:t></hp:run></hp:p></hp:header></hp:ctrl>"  # noqa: E501
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("mimetype", "application/hwp+zip")
        for number, part in ((10, lines[10:]), (2, lines[:10])):
            body = "".join(
                f"<hp:p><hp:run>{header}<hp:t>{line[:1]}</hp:t></hp:run>"
                f"<hp:run><hp:t>{line[1:]}</hp:t></hp:run></hp:p>"
                for line in part
            )
            archive.writestr(
                f"Contents/section{number}.xml",
                '<hs:sec xmlns:hs="http://www.hancom.co.kr/hwpml/2011/section"'
                f' xmlns:hp="http://www.hancom.co.kr/hwpml/2011/paragraph">{body}</hs:sec>',
            )
    return stream.getvalue()


@pytest.mark.parametrize(
    ("suffix", "save"),
    [
        (".txt", str.encode),
        (".TXT", lambda text: text.replace("\n", "\r\n").encode("cp949")),
        (".txt", lambda text: unicodedata.normalize("NFD", text).encode("utf-16")),
        (".md", lambda text: text.replace("S#", "## S#").replace("은호:", "**은호**:").encode()),
        (".docx", as_docx),
        (".hwpx", as_hwpx),
        (".hwp", as_hwp),
    ],
)
def test_each_format_gives_the_same_scenes_and_counts(suffix, save):
    scenes = read_scenes(Path(f"draft{suffix}"), save(KOREAN.read_text("utf-8")))
    assert [title[:7] for title in titles(scenes)] == [f"3화 S#{n}." for n in range(1, 5)]
    assert counts(scenes) == {"은호": (5, 18), "매표원": (1, 5), "순애": (2, 8)}


@pytest.mark.parametrize(("suffix", "save"), [(".txt", str.encode), (".docx", as_docx)])
def test_a_screenplay_is_counted_with_or_without_blank_lines(suffix, save):
    scenes = read_scenes(Path(f"draft{suffix}"), save(ENGLISH.read_text("utf-8")))
    assert counts(scenes) == {"MARA": (3, 16), "CLERK": (1, 7), "INES": (2, 12)}


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.hwp", b"\xd0\xcf\x11\xe0", "damaged"),
        ("a.hwpx", as_docx("Text"), "not a .hwpx file"),
        ("a.pptx", b"PK", "is no manuscript"),
        ("a.txt", b"...\n", "has no text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_says_why(name, data, said):
    with pytest.raises(BadInput, match=said):
        read_scenes(Path(name), data)


def test_a_speech_runs_on_from_a_full_line_and_not_from_a_short_one():
    text = "S#1. 부두\n은호: 오늘 안에 꼭 섬에 들어가야\n해요.\n순애: 안 돼\n바람이 분다."
    assert counts(split_scenes(text)) == {"은호": (1, 6), "순애": (1, 2)}
