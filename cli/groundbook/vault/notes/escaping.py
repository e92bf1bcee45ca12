"""Users' text, made safe to stand in a note."""

import re


def inert(text: str) -> str:
    """One line in which nothing is a link, a marker, a tag, HTML or a comment."""
    line = re.sub("[\x00-\x1f\x7f-\x9f]", " ", text).translate(
        str.maketrans("[［【〔]］】〕", "(((())))")
    )
    return re.sub(r"[\\<`|$]|#(?=\S)|(?<=%)%", r"\\\g<0>", " ".join(line.split()))


def code(text: str) -> str:
    return "`" + re.sub("[`\x00-\x1f]", "_", text) + "`"
