import io
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from hwpx import HwpxDocument
from hwpx.hwp5.cfb import CompoundFile, build_compound_file, read_all_streams

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.documents import read_document, read_slides

HEADER = """<head><charPr id="1"><supscript/></charPr>
    <charPr id="2"><strikeout shape="3D"/></charPr>
    <charPr id="3"><strikeout shape="SOLID"/></charPr></head>"""


def hwpx(runs):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("Contents/header.xml", HEADER)
        archive.writestr("Contents/section0.xml", f"<sec><p>{runs}</p></sec>")
    return stream.getvalue()


def test_what_stands_in_a_line_and_what_hangs_from_it():
    data = hwpx(
        """<run charPrIDRef="2"><t>10</t></run><run charPrIDRef="1"><t>6</t></run>
        <run charPrIDRef="3"><t> 원</t></run><run><t> <deleteBegin/>지운</t></run>
        <run><t>말<deleteEnd/></t><dutmal><mainText>漢字</mainText><subText>한자</subText></dutmal>
        <compose composeText="12"/><checkBtn value="CHECKED" caption="동의"/>
        <textart text="글맵시"/><ole/>
        <pic><caption><subList><p><run><t>그림 설명</t></run></p></subList></caption></pic></run>"""
    )
    [(_, text, unread)] = read_document(Path("a.hwpx"), data)
    assert text == "10⁶ ~~원~~ 漢字(한자)(12)☒ 동의\n글맵시\n그림 설명"
    assert unread == ["embedded object", "picture"]
    assert read_slides(Path("misnamed.hwp"), data)[0].text == text


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    document, folder = HwpxDocument.new(), tmp_path_factory.mktemp("hangul")
    paragraph = document.add_paragraph("밀가루는 ")
    document.shapes.add_equation("{1} over {2}", paragraph=paragraph)
    paragraph.add_run(" 컵을 넣는다.")
    table = document.add_table(1, 2)
    table.set_cell_text(0, 0, "1")
    table.set_cell_text(0, 1, "2")
    for name in ("a.hwp", "a.hwpx"):
        document.save_to_path(folder / name)
    return {path.suffix: path.read_bytes() for path in folder.iterdir()}


def test_hwp_reads_as_the_same_document_in_hwpx(saved):
    assert saved[".hwp"].startswith(b"\xd0\xcf")
    for suffix, data in saved.items():
        [slide] = read_slides(Path(f"a{suffix}"), data)
        assert slide.text == "밀가루는 1/2 컵을 넣는다.\n\n1\t2"


@pytest.mark.parametrize(("flag", "message"), [(2, "password"), (4, "배포용"), (16, "DRM")])
def test_a_protected_hwp_says_how(saved, flag, message):
    streams = dict(read_all_streams(CompoundFile(saved[".hwp"])))
    header = bytearray(streams["FileHeader"])
    header[36] |= flag
    data = build_compound_file(list((streams | {"FileHeader": bytes(header)}).items()))
    with pytest.raises(BadInput, match=f"^a.hwp.*{message}"):
        read_slides(Path("a.hwp"), data)


def test_an_hwp_that_is_cut_short_too_old_or_too_large(saved, monkeypatch):
    for data, message in ((saved[".hwp"][:900], "damaged"), (b"HWP Document File V3.00", "97")):
        with pytest.raises(BadInput, match=message):
            read_slides(Path("a.hwp"), data)
    monkeypatch.setattr(limits, "UNPACKED_XML", replace(limits.UNPACKED_XML, most=1000))
    with pytest.raises(limits.PastLimit):
        read_slides(Path("a.hwp"), saved[".hwp"])
