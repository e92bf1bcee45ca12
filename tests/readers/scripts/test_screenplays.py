from pathlib import Path

import pytest
from hypothesis import given
from tests.fuzzing import fuzzed, jumbles
from tests.shared_data import shared

from groundbook import BadInput
from groundbook.readers.documents import EmptyDocument
from groundbook.readers.scripts.scenes import read_scenes, titles
from groundbook.readers.scripts.speeches import speeches

FOUNTAIN = """Title:
    _**BRICK**_
    Episode 2
Draft date: 1/20/2012

FADE IN:

# Act one
= They meet.

int./ext. car - day #1A#

!SCANNING THE AISLES...
Nobody is **here**, \\*really\\*.

INTERIOR designers wait.

민수가 TV를 본다.
비가 온다.

@McCLANE (on the radio)
[[Too much?]]
Yippee ki-yay.
{two spaces}
(beat)
~La la.

R2D2 ^
...beep /* and

boop */ twice.

23
Is no name.

> THE END <

===

...and [[ an open

note ]] stays.

# Episode 3

.SNIPER POV
Title: not a speech
""".replace("{two spaces}", "  ")
FDX = """<?xml version="1.0" encoding="UTF-8"?>
<FinalDraft><Content>
<Paragraph Type="Outline 1"><Text>A plan</Text></Paragraph>
<Paragraph Type="Scene Heading" Number="7"><SceneProperties><Summary><Paragraph><Text>A summary
</Text></Paragraph></Summary></SceneProperties>
<Text>카페 </Text><Text Style="Bold">- 낮</Text></Paragraph>
<Paragraph Type="Action"><ScriptNote><Paragraph><Text>A note</Text></Paragraph></ScriptNote>
<Text>Sign: closed &amp; dark</Text></Paragraph>
<Paragraph><DualDialogue>
<Paragraph Type="Character"><Text>Mara (CONT'D)</Text></Paragraph>
<Paragraph Type="Parenthetical"><Text>(softly)</Text></Paragraph>
<Paragraph Type="Dialogue"><Text>Not now.</Text></Paragraph>
<Paragraph Type="Character"><Text>은호</Text></Paragraph>
<Paragraph Type="Dialogue"><Text>지금 말해 줘.</Text></Paragraph>
</DualDialogue></Paragraph>
<Paragraph Type="Scene Heading" Number="8"><Text>OMITTED</Text><OmittedScene>
<Paragraph Type="Action"><Text>Cut.</Text></Paragraph></OmittedScene></Paragraph>
</Content><TitlePage><Content><Paragraph><Text>A title</Text></Paragraph></Content></TitlePage>
</FinalDraft>"""


def read(name, text, encoding="utf-8"):
    return read_scenes(Path(name), text.encode(encoding))


def test_the_samples():
    fountain, fdx = (shared(f"cases/files/documents/ferry.{end}") for end in ("fountain", "fdx"))
    scenes = read_scenes(fountain, fountain.read_bytes())
    assert titles(scenes) == ["#1 INT. FERRY CABIN - NIGHT", "카페 - 낮", "EXT. DECK - DAWN"]
    spoken = [speech.character for speech in speeches(scenes)]
    assert spoken == ["MARA", "JONAS", "은호", "미라", "MARA", "JONAS"]
    assert not any(gone in scene.text for scene in scenes for gone in ("CUT SCENE", "cut ", "메모"))
    assert speeches(read_scenes(fdx, fdx.read_bytes())) == [(1, "MARA", 9), (2, "JONAS", 8)]


@pytest.mark.parametrize(("end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_fountain(end, encoding):
    first, second = scenes = read("a.Fountain", FOUNTAIN.replace("\n", end), encoding)
    assert titles(scenes) == ["Ep. 2 #1A int./ext. car - day", "Ep. 3 SNIPER POV"]
    assert speeches(scenes) == [(1, "McCLANE", 4), (1, "R2D2", 2)]
    assert first.text.startswith("FADE IN:\n#1A int.")
    for kept in ("\nSCANNING", "is here, *really*.", "\nTHE END\n", "[[ an open"):
        assert kept in first.text
    assert not any(gone in first.text for gone in ("BRICK", "Act", "meet", "much", "boop", "=="))
    assert second.text == "SNIPER POV\n\nTitle: not a speech"


def test_final_draft():
    [scene] = scenes = read("a.fdx", FDX)
    assert scene.text == (
        "#7 카페 - 낮\n\nSign: closed & dark\n\n"
        "MARA (CONT'D)\n(softly)\nNot now.\n\n은호\n지금 말해 줘."
    )
    assert speeches(scenes) == [(1, "MARA", 2), (1, "은호", 3)]
    for damaged in (FDX[:200], "<html/>"):
        with pytest.raises(BadInput, match="not a Final Draft file"):
            read("a.fdx", damaged)
    for name, empty in (("a.fdx", "<FinalDraft/>"), ("a.fountain", "Title: Soon\n\n/* all */")):
        with pytest.raises(EmptyDocument):
            read(name, empty)


@fuzzed
@given(
    jumbles([*"\n\n\n .@!^#=>*_~()", "/*", "*/", "[[", "]]", "INT. A", "MARA", "말", "#1#", "2화"])
)
def test_any_fountain_can_be_stored(text):
    scenes = read("a.fountain", f"Start.\n\n{text}")
    assert all(scene.text and "\0" not in scene.text for scene in scenes)
    assert all(title.strip() and "\n" not in title for title in titles(scenes))
    assert all(speech.character == speech.character.strip() != "" for speech in speeches(scenes))
