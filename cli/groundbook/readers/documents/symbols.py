"""Fonts that draw a sign in a letter's place: `m` in Symbol is µ, and `³` is ≥."""

# Office stores such a character either as its code, or as that code plus U+F000.
_PRIVATE = 0xF000


def _table(stretches: dict[int, str]) -> dict[int, str]:
    """Each stretch is given by its first code."""
    signs = {0x20: " "}
    for first, stretch in stretches.items():
        signs |= dict(enumerate(stretch, first))
    return signs | {_PRIVATE + code: sign for code, sign in signs.items()}


_FONTS = {
    "symbol": _table(
        {
            0x20: " !∀#∃%&∋()∗+,−./0123456789:;<=>?",
            0x40: "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
            0x60: "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼",
            0xA1: "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵",
            0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓",
            0xE0: "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪",
            0xF1: "⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭",
        }
    ),
    # Of the dingbats, those that say something: ticks, boxes, numbers, arrows and bullets.
    "wingdings": _table(
        {
            0x4A: "☺😐☹",
            0x6C: "●❍■□□❑❒⬧⧫◆❖⬩⌧",
            0x80: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿",
            0x9E: "∙•▪○",
            0xA7: "▪☐",
            0xAB: "★",
            0xD8: "➢",
            0xDF: "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳",
            0xFB: "✗✓☒☑",
        }
    ),
    "wingdings 2": _table({0x4F: "✗✓☒☑☒☒", 0x69: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿", 0x98: "●○", 0xA2: "■☐"}),
    "wingdings 3": _table({0x21: "←→↑↓↖↗↙↘", 0x66: "←→↑↓↖↗↙↘", 0x70: "▲▼△▽◀▶◁▷"}),
    "webdings": _table({0x61: "✓", 0x72: "✗"}),
}
# A dingbat with no entry becomes a private character, so that it is no letter and is reported.
_UNKNOWN = {code: chr(_PRIVATE + code) for code in range(0x21, 0x100)}
_FONTS = {name: _UNKNOWN | signs for name, signs in _FONTS.items()}
_FONTS["symbol"] |= {0xA0: "\xa0"}


def drawn(text: str, font: str | None) -> str:
    """The characters that `font` draws for this text."""
    signs = _FONTS.get((font or "").casefold())
    return text.translate(signs) if signs else text


def drawn_private(text: str, font: str | None) -> str:
    """The same, where the font serves only the private characters of the text."""
    if not font or text.isascii():
        return text
    return "".join(drawn(sign, font) if ord(sign) >= _PRIVATE else sign for sign in text)
