import io
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from groundbook import limits
from groundbook.errors import BadInput
from groundbook.readers.documents import read_document, read_slides

BOX = (0, 0, 100, 100)
NAMESPACES = (
    f"{nsdecls('a', 'p', 'r')} "
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:dgm="http://schemas.openxmlformats.org/drawingml/2006/diagram"'
)


@pytest.fixture
def deck():
    return Presentation()


@pytest.fixture
def slide(deck):
    return deck.slides.add_slide(deck.slide_layouts[5])


def read(deck):
    stream = io.BytesIO()
    deck.save(stream)
    return read_slides(Path("a.pptx"), stream.getvalue())


def append(slide, xml):
    slide.shapes.element.extend(parse_xml(f"<all {NAMESPACES}>{xml}</all>"))


def run(text):
    return f"<a:r><a:t>{text}</a:t></a:r>"


def shape(paragraph, placeholder=""):
    return (
        f"<p:sp><p:nvSpPr><p:nvPr>{placeholder}</p:nvPr></p:nvSpPr>"
        f"<p:txBody><a:p>{paragraph}</a:p></p:txBody></p:sp>"
    )


def test_title_groups_table_and_notes(deck, slide):
    slide.shapes.title.text = "저작권\v개요"
    group = slide.shapes.add_group_shape().shapes.add_group_shape()
    group.shapes.add_textbox(*BOX).text = "grouped"
    table = slide.shapes.add_table(1, 2, *BOX).table
    table.cell(0, 0).text, table.cell(0, 1).text = "1", "2"
    slide.notes_slide.notes_text_frame.text = "spoken"
    slide.shapes.element.append(slide.shapes.title.element)
    assert read(deck) == [("저작권 개요", "저작권\n개요\ngrouped\n1\t2\nspoken")]


def test_with_no_title_the_topmost_text_box_gives_one(deck, slide):
    slide.shapes.add_textbox(0, 500, 9, 9).text = "body"
    slide.shapes.add_textbox(0, 100, 9, 9).text = "Top\nmore"
    assert read(deck) == [("Top", "body\nTop\nmore")]


def test_blank_and_hidden_slides_keep_their_places(deck, slide):
    hidden = deck.slides.add_slide(deck.slide_layouts[5])
    hidden.shapes.title.text = "Backup"
    hidden.element.set("show", "0")
    assert read(deck) == [(None, ""), ("Backup", "Backup")]


def test_slide_numbers_and_dates_are_no_text(deck, slide):
    append(slide, shape(run("7"), '<p:ph type="sldNum"/>') + shape(run("May"), '<p:ph type="dt"/>'))
    append(slide, shape(run("Page") + '<a:fld type="slidenum"><a:t>7</a:t></a:fld>'))
    append(slide, shape('<a:fld type="datetime1"><a:t>1 May</a:t></a:fld>'))
    append(slide.notes_slide, shape(run("Handout"), '<p:ph type="hdr"/>'))
    assert read(deck) == [(None, "Page")]


def test_alternate_content_is_read_once(deck, slide):
    append(
        slide,
        f"<mc:AlternateContent><mc:Choice>{shape(run('new'))}</mc:Choice>"
        f"<mc:Fallback>{shape(run('old'))}</mc:Fallback></mc:AlternateContent>",
    )
    assert read(deck)[0].text == "new"


def test_a_chart_gives_its_title_and_figures(deck, slide):
    data = CategoryChartData()
    data.categories = ["MIT", "GPL"]
    data.add_series("Share", (44, 20))
    chart = slide.shapes.add_chart(XL_CHART_TYPE.PIE, *BOX, data).chart
    chart.chart_title.text_frame.text = "Licences"
    assert read(deck)[0].text == "Licences\nShare\tMIT\tGPL\t44\t20"


def test_smartart(deck, slide):
    xml = f"<dgm:dataModel {NAMESPACES}><dgm:t><a:p>{run('Step')}</a:p></dgm:t></dgm:dataModel>"
    part = Part(PackURI("/ppt/diagrams/data1.xml"), "text/xml", slide.part.package, xml.encode())
    link = slide.part.relate_to(part, "diagramData")
    append(slide, f'<p:graphicFrame><dgm:relIds r:dm="{link}"/></p:graphicFrame>')
    assert read(deck)[0].text == "Step"


def test_a_file_that_unpacks_beyond_the_limit_is_refused(deck, slide, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_XML", replace(limits.UNPACKED_XML, most=1000))
    with pytest.raises(BadInput, match="1,000 bytes of XML"):
        read(deck)


def test_a_chart_gives_shares_and_dates_as_it_shows_them(deck, slide):
    data = CategoryChartData(number_format="0%")
    data.categories = [date(2026, 1, 1)]
    data.add_series("Share", [0.44])
    slide.shapes.add_chart(XL_CHART_TYPE.LINE, *BOX, data)
    assert read(deck)[0].text == "Share\t2026-01-01\t44%"


def test_symbols_are_read_and_pictures_named(deck, slide):
    for looks, text in (
        ('<a:rPr><a:sym typeface="Symbol"/></a:rPr>', "5 \uf06dm"),
        ('<a:rPr><a:latin typeface="Symbol"/></a:rPr>', "W"),
        ('<a:rPr baseline="-25000"/>', "2"),
    ):
        append(slide, shape(f"<a:r>{looks}<a:t>{text}</a:t></a:r>"))
    append(slide, "<p:grpSp><p:pic/></p:grpSp><p:pic><a:videoFile/></p:pic>")
    append(slide, "<p:graphicFrame><p:oleObj><p:pic/></p:oleObj></p:graphicFrame>")
    append(slide.slide_layout, shape(run("Draft")))
    deck.save(stream := io.BytesIO())
    [(_, text, unread)] = read_document(Path("a.pptx"), stream.getvalue())
    assert text == "5 µm\nΩ\n₂"
    assert unread == ["picture", "video or sound", "embedded object", "text of the layout"]
