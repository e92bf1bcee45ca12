import pytest
from lxml import etree

from groundbook.readers.documents.equations import mathml, omml
from groundbook.readers.documents.equations_hwp import hwp_equation
from groundbook.readers.documents.notation import Run, line
from groundbook.readers.documents.word_fields import field


def m(name, *children, **parts):
    """An element of OMML. A child that is no XML is a run of text."""

    def xml(child):
        return child if child.startswith("<") else f"<r><t>{child}</t></r>"

    named = (f"<{part}>{xml(child)}</{part}>" for part, child in parts.items())
    return f"<{name}>{''.join([*map(xml, children), *named])}</{name}>"


HALF = m("f", num="1", den="2")


@pytest.mark.parametrize(
    ("parts", "linear"),
    [
        ([HALF], "1/2"),
        (["1", HALF], "1 1/2"),
        ([HALF, "𝑚", m("sSup", e="𝑣", sup="2")], "(1/2)mv²"),
        ([m("f", num="a+b", den="2c")], "(a+b)/(2c)"),
        ([m("f", num=HALF, den="3")], "(1/2)/3"),
        (["3×", m("sSup", e="10", sup="−6")], "3×10⁻⁶"),
        ([m("sSup", e="2", sup="n+1")], "2^(n+1)"),
        ([m("sSup", e="4", sup="0.5")], "4^(0.5)"),
        ([m("sSup", e="4", sup=HALF)], "4^(1/2)"),
        ([m("sSup", e="2", sup=m("sSup", e="10", sup="2"))], "2^(10²)"),
        ([m("sSup", e="90", sup="∘")], "90°"),
        ([HALF, HALF], "(1/2)(1/2)"),
        (["2", m("m", m("mr", m("e", "1"), m("e", "3"))), "4"], "2 1, 3 4"),
        ([m("sSubSup", e="x", sub="1", sup="2")], "x₁²"),
        ([m("sPre", sub="6", sup="14", e="C")], " ₆¹⁴C"),
        ([m("rad", e="2"), "5"], "√(2)5"),
        ([m("rad", deg="3", e="27")], "³√(27)"),
        ([m("nary", '<naryPr><chr val="∑"/></naryPr>', sub="i=1", sup="9", e="i")], "∑_(i=1)⁹ i"),
        ([m("nary", sub="0", sup="1", e="x")], "∫₀¹ x"),
        ([m("func", fName=m("sSub", e="log", sub="2"), e="8")], "log₂ 8"),
        ([m("d", '<dPr><begChr val="["/></dPr>', m("e", "0"), m("e", "1"))], "[0|1)"),
        ([m("d", e=m("m", *[m("mr", m("e", "1"), m("e", "2"))] * 2))], "(1, 2; 1, 2)"),
        ([m("d", e=m("f", '<fPr><type val="noBar"/></fPr>', num="5", den="2"))], "(5; 2)"),
        ([m("eqArr", m("e", "x&amp;=1"), m("e", "2y=4"))], "x=1; 2y=4"),
        ([m("limLow", e="lim", lim="n→0")], "lim_(n→0)"),
        ([m("bar", '<barPr><pos val="top"/></barPr>', e="x")], "x\u0305"),
        (["1", m("phant", '<phantPr><show val="0"/></phantPr>', e="0"), m("del", "9")], "1"),
    ],
)
def test_office(parts, linear):
    assert omml(etree.fromstring(m("oMath", *parts))) == linear


@pytest.mark.parametrize(
    ("script", "linear"),
    [
        ("{1} over {2}", "1/2"),
        ("1over2", "1/2"),
        ("3 1 over 2", "3 1/2"),
        ("3 {1} over {2}", "3 1/2"),
        ("3 {1 over 2}", "3 1/2"),
        ("x= {-b +- sqrt {b^2 -4ac}} over {2a}", "x=(-b±√(b²-4ac))/(2a)"),
        ("3 TIMES 10 ^{-6} `rm kg", "3×10⁻⁶ kg"),
        ("10^6 GEQ 2^-1", "10⁶≥2⁻¹"),
        ("sum from {i=1} to n a_i", "∑_(i=1)ⁿaᵢ"),
        ("root 3 of 27", "³√(27)"),
        ("LEFT ( pi over 2 RIGHT ) ^2 + LAMBDA", "(π/2)²+Λ"),
        ("pmatrix {1 & 2 # 3 & 4}", "(1, 2; 3, 4)"),
        ('{"넓이"} over {밑변}', "넓이/밑변"),
        ("넓이 over 밑변", "넓이/밑변"),
        ("sin x + log 2", "sin x+log 2"),
        ("unknown } 1 {", "unknown1"),
    ],
)
def test_hangul(script, linear):
    assert hwp_equation(script) == linear


@pytest.mark.parametrize(
    ("xml", "linear"),
    [
        ("<mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "1 1/2"),
        (
            "<semantics><msup><mn>10</mn><mn>6</mn></msup><annotation>6</annotation></semantics>",
            "10⁶",
        ),
        ("<mroot><mn>8</mn><mn>3</mn></mroot><msub><mi>x</mi><mn>1</mn></msub>", "³√(8)x₁"),
        ("<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr></mtable>", "1, 2"),
    ],
)
def test_the_webs(xml, linear):
    assert mathml(etree.fromstring(f"<math>{xml}</math>")) == linear


@pytest.mark.parametrize(
    ("instruction", "shown"),
    [
        (r" EQ 1\f(1,2) ", "1 1/2"),
        (r"eq \r(3,\f(1,8))", "³√(1/8)"),
        (r"EQ 10\s\up8(6)", "10⁶"),
        (r'EQ \* jc2 \* "Font:바탕" \* hps10 \o\ad(\s\up 9(한자),漢字)', "漢字"),
        (r'SYMBOL 179 \f "Symbol" \s 12', "≥"),
        ("MACROBUTTON NoMacro Type here", "Type here"),
        ("PAGE", ""),
    ],
)
def test_words_fields(instruction, shown):
    assert field(instruction).text == shown


def test_a_line_is_the_same_however_it_is_divided_into_runs():
    runs = [Run("2"), Run("n", "raised"), Run("+1", "raised"), Run(" ")]
    runs += [Run("5", is_struck=True), Run("0", is_struck=True), Run("30, 3"), Run("rd", "raised")]
    assert line(runs) == "2^(n+1) ~~50~~30, 3rd"
    assert line([Run("1"), Run("1/2", "equation"), Run("3", "equation")]) == "1 1/2 3"
