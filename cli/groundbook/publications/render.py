"""An edition as one page: filled in from a template, and measured in a browser."""

import re
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment
from markdown_it import MarkdownIt
from markupsafe import Markup

from groundbook import locale
from groundbook.database.session import Database, Record
from groundbook.errors import BadInput, notices
from groundbook.publications import browser
from groundbook.readers.answers.inline import mask_inline
from groundbook.readers.answers.markers import Citation, find_markers
from groundbook.readers.text import read_text
from groundbook.writers import pages

_TEMPLATES = Path(__file__).parent / "templates"
_WIDTH = 1280
_HANGUL = re.compile("[가-힣]")
# No links, images or HTML: the page fetches nothing, and a user's tags stay text.
_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "list", "backticks", "escape", "newline"])
# Stands where a marker was while Markdown is read. A noncharacter, so it is in nobody's text.
_HOLE = "\ufdd0"
# CommonMark takes `2026. 12. 1.` for three lists, and does not close the bold of `**65%**가`.
_YEAR_OPENS_LINE = re.compile(r"(?m)^(\d{4})\.")
_BOLD_BEFORE_PARTICLE = re.compile(r"(?<=[%)\]”’])(?=\*\*[가-힣])")
_CITE = Markup('<span class="cite">{}</span>')


def page(
    database: Database,
    edition: Record,
    citations: Sequence[Record],
    basis: Sequence[Record],
    template: Path | None,
    lang: str | None,
) -> str:
    prose = edition["title"] + "".join(cell["question"] for cell in edition["cells"])
    lang = lang or ("ko" if _HANGUL.search(prose) else "en")
    environment = pages.environment([*([template.parent] if template else []), _TEMPLATES], lang)
    present_names = database.value(
        """select jsonb_object_agg(source_name.name, current_source.name)
           from {schema}.source_name join {schema}.current_source using (source_id)"""
    )
    cells = []
    for cell in edition["cells"]:
        own = [row for row in citations if row["cell_id"] == cell["cell_id"]]
        answer = _answer_html(cell["answer"], own, present_names or {})
        cells.append(cell | {"citations": own, "answer_html": answer})
    with locale.speaking(lang):
        environment.globals["words"] = locale.labels("publication")
        return _filled(environment, template, publication=edition, cells=cells, basis=basis)


def _filled(environment: Environment, template: Path | None, **values: object) -> str:
    if template is None:
        return environment.get_template("groundbook/publication.html").render(values)
    source = read_text(template)
    try:
        return environment.from_string(source).render(values)
    except Exception as error:  # A template of the user's can be wrong in any way.
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename in ("<template>", "<unknown>")]
        where = f"{template}, line {lines[-1]}" if lines else template
        raise BadInput(f"{where}: {type(error).__name__}: {error}") from error


def _answer_html(answer: str, citations: Sequence[Record], names: Mapping[str, str]) -> Markup:
    """Each marker is shown with the number that its slide has now."""
    standing = {(row["source"], row["slide"]): row["current_slide"] for row in citations}

    def label(cited: Citation) -> Markup:
        source = names.get(cited.source or "", cited.source)
        slide = standing.get((source, cited.number))
        said = f"{source}:{slide or cited.number}" if source else str(cited.number)
        return _CITE.format(Markup("<s>{}</s>").format(said) if slide is None else said)

    answer = answer.replace(_HOLE, "\ufffd")
    markers = find_markers(answer, mask_inline(answer), (), names.__contains__)
    for start, end, _ in reversed(markers):
        answer = f"{answer[:start]}{_HOLE}{answer[end:]}"
    labels = (Markup(" ").join(map(label, cited)) for _, _, cited in markers)
    answer = _BOLD_BEFORE_PARTICLE.sub("\u200b", _YEAR_OPENS_LINE.sub(r"\1\\.", answer))
    return Markup(re.sub(_HOLE, lambda _: next(labels), _MARKDOWN.render(answer)))


def write(html: str, edition: Record, out: Path, chromium: str | None) -> None:
    suffix = out.suffix.lower()
    if suffix not in (".html", ".htm", ".png"):
        raise BadInput(f"--out {out}: end the name in .html or .png.")
    content = html.encode()
    try:
        with browser.opened(html, chromium, _WIDTH) as tab:
            layout = tab.evaluate((_TEMPLATES / "measure.js").read_text("utf-8"))
            _judge(layout, edition, needs_hangul=suffix == ".png" and bool(_HANGUL.search(html)))
            if suffix == ".png":
                content = tab.screenshot(full_page=True, clip=layout["content"])
    except browser.NoBrowser as error:
        if suffix == ".png":
            raise
        notices.warning(f"Whether text overflows its cell was not checked. {error}")
    pages.save(out, content)


def _judge(layout: Record, edition: Record, *, needs_hangul: bool) -> None:
    if needs_hangul and not layout["hasHangul"]:
        raise BadInput(
            "No font on this machine has Korean glyphs, so nothing was written. Install one, such"
            " as Debian's fonts-noto-cjk."
        )
    if overflowing := layout["overflowing"]:
        raise BadInput(
            f"Text overflows cell {', '.join(overflowing)} of {edition['publication_id']}, so"
            " nothing was written. Shorten the text, or give a --template with more room."
        )
    if unmarked := [c["cell_id"] for c in edition["cells"] if c["cell_id"] not in layout["cells"]]:
        notices.warning(
            f"The template gives no element data-cell for cell {', '.join(unmarked)}, so its"
            " overflow was not checked."
        )
