"""The fields of Word that store no result: what they show is in their instruction alone."""

import re

from groundbook.readers.documents import notation
from groundbook.readers.documents.notation import Run
from groundbook.readers.documents.symbols import drawn

_SYMBOL = re.compile(r"(0x[0-9a-f]{1,4}|\d{1,5})\b", re.IGNORECASE)
_FONT = re.compile(r'\\f\s*"([^"]*)"')
_FORMATTING = re.compile(r'\\\*\s*+("[^"]*+"|\w++)')
_TOKEN = re.compile(r"(?:\\[A-Za-z]++(?:\\[^A-Za-z\\]| *+-?\d++)?+ *+)++\(|\\.|[(),;]|[^\\(),;]++")


def field(instruction: str) -> Run:
    name, _, rest = instruction.strip().partition(" ")
    rest = rest.strip()
    match name.upper():
        case "SYMBOL" if code := _SYMBOL.match(rest):
            font = _FONT.search(rest)
            number = int(code[1], 16 if "x" in code[1].lower() else 10)
            return Run(drawn(chr(number), font[1] if font else None))
        case "MACROBUTTON" | "GOTOBUTTON":
            return Run(rest.partition(" ")[2].strip())
        case "EQ":
            return Run(_equation(_FORMATTING.sub("", rest).strip()), "equation")
    return Run("")


def _equation(code: str) -> str:
    r"""Switches with their arguments, such as `\f(1,2)`, by ECMA-376, part 4, 14.10.4.6."""
    # Each bracket that is open: its switches, and the parts of each of its arguments.
    opened: list[tuple[str, list[list[str]]]] = [("", [[]])]

    def close() -> None:
        switches, arguments = opened.pop()
        opened[-1][1][-1].append(_applied(switches, [notation.row(each) for each in arguments]))

    for token in _TOKEN.findall(code):
        if token.endswith("(") and token != "\\(":
            opened.append((token[:-1].lower(), [[]]))
        elif token == ")" and len(opened) > 1:
            close()
        elif token in ",;" and len(opened) > 1:
            opened[-1][1].append([])
        else:
            opened[-1][1][-1].append(token.removeprefix("\\"))
    while len(opened) > 1:
        close()
    return notation.row(opened[0][1][0])


def _applied(switches: str, arguments: list[str]) -> str:
    match switches[:2], arguments:
        case "\\f", [above, below]:
            return notation.fraction(above, below)
        case "\\r", [*degree, radicand]:
            return notation.root(radicand, "".join(degree))
        case "\\s", [text]:
            return notation.lowered(text) if "\\do" in switches else notation.raised(text)
        case "\\i", [below, above, text]:
            sign = "∑" if "\\su" in switches else "∏" if "\\pr" in switches else "∫"
            return f"{notation.scripted(sign, below, above)} {text}"
        case "\\o", [above, base] if above.startswith("^("):
            return base  # A pronunciation stands above it.
        case "\\o" | "\\x", _:
            return " ".join(arguments)
    return f"({', '.join(arguments)})"
