"""Leave out the reasoning that a model writes before its answer.

Only what stands in front is reasoning. A tag anywhere else, or in code, hides nothing.
"""

import re

from groundbook.readers.answers.inline import mask_inline
from groundbook.readers.patterns import lazy

_NAMES = "think|thinking|thoughts?|reasoning|scratchpad|seed:think"
_OPENER = rf"<(?:{_NAMES})(?: [^<>=]*+=[^<>]*+)?>|\[THINK\]|◁think▷|<\|begin_of_thought\|>"
_CLOSER = rf"</(?:{_NAMES})>|\[/THINK\]|◁/think▷|<\|end_of_thought\|>"
TAG = lazy(rf"(?P<opener>{_OPENER})|{_CLOSER}", re.IGNORECASE)

_BLANK = r"(?:[\s\ufeff\u200b]|\x1b\[[\d;]*+m|<\|(?:im_)?start\|>assistant)*+"
# Each way to open reasoning, and what ends it.
_BLOCKS = [
    (lazy(_BLANK + f"(?:{opener})", re.IGNORECASE), lazy(closer, re.IGNORECASE))
    for opener, closer in [
        (_OPENER, _CLOSER),
        (r"<\|channel\|>analysis", r"<\|channel\|>final<\|message\|>"),
        (r'<details type="reasoning"', "</details>"),
    ]
]
_PREFIX = lazy(_BLANK + r"(?P<redacted>Redacted )?Thinking: ")
_SIGNATURE = lazy(r"\nSignature: \S*+(?=\r?\n|\Z)")
_BLANK_LINE = lazy(r"\n\r?\n|\Z")
_FENCED = lazy(r"^[ \t>]*+(`{3,}+|~{3,}+).*?(?:\1|\Z)", re.MULTILINE | re.DOTALL)
_SPOKEN_OF = lazy(r"""(?<=[^\s.!?。\]] )<[^<>]++>(?![\r\n]|\Z)|(?<=["'“‘(])<[^<>]++>["'”’)]""")


def without_reasoning(answer: str) -> str:
    """The answer proper. It is empty if the reasoning was cut off."""
    if not ("<" in answer or "◁" in answer or "THINK" in answer or "Thinking: " in answer):
        return answer
    start = _after_blocks(answer, 0)
    strays = _stray_closers(answer, start)
    if strays and not start:  # The chat template wrote the opening tag.
        start = _after_blocks(answer, strays[0].end())
    if not start:
        return answer
    # A later closing tag goes, or a second reading would take the text before it for reasoning.
    parts = []
    for stray in strays:
        if stray.start() >= start:
            parts.append(answer[start : stray.start()])
            start = stray.end()
    return "\n\n".join([*parts, answer[start:]]).lstrip()


def is_spoken_of(tag: re.Match[str]) -> bool:
    """Whether a tag stands inside a sentence, as in "It ends with </think> and answers"."""
    return bool(_SPOKEN_OF.match(tag.string, tag.start()))


def _after_blocks(answer: str, start: int) -> int:
    is_signed = True
    while True:
        ends = (closer for opener, closer in _BLOCKS if opener.match(answer, start))
        if closer := next(ends, None):
            closed = closer.search(answer, start)
        elif prefix := _PREFIX.match(answer, start):
            # promptfoo ends the reasoning with its signature if it has one, else with a blank line.
            closed = None
            if is_signed and not prefix["redacted"]:
                closed = _SIGNATURE.search(answer, start)
                is_signed = bool(closed)
            closed = closed or _BLANK_LINE.search(answer, prefix.end())
        else:
            return start
        start = closed.end() if closed else len(answer)


def _stray_closers(answer: str, start: int) -> list[re.Match[str]]:
    """The closing tags before any opening one, but for those in code or named in a sentence."""
    if not TAG.search(answer, start):
        return []
    prose = _FENCED.sub(lambda code: " " * len(code[0]), answer[start:])
    mask = " " * start + "\n".join(map(mask_inline, prose.split("\n")))
    strays = []
    for tag in TAG.finditer(mask):
        if tag["opener"]:
            break
        if not is_spoken_of(tag):
            strays.append(tag)
    return strays
