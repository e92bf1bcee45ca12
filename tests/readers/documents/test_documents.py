import json
import os
import re
import unicodedata
from pathlib import Path

import docx
import pptx
import pytest
from tests.shared_data import shared

from groundbook.errors import BadInput
from groundbook.readers.documents import (
    find_documents,
    read_document,
    read_slides,
    unsupported_files,
)
from groundbook.readers.documents.pdf import without_page_numbers


def slides_of(path):
    return read_slides(path, path.read_bytes())


def compared(slide):
    return "".join(re.sub(r"(?<=\d)\s+(?=\d)", "\0", slide.text).split())


def test_two_real_revisions_differ_where_expected():
    folder = shared("data/openchain")
    expected = json.loads((folder / "expected.json").read_text())
    old, new = (
        [compared(slide) for slide in slides_of(folder / f"curriculum-{version}.pptx")]
        for version in ("1.2", "2.0")
    )
    assert {"1.2": len(old), "2.0": len(new)} == expected["slides"]
    places = {
        number: sorted((abs(at - number), at) for at, other in enumerate(new, 1) if other == text)
        for number, text in enumerate(old, 1)
    }
    assert [number for number, found in places.items() if not found] == expected["stale_slides"]
    nearest = {str(number): found[0][1] for number, found in places.items() if found}
    assert nearest == expected["current_slide"]


def test_a_real_pdf():
    slides = slides_of(shared("data/openchain/curriculum-2.0.pdf"))
    assert len(slides) == 146
    assert "Intellectual Property" in slides[4].title
    assert not any(re.search("[\r\ufffe]", slide.text) for slide in slides)


def test_real_korean_notes():
    paths = find_documents(shared("data/ko-oss-training/notes"))
    slides = [slide for path in paths for slide in slides_of(path)]
    assert (len(paths), len(slides)) == (15, 90)
    for title, text in slides:
        assert " ".join(text.split()).startswith(title)
        assert not re.search("<!--|</?span|<br", text)


def test_text_is_split_at_form_feeds_and_an_empty_page_keeps_its_place():
    data = "첫 장\r\n본문\f \f셋째 장\f\n".encode("cp949")
    assert read_slides(Path("a.TXT"), data) == [
        ("첫 장", "첫 장\n본문"),
        (None, ""),
        ("셋째 장", "셋째 장"),
    ]


def test_a_long_first_line_is_no_title():
    assert read_slides(Path("a.txt"), b"a" * 200) == [(None, "a" * 200)]


def test_printed_page_numbers_go_and_other_numbers_stay():
    assert without_page_numbers(["Cover", "a\n- 1 -", "b\n- 2 -"]) == ["Cover", "a", "b"]
    assert without_page_numbers(["1 / 2\na", "2 / 2\nb"]) == ["a", "b"]
    figures = ["Total\n1", "Total\n7", "Total\n2026"]
    assert without_page_numbers(figures) == figures


def pdf(trailer=b"", drawn=b""):
    return (
        b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 4 0 R/Resources"
        b"<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
        + b"4 0 obj<</Length %d>>stream\n%b\nendstream endobj\n" % (len(drawn), drawn)
        + b"trailer<</Root 1 0 R"
        + trailer
        + b">>\n%%EOF"
    )


def test_a_pdf_page_without_text_keeps_its_place():
    assert read_slides(Path("a.pdf"), pdf()) == [(None, "")]


def test_a_pdf_has_its_raised_and_lowered_digits_and_names_its_pictures():
    drawn = (
        b"BT /F 10 Tf 5 80 Td (10) Tj /F 7 Tf 11.2 4 Td (-6) Tj /F 10 Tf 6.3 -4 Td ( of CO) Tj"
        b" /F 7 Tf 29 -2 Td (2) Tj 0 -12 Td (25) Tj ET BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"
    )
    [(_, text, unread)] = read_document(Path("a.pdf"), pdf(drawn=drawn))
    assert (text, unread) == ("10⁻⁶ of CO₂\n25", ["picture"])


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("equation.pptx", ["Starter\nFeed it 1/2 cup of flour."]),
        ("equation.hwpx", ["밀가루는 1/2 컵을 넣는다."]),
        ("symbols.docx", ["Rule\nThe core must be ≥ 94 °C.\nAdd 50 µg of folate."]),
        (
            "marp.md",
            [
                "Rye\n\nRye has little gluten.",
                "It needs a sour starter.",
                "Oats\n\nOats have no gluten.",
            ],
        ),
    ],
)
def test_documents_that_were_misread(name, texts):
    assert [slide.text for slide in slides_of(shared(f"cases/files/documents/{name}"))] == texts


LOCK = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%b)/U(%b)>>" % (b"o" * 32, b"u" * 32)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.pptx", b"", "is empty"),
        ("a.txt", b" \n\f", "is empty"),
        ("a.md", b"<!-- later -->\n", "is empty"),
        ("a.pptx", b"PK\x03\x04 cut short", "damaged"),
        ("a.docx", b"PK\x05\x06" + bytes(18), "damaged"),
        ("a.pdf", b"%PDF-1.7 cut short", "damaged"),
        ("a.pdf", pdf(LOCK), "password"),
        ("a.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "password"),
        ("a.md", bytes(100), "not text"),
        ("a.ppt", b"x", "save it as .pptx"),
        ("a.hwp", b"x", "damaged"),
        ("a.png", b"x", "Save it as one of"),
    ],
)
def test_what_cannot_be_read_says_why(name, data, message):
    with pytest.raises(BadInput, match=f"^{name}.*{message}"):
        read_slides(Path(name), data)


def test_a_folder_gives_its_visible_documents_in_order(tmp_path):
    wanted = ["a/z.PDF", "b.md", "가.txt", unicodedata.normalize("NFD", "나.txt")]
    litter = [".git/a.md", "._b.md", "~$deck.pptx", "__MACOSX/a.md", "Thumbs.db"]
    for name in [*wanted, *litter, "old.doc"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "a" / "up").symlink_to(tmp_path)
    assert find_documents(tmp_path) == [tmp_path / name for name in wanted]
    assert unsupported_files(tmp_path) == [tmp_path / "old.doc"]


def test_a_shut_or_missing_folder_does_not_look_empty(tmp_path, monkeypatch):
    with pytest.raises(FileNotFoundError):
        find_documents(tmp_path / "gone")
    (tmp_path / "shut").mkdir()
    scandir = os.scandir

    # Permissions would not stop root, as which tests may run.
    def refusing(folder):
        if folder == tmp_path / "shut":
            raise PermissionError
        return scandir(folder)

    monkeypatch.setattr(os, "scandir", refusing)
    with pytest.raises(PermissionError):
        find_documents(tmp_path)


def test_a_superscript_does_not_join_its_number(tmp_path):
    document, deck = docx.Document(), pptx.Presentation()
    document.add_paragraph("10").add_run("2").font.superscript = True
    title = deck.slides.add_slide(deck.slide_layouts[5]).shapes.title
    title.text = "10"
    power = title.text_frame.paragraphs[0].add_run()
    power.text = "2"
    power.font._element.set("baseline", "30000")
    for made, path in ((document, tmp_path / "a.docx"), (deck, tmp_path / "a.pptx")):
        made.save(path)
        assert [slide.text for slide in read_slides(path, path.read_bytes())] == ["10²"]
