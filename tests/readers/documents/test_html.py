from pathlib import Path

import pytest

from groundbook.readers.documents import read_document, read_slides


def slides(page, encoding="utf-8"):
    return read_slides(Path("a.html"), page.encode(encoding))


def test_sections_tables_lists_and_what_is_not_shown():
    page = """<!doctype html><meta charset="euc-kr"><title>Tab</title><style>p {}</style>
        Lead<h1>호밀 <a class="headerlink">¶</a></h1><p>Wrapped
        <b>li</b>ne<br>next<p hidden>no<p style="display: none">no</p><script>no()</script>
        <table><tr><td>1<td><p>2<p>3</table><ol start="4"><li><p>four<li>five</ol>
        <h2><div>Oats</div></h2><pre>a\n  b</pre><!-- no --></body></html>After &lt;all&gt;"""
    assert slides(page, "cp949") == [
        (None, "Lead"),
        ("호밀", "호밀\nWrapped line\nnext\n1\t2 3\n4. four\n5. five"),
        ("Oats", "Oats\na\n  b\nAfter <all>"),
    ]


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("10<sup>6</sup> H<sub>2</sub>O <s>50</s>30", "10⁶ H₂O ~~50~~30"),
        ('50 <span style="font-family:Symbol">m</span>g', "50 µg"),
        (
            '<span class="katex-mathml"><math><mfrac><mn>1</mn><mn>2</mn></mfrac></math></span>'
            '<span class="katex-html" aria-hidden="true">21</span> cup',
            "1/2 cup",
        ),
        (
            '<input type="checkbox" checked>Done<svg><text>1</text><text>2</text></svg>',
            "☒ Done\n1\n2",
        ),
        pytest.param("<div>" * 250 + "deep", "deep", id="divs"),
        pytest.param("<table><tr><td>" * 80 + "deep", "deep", id="tables"),
    ],
)
def test_text_as_it_is_shown(body, text):
    assert slides(body)[0].text == text


def test_a_page_in_the_encoding_that_it_declares():
    assert (
        slides('<meta charset="shift_jis"><p>ライ麦のパン', "shift_jis")[0].text == "ライ麦のパン"
    )


def test_what_is_not_read_goes_with_its_section():
    page = b'<img><h1>A</h1><h1>B <img></h1><iframe src="x"></iframe><table><tr><td><video>'
    found = [slide.unread for slide in read_document(Path("a.htm"), page)]
    assert found == [["picture"], ["picture", "embedded object", "video or sound"]]


def test_a_reveal_deck_has_its_authors_slides():
    page = """<div class="reveal"><div class="slides">
        <section><h1>One</h1><h2>More</h2></section>
        <section><section>Two</section><section hidden></section></section>
        <section data-markdown><textarea data-template>
            ## Four
            ---
            Five
        </textarea></section></div></div>"""
    assert [slide.text for slide in slides(page)] == ["One\nMore", "Two", "", "Four", "Five"]
