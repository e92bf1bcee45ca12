"""The script of Hangul's equation editor, such as `{1} over {2}`, to its linear form.

python-hwpx converts it only to LaTeX, which is not what a reader sees. A word that is not known
here stays as it was typed, so nothing is lost.
"""

import re
import unicodedata
from collections import deque
from contextlib import suppress

from groundbook.readers.documents import notation

_TOKEN = re.compile(r'"[^"]*"?|\d+(?:[.,]\d+)*|[A-Za-z]+|[가-힣]+|<->|->|<-|<=|>=|!=|==|\+-|-\+|\S')
_SIGNS = dict(
    pair.split(":")
    for pair in """
    times:× div:÷ divide:÷ cdot:· +-:± plusminus:± pm:± -+:∓ minusplus:∓ mp:∓ <=:≤ le:≤ leq:≤
    >=:≥ ge:≥ geq:≥ !=:≠ ne:≠ neq:≠ ==:≡ equiv:≡ approx:≈ sim:∼ simeq:≃ cong:≅ propto:∝
    inf:∞ infty:∞ deg:° prime:′ partial:∂ nabla:∇ angle:∠ triangle:△ bot:⊥ circ:∘ bullet:•
    sum:∑ prod:∏ int:∫ dint:∬ tint:∭ oint:∮ union:∪ cup:∪ inter:∩ cap:∩ smallunion:∪ smallinter:∩
    in:∈ notin:∉ owns:∋ subset:⊂ supset:⊃ subseteq:⊆ supseteq:⊇ emptyset:∅ forall:∀ exist:∃
    therefore:∴ because:∵ cdots:⋯ ldots:… vdots:⋮ ddots:⋱ lbrace:{ rbrace:} langle:⟨ rangle:⟩
    ->:→ <-:← <->:↔ rarrow:→ larrow:← lrarrow:↔ rightarrow:→ leftarrow:← uparrow:↑ downarrow:↓
    centigrade:℃ fahrenheit:℉ ohm:Ω angstrom:Å
    """.split()  # noqa: SIM905
)
_ACCENTS = {"hat": "\u0302", "tilde": "\u0303", "bar": "\u0305", "overline": "\u0305"}
_ACCENTS |= {"dot": "\u0307", "ddot": "\u0308", "vec": "\u20d7", "under": "\u0332"}
_MATRICES = {"pmatrix": "()", "bmatrix": "[]", "dmatrix": "||", "cases": "{}"}
_MATRICES |= dict.fromkeys(("matrix", "pile", "lpile", "rpile", "eqalign"), "")
_NAME = re.compile(r"(sin|cos|tan|cot|sec|csc|log|ln|exp|lim|max|min|det|mod|[가-힣])$")
_FONTS = ("rm", "it", "bold")
# The editor also takes these with no space after them: `rmkg`, `sqrtx`, `1overx`.
_JOINED = re.compile(r"(rm|bold|sqrt|over(?!line|brace)|times)([A-Za-z]+)")


def hwp_equation(script: str) -> str:
    tokens: deque[str] = deque()
    for token in _TOKEN.findall(script):
        joined = _JOINED.fullmatch(token)
        tokens.extend(joined.groups() if joined else [token])
    pieces = []
    while tokens:  # A stray closing brace ends nothing.
        pieces.append(_group(tokens))
    return " ".join("".join(pieces).split())


def _group(tokens: deque[str], end: str = "}", between_cells: str = " ") -> str:
    """Up to and with `end`. An infix word takes the term before it and the term after it."""
    parts: list[str] = []
    while tokens and tokens[0] != "}" and tokens[0].lower() != end:
        word = tokens[0].lower()
        if word in ("over", "atop", "choose"):
            tokens.popleft()
            while parts and parts[-1].isspace():
                parts.pop()
            above, below = parts.pop() if parts else "", _term(tokens)
            stacked = f"({notation.matrix([[above], [below]])})"
            parts.append(notation.fraction(above, below) if word == "over" else stacked)
        elif word in ("&", "#", "~", "`"):
            parts.append({"&": between_cells, "#": "; "}.get(tokens.popleft(), " "))
        else:
            part = _term(tokens)
            # Two numbers in a row stay two.
            if parts and part[:1].isdecimal() and parts[-1][-1:].isdecimal():
                parts.append(" " * (tokens[0].lower() != "over" if tokens else True))
            elif parts and part[:1].isalnum() and _NAME.search(parts[-1][-20:]):
                parts.append(" ")
            parts.append(part)
    if tokens and tokens[0].lower() == end:
        tokens.popleft()
    return notation.row(parts)


def _term(tokens: deque[str]) -> str:
    """An atom with its scripts."""
    text = "" if tokens and tokens[0] in "^_" else _atom(tokens)
    while tokens and (word := tokens[0].lower()) in ("^", "_", "sup", "sub", "from", "to"):
        tokens.popleft()
        sign = tokens.popleft() if tokens and tokens[0] in ("+", "-") else ""
        script = sign + _atom(tokens)
        is_above = word in ("^", "sup", "to")
        text = notation.scripted(text, *(("", script) if is_above else (script, "")))
    return text


def _atom(tokens: deque[str]) -> str:
    while tokens and tokens[0].lower() in (*_FONTS, "~", "`"):
        tokens.popleft()
    if not tokens or tokens[0] == "}":
        return ""
    token = tokens.popleft()
    word = token.lower()
    if token == "{":
        return _group(tokens)
    if token.startswith('"'):
        return token.strip('"')
    if word == "left":
        opening = _bracket(tokens)
        return opening + _group(tokens, "right") + _bracket(tokens)
    if word in ("sqrt", "root"):
        first = _atom(tokens)
        if tokens and tokens[0].lower() == "of":
            tokens.popleft()
            return notation.root(_atom(tokens), first)
        return notation.root(first)
    if word in _ACCENTS:
        return notation.accented(_atom(tokens), _ACCENTS[word])
    if word in _MATRICES and tokens and tokens[0] == "{":
        tokens.popleft()
        brackets = _MATRICES[word]
        return brackets[:1] + _group(tokens, between_cells=", ") + brackets[1:]
    return _SIGNS.get(word) or _greek(token)


def _bracket(tokens: deque[str]) -> str:
    token = tokens.popleft() if tokens else "."
    return "" if token == "." else _SIGNS.get(token.lower(), token)


def _greek(word: str) -> str:
    """`pi` is π and `PI` is Π. Any other word is itself."""
    if len(word) > 1:
        case = "CAPITAL" if word[0].isupper() else "SMALL"
        with suppress(KeyError):
            return unicodedata.lookup(f"GREEK {case} LETTER {word.upper().replace('MBDA', 'MDA')}")
    return word
