import unicodedata
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from tests.fuzzing import fuzzed, jumbles

from groundbook.readers.scripts.scenes import PASSAGE_CHARS, read_scenes, split_scenes, titles
from groundbook.readers.scripts.speeches import speeches

FRAGMENTS = [
    *"\n\n\n\n \t:/()*#-.1３²\u3000\r\f",
    *(
        "\nS#1",
        "\n씬 2",
        "\n3. ",
        "\n4. 부엌 / 낮",
        "\nINT. ",
        "\n제2화",
        "\nEp. 3",
        "\n0화",
        "\n***\n",
    ),
    *("거실 / 밤", " - DAY", "\n민수: ", "\nMARA\n", "Scene 9", "안녕.", "She walks on. " * 150),
]


@fuzzed
@given(jumbles(FRAGMENTS), st.none() | st.integers(0, 9))
def test_scenes_hold_every_character_once_and_can_be_stored(text, episode):
    scenes = split_scenes(text, episode)
    assert "".join("".join(scene.text for scene in scenes).split()) == "".join(text.split())
    assert all(title.strip() and "\n" not in title for title in titles(scenes))
    for scene in scenes:
        assert scene.text
        assert len(scene.lead) <= PASSAGE_CHARS
        assert episode is None or scene.episode is not None
        assert (scene.heading is not None) == scene.has_heading
    for speech in speeches(scenes):
        assert speech.character.strip()
        assert speech.character.casefold() in text.casefold()
        assert 1 <= speech.scene <= len(scenes)
        assert 0 <= speech.words <= len(scenes[speech.scene - 1].text)


@fuzzed
@given(
    st.lists(
        st.lists(st.tuples(st.sampled_from(["민수", "Mara", "김 반장"]), st.integers(1, 9))),
        min_size=2,
        max_size=6,
    ),
    st.sampled_from(["S#{}. 부엌 / 낮", "{}. 부엌 (밤)", "INT. ROOM {} - DAY", "**씬 {}**"]),
    st.sampled_from([": ", " : ", "\t", " (웃으며): "]),
    st.sampled_from(["\n", "\r\n", "\n\n", " \r"]),
    st.sampled_from([("NFC", "utf-8"), ("NFD", "utf-8-sig"), ("NFC", "utf-16"), ("NFC", "cp949")]),
)
def test_a_script_reads_back_as_it_was_written(script, heading, colon, end, saved):
    lines = []
    for number, turns in enumerate(script, 1):
        lines += [heading.format(number), "문이 열린다."]
        lines += [f"{name}{colon}{' '.join(['그래'] * words)}." for name, words in turns]
    form, encoding = saved
    name, text = (unicodedata.normalize(form, each) for each in ("등대 3화.txt", end.join(lines)))
    scenes = read_scenes(Path(name), text.encode(encoding))
    assert [scene.episode for scene in scenes] == [3] * len(script)
    assert speeches(scenes) == [
        (number, *turn) for number, turns in enumerate(script, 1) for turn in turns
    ]
