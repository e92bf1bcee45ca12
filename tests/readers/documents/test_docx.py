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

from groundbook.readers.documents import read_document, read_slides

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


def test_symbols_equations_and_fields_stand_in_their_line(document):
    document.styles.add_style("Power", WD_STYLE_TYPE.CHARACTER).font.superscript = True
    paragraph = document.add_paragraph("10")
    paragraph.add_run("6", "Power")
    paragraph.add_run(" m\uf0a3").font.name = "Symbol"
    half = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    box = "<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>"

    def field(instruction, form="", result=""):
        return (
            f'<w:r><w:fldChar w:fldCharType="begin">{form}</w:fldChar></w:r>'
            f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
            f'<w:r><w:fldChar w:fldCharType="separate"/></w:r>{result}'
            '<w:r><w:fldChar w:fldCharType="end"/></w:r>'
        )

    for inner in (
        f"{run(1)}<m:oMath {nsdecls('m')}>{half}</m:oMath>",
        field(r"EQ \f(3,4)"),
        field("FORMCHECKBOX", box) + field("SYMBOL 65", result=run("A")),
        '<w:r><w:sym w:font="Wingdings" w:char="F0FC"/></w:r>',
    ):
        append(document, f"<w:p>{inner}</w:p>")
    assert read(document)[0].text == "10⁶ µ≤\n1 1/2\n3/4\n☒A\n✓"


def test_a_chart_is_read_and_the_rest_is_named(document):
    xml = "<chartSpace><chart><ser><v>44</v></ser></chart></chartSpace>"
    part = Part(PackURI("/word/chart.xml"), "text/xml", xml.encode(), document.part.package)
    link = document.part.relate_to(part, RELATIONSHIP_TYPE.CHART)
    document.sections[0].header.add_paragraph("Draft")
    document.add_heading("One")
    append(document, f'<w:p><w:r><c:chart {nsdecls("c", "r")} r:id="{link}"/></w:r></w:p>')
    document.add_paragraph("Dot", "List Bullet")
    document.add_heading("Two")
    document.add_paragraph("First", "List Number")
    append(document, f"<w:p><w:r><pic:pic {nsdecls('pic')}/><w:object/></w:r></w:p>")
    append(document, '<w:p><w:r><w:sym w:font="Webdings" w:char="F021"/></w:r></w:p>')
    document.save(stream := io.BytesIO())
    assert [slide[1:] for slide in read_document(Path("a.docx"), stream.getvalue())] == [
        ("One\n44\nDot", ["header or footer"]),
        (
            "Two\nFirst\n\uf021",
            ["automatic number", "picture", "embedded object", "symbol of a private font"],
        ),
    ]
