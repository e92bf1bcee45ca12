from pathlib import Path

import pytest

from groundbook.errors import BadInput
from groundbook.readers.documents import read_slides

SAID = {2: "호밀은", 30: "<i>시다.</i>", 58: "If a < 5 and b > 3,", 63: "stop.", 66: "{\\an8}2026"}


def srt(shift=0):
    def time(seconds):
        return "00:{:02}:{:02},500".format(*divmod(seconds + shift, 60))

    cues = (f"{n}\n{time(at)} --> {time(at + 2)}\n{SAID[at]}\n" for n, at in enumerate(SAID, 1))
    return "\n".join(cues)


def test_a_slide_is_a_minute_to_the_end_of_a_sentence_wherever_it_starts():
    texts = ["호밀은\n시다.\nIf a < 5 and b > 3,\nstop.", "2026"]
    for shift, titles in ((0, ["00:00:02", "00:01:06"]), (40, ["00:00:42", "00:01:46"])):
        data = srt(shift).replace("\n", "\r\n").encode("cp949")
        assert read_slides(Path("a.srt"), data) == list(zip(titles, texts, strict=True))


def test_webvtt_keeps_voices_and_repeats_only_what_was_said_twice():
    vtt = """WEBVTT\nKind: captions\n\nNOTE 99 cups\n\nSTYLE\n::cue { color: red }\n
intro\n00:01.000 --> 00:02.000 align:start\n<v Mara>No &amp; no.</v>\n
00:02.000 --> 00:03.000\nNo.\n\n00:03.000 --> 00:04.000\nNo.\n
00:05.000 --> 00:07.000\n \nrye<00:00:05.500><c> has</c>\n
00:07.000 --> 00:07.010\nrye has\n \n
00:07.010 --> 00:09.000\nrye has\nlittle<00:00:08.000><c> gluten</c>\n"""
    [slide] = read_slides(Path("a.vtt"), vtt.encode())
    assert slide == ("00:00:01", "Mara: No & no.\nNo.\nNo.\nrye has\nlittle gluten")


def test_no_cue_is_lost_in_silence():
    for broken in (
        "Only prose.",
        srt().replace("00:00:30,500", "00:30"),
        srt().replace("\n2\n", "\n"),
    ):
        with pytest.raises(BadInput, match=r"a\.srt.*export the captions again"):
            read_slides(Path("a.srt"), broken.encode())
