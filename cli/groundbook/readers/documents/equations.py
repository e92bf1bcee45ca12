"""Equations in XML to their linear form: Office's OMML, and the web's MathML."""

import re
import unicodedata

from groundbook.readers.documents import notation
from groundbook.readers.documents.symbols import drawn
from groundbook.readers.office import Element, children, tag, value

# PowerPoint spells x as 𝑥. Script and double-struck letters are other symbols, and stay.
_STYLED = re.compile("[\U0001d400-\U0001d49b\U0001d6a4-\U0001d7d7ℎ]")
# Function application, and the times, comma and plus that are not drawn.
_INVISIBLE = re.compile("[\u200b\u2061-\u2064]")
_OFF = ("0", "off", "false")
_ACCENTS = {"^": "\u0302", "ˆ": "\u0302", "~": "\u0303", "˜": "\u0303", "˙": "\u0307"}
_ACCENTS |= {"¯": "\u0305", "‾": "\u0305", "ˉ": "\u0305", "→": "\u20d7", "\u20d7": "\u20d7"}


def _plain(text: str | None) -> str:
    visible = _INVISIBLE.sub("", text or "")
    return _STYLED.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), visible)


def omml(element: Element | None) -> str:
    """By ECMA-376, part 1, 22.1."""
    if element is None:
        return ""
    name = tag(element)

    def part(child: str) -> str:
        return omml(element.find(f"{{*}}{child}"))

    def parts(parent: Element = element) -> list[str]:
        return [omml(child) for child in parent.iterfind("{*}e")]

    def setting(option: str, default: str) -> str:
        found = element.find(f"{{*}}{name}Pr/{{*}}{option}")
        return default if found is None else value(found) or ""

    match name:
        case "t":
            return _plain(element.text)
        case "sym":
            return word_symbol(element)
        case "f" if setting("type", "bar") == "noBar":
            return notation.matrix([[part("num")], [part("den")]])
        case "f":
            return notation.fraction(part("num"), part("den"))
        case "sSub" | "sSup" | "sSubSup":
            return notation.scripted(part("e"), part("sub"), part("sup"))
        case "sPre":
            return " " + notation.scripted("", part("sub"), part("sup")) + part("e")
        case "limLow":
            return notation.scripted(part("e"), below=part("lim"))
        case "limUpp":
            return notation.scripted(part("e"), above=part("lim"))
        case "rad":
            return notation.root(part("e"), part("deg"))
        case "nary":
            return f"{notation.scripted(setting('chr', '∫'), part('sub'), part('sup'))} {part('e')}"
        case "func":
            argument = part("e")
            return part("fName") + " " * (not argument.startswith("(")) + argument
        case "d":
            inner = setting("sepChr", "|").join(parts())
            return setting("begChr", "(") + inner + setting("endChr", ")")
        case "m":
            return notation.matrix(map(parts, element.iterfind("{*}mr")))
        case "eqArr":
            # An ampersand there is a point of alignment.
            return notation.matrix([each.replace("&", "")] for each in parts())
        case "acc":
            return notation.accented(part("e"), setting("chr", "\u0302"))
        case "bar":
            is_above = setting("pos", "bot") == "top"
            return notation.accented(part("e"), "\u0305" if is_above else "\u0332")
        case "oMathPara":
            return "\n".join(map(omml, element.iterfind("{*}oMath")))
        case "phant" if setting("show", "on") in _OFF:
            return ""
        case _ if name in ("del", "moveFrom") or name.endswith("Pr"):
            return ""
    return notation.row([omml(child) for child in children(element)])


def word_symbol(element: Element) -> str:
    """What Insert > Symbol makes: a font, and a code in it."""
    return drawn(chr(int(value(element, "char") or "20", 16)), value(element, "font"))


def mathml(element: Element) -> str:
    """Presentation MathML, as an HTML parser gives it: no namespace, and names in lower case."""
    name = element.tag
    if name in ("mi", "mn", "mo", "mtext", "ms"):
        return _plain("".join(element.itertext()))
    if name in ("annotation", "annotation-xml", "mphantom"):
        return ""
    if name == "mtable":
        return notation.matrix(map(mathml, cells) for cells in element)
    parts = [mathml(child) for child in element]
    match name, parts:
        case "mfrac", [above, below] if re.fullmatch(r"0[a-z]*", element.get("linethickness", "")):
            return notation.matrix([[above], [below]])
        case "mfrac", [above, below]:
            return notation.fraction(above, below)
        case "mover", [base, mark] if mark in _ACCENTS:
            return notation.accented(base, _ACCENTS[mark])
        case "msup" | "mover", [base, above]:
            return notation.scripted(base, above=above)
        case "msub" | "munder" | "msubsup" | "munderover", [base, below, *rest]:
            return notation.scripted(base, below, "".join(rest))
        case "msqrt", _:
            return notation.root(notation.row(parts))
        case "mroot", [radicand, degree]:
            return notation.root(radicand, degree)
        case "mfenced", _:
            return "".join([element.get("open", "("), ", ".join(parts), element.get("close", ")")])
        case "mmultiscripts", [base, *scripts]:
            names = [child.tag for child in element][1:]
            cut = names.index("mprescripts") if "mprescripts" in names else len(names)
            return _scripts(scripts[cut + 1 :]) + base + _scripts(scripts[:cut])
        case "mspace", _:
            return " "
    return notation.row([(element.text or "").strip(), *parts])


def _scripts(parts: list[str]) -> str:
    pairs = zip(parts[::2], parts[1::2], strict=False)
    return "".join(notation.scripted("", below, above) for below, above in pairs)
