"""Tell code from prose that was only set as code, in a fence or by indenting."""

import re

from groundbook.readers.patterns import lazy
from groundbook.readers.words.claims import has_predicate
from groundbook.readers.words.vocabulary import listed, words_of

# A fence with one of these names, or none, promises no program.
_PLAIN = frozenset({"", "text", "txt", "plain", "plaintext", "none", "markdown", "md", "quote"})
_CODE_SIGN = lazy(r"\A(?:[#$]|//|--)|[={}]|;\Z")
_SYNTAX = lazy(
    r"""\A(?:[$%<@./\\]|\w++>)|[={}\\]|[;(]\Z|["'],\Z|[A-Za-z][(_][a-z"')]|\s--?[a-z]|->|::|&&"""
    r"|\A[a-z_]++:\s|\b[A-Z]{3,}+ .{0,80}?\b(?:FROM|INTO|TABLE|SET|ON|BY|AS|AND|IS)\b"
)
_COMMENT = lazy(r"(?:#++|//++|--|/\*++|;++|%++)\s*+")
_LONG_STRING = lazy(r'''"""|\'\'\'|/\*|<!--|<<-?['"]?(?P<word>[A-Z]++)''')
_CLOSERS = {"/*": "*/", "<!--": "-->"}
_DECORATION = lazy(r"\A(?:[-*+>•]|\d\d?[.)]) |\*\*| ?\[(?:[^\[\]]*:)?\^?\d[^\[\]]*+\]|[\"“”]")
_ENDS_IN_STOP = lazy(r"[\w%)][.!。]\Z")
_WORDS_IN_MATH = lazy(r"\\text(?:bf|it|rm)?\{([^{}]*+)\}")


def prose_in(lines: list[str], language: str) -> list[str]:
    """The lines of a block, with an empty one in place of each line of code."""
    lines = [line.strip() for line in lines]
    if language == "$$":
        lines = [max(_WORDS_IN_MATH.findall(line), key=len, default=line) for line in lines]
    is_plain = language.lower() in _PLAIN or language == "$$"
    # Comments on nothing are no program.
    if all(_COMMENT.match(line) for line in lines if line):
        lines = [_COMMENT.sub("", line, count=1) for line in lines]
        is_plain = False
    kept = [
        line if not is_quoted and _is_prose(line, is_plain) else ""
        for line, is_quoted in zip(lines, _in_long_strings(lines), strict=True)
    ]
    if not is_plain or any(map(_SYNTAX.search, lines)):
        return kept
    # If it is all prose, its titles and wrapped lines are too.
    is_wrapped = _is_prose(" ".join(lines[-3:]).lstrip("# "), is_plain=False)
    return lines if any(kept) or is_wrapped else kept


def may_be_prose(text: str) -> bool:
    """Whether a line that is indented, or follows an unclosed fence, may well be a statement."""
    if text.endswith((".", "。")) and text[:1].isalpha() and not text[0].islower():
        return True
    if _CODE_SIGN.search(text):
        return _is_prose(text.lstrip("# "), is_plain=False) and " [" in text
    starts_as_prose = text[:2].istitle() or not text[:1].isascii()
    ends_as_prose = text.endswith((".", "!", "?", "다"))
    return starts_as_prose or ends_as_prose or " [" in text or _is_prose(text, is_plain=True)


def _in_long_strings(lines: list[str]) -> list[bool]:
    """Which lines a docstring, a block comment or a here-document reaches."""
    closer, inside = "", []
    for line in lines:
        opened = None if closer else _LONG_STRING.search(line)
        inside.append(bool(closer or opened))
        if opened:
            closer, line = (
                opened["word"] or _CLOSERS.get(opened[0], opened[0]),
                line[opened.end() :],
            )
        if closer in line:
            closer = ""
    return inside


def _is_prose(line: str, is_plain: bool) -> bool:
    text = _DECORATION.sub("", line).strip()
    if not text[:1].isalnum() or line.endswith(('",', '";')):
        return False
    words = words_of(text[:400])
    is_korean = text.rstrip(".!").endswith(("다", "요"))
    if text.partition(" ")[0] in listed("code", "keywords"):
        return False
    if len(words) < 3:
        return len(words) == 2 and (is_korean or text[-1] == ".") and has_predicate(words)
    if _ENDS_IN_STOP.search(text) and not text[0].islower() and not re.search(r":-|[{}]", text):
        return True
    if _SYNTAX.search(text):
        return False
    if is_korean or _ENDS_IN_STOP.search(text):
        return True
    return (is_plain or text[:2].istitle()) and has_predicate(words)
