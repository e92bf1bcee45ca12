import json
from pathlib import Path

import pytest

from groundbook.errors import BadInput
from groundbook.readers.documents import read_document


def read(*cells):
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells}
    return read_document(Path("a.ipynb"), json.dumps(notebook).encode())


def cell(kind, source, *outputs, role=None):
    lines, metadata = source.splitlines(keepends=True), {"slideshow": {"slide_type": role}}
    return {"cell_type": kind, "source": lines, "outputs": outputs, "metadata": metadata}


def result(**forms):
    data = {form.replace("_", "/"): [text] for form, text in forms.items()}
    return {"output_type": "execute_result", "execution_count": 7, "data": data, "metadata": {}}


def test_sections_with_their_code_and_results():
    assert read(
        cell("markdown", "# 호밀\nRye."),
        cell(
            "code",
            "# no heading\nprint(1)",
            {"output_type": "stream", "name": "stdout", "text": ["10%\r\x1b[1m100%\n"]},
            result(text_html="<table><tr><td>1<td>2</table>", text_plain="..."),
            result(image_png="AAAA", text_plain="<Figure size 640x480>"),
        ),
        cell("markdown", "More rye.\n## Oats"),
        cell("code", "x", {"output_type": "error", "ename": "NameError", "evalue": "x"}),
    ) == [
        ("호밀", "호밀\nRye.\n\n# no heading\nprint(1)\n\n100%\n\n1\t2\n\nMore rye.", ["picture"]),
        ("Oats", "Oats\n\nx\n\nNameError: x", []),
    ]


def test_a_slide_show_has_its_authors_slides():
    slides = read(
        cell("markdown", "# One\n## More", role="slide"),
        cell("code", "setup()", role="skip"),
        cell("markdown", "Two", role="subslide"),
        cell("markdown", "# Fragment", role="fragment"),
    )
    assert [slide.text for slide in slides] == ["One\n\nMore", "Two\n\nFragment"]


@pytest.mark.parametrize(
    "data", [b"{", b"[]", b"{}", b'{"nbformat": 9}', b'{"nbformat": 4, "cells": [1]}']
)
def test_what_is_no_notebook_is_refused(data):
    with pytest.raises(BadInput, match=r"a\.ipynb is damaged, or not a Jupyter notebook"):
        read_document(Path("a.ipynb"), data)


@pytest.mark.parametrize("depth", [100, 100_000])
def test_nesting_is_limited_as_in_any_json(depth):
    data = f'{{"nbformat": 4, "cells": [], "metadata": {{"a": {"[" * depth}{"]" * depth}}}}}'
    with pytest.raises(BadInput, match="100 levels"):
        read_document(Path("a.ipynb"), data.encode())
