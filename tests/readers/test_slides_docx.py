import io
from pathlib import Path

import pytest
from docx import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from groundbook.readers.documents import read_slides

NAMESPACES = (
    f'{nsdecls("w")} xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


@pytest.fixture
def document():
    return Document()


def read(document):
    stream = io.BytesIO()
    document.save(stream)
    return read_slides(Path("a.docx"), stream.getvalue())


def append(document, xml):
    for element in parse_xml(f"<all {NAMESPACES}>{xml}</all>"):
        document.element.body.sectPr.addprevious(element)


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def test_sections_with_a_table_in_its_place(document):
    document.add_paragraph("Lead")
    document.add_heading("저작권")
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "1", "2"
    cells[0].paragraphs[0].style = "Heading 1"
    document.add_heading("")
    document.add_paragraph("after\nthe table")
    document.add_heading("Patents", 3)
    assert read(document) == [
        (None, "Lead"),
        ("저작권", "저작권\n1\t2\nafter\nthe table"),
        ("Patents", "Patents"),
    ]


def test_headings_by_korean_name_inheritance_and_outline_level(document):
    for name in ("제목 1", "개요 2", "Mine"):
        style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        document.add_paragraph(name, style)
    style.base_style = document.styles["Heading 2"]
    for level in (0, 9):
        append(document, f'<w:p><w:pPr><w:outlineLvl w:val="{level}"/></w:pPr>{run(level)}</w:p>')
    document.add_paragraph("Contents", "TOC Heading")
    assert [slide.title for slide in read(document)] == ["제목 1", "개요 2", "Mine", "0"]


def test_tracked_changes_read_as_accepted(document):
    append(
        document,
        f"<w:sdt><w:sdtContent><w:p><w:ins>{run('new')}</w:ins>"
        f"<w:del><w:r><w:delText>old</w:delText></w:r></w:del>"
        f"<w:moveFrom>{run('moved')}</w:moveFrom><w:hyperlink>{run('link')}</w:hyperlink>"
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r></w:p></w:sdtContent></w:sdt>",
    )
    assert read(document) == [(None, "newlink")]


def test_a_text_box_and_a_footnote_follow_their_paragraph(document):
    notes = f'<w:footnotes {NAMESPACES}><w:footnote w:id="2"><w:p>{run("note")}</w:p></w:footnote>'
    part = Part(
        PackURI("/word/footnotes.xml"),
        CONTENT_TYPE.WML_FOOTNOTES,
        f"{notes}</w:footnotes>".encode(),
        document.part.package,
    )
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    box = f"<w:txbxContent><w:p>{run('boxed')}</w:p></w:txbxContent>"
    append(
        document,
        f"<w:p><w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice>"
        f"<mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>{run('body')}"
        '<w:r><w:footnoteReference w:id="2"/></w:r></w:p>',
    )
    assert read(document) == [(None, "body\nboxed\nnote")]
