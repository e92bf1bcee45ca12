"""What a terminal or a model's own machinery leaves in an answer, and no reader takes for text."""

import re

from groundbook.readers.patterns import lazy

# An escape survives in a log as itself, or spelt out. Only a closed sequence goes, so that an open
# one hides nothing.
_ESCAPE = r"(?:\x1b|␛|\\(?:x1[bB]|033|u001[bB]|e))"
_TERMINAL = (
    r"(?:\x1b\[|\x9b)[0-?]*+[@-~]|\x1b\][^\x07\x1b\n]*+(?:\x07|\x1b\\)|\x1b\([AB0]"
    rf"|(?<![`\"']){_ESCAPE}\[[\d;]*+m"
)
_TURN = r"turn\d++[a-z]++\d++(?:[\ue202 ]?L\d++(?:-L\d++)?)?"
_CITE_TOKEN = (
    rf"[ \t]?(?:\ue200?(?:file)?cite(?:[\ue202 ]?{_TURN})++\ue201?"
    rf"|\ue200[a-z_]++(?:\ue202{_TURN})++\ue201|[\[【]{_TURN}[\]】]|\b{_TURN}\b"
    r"|:?contentReference\[oaicite:\d++\](?:\{index=\d++\})?|\[oaicite:\d++\])"
)
_TEMPLATE_TOKEN = (
    r"(?<!`)(?:<\|(?:im_start|start|start_header_id)\|>assistant|<[|｜][\w▁]{1,30}[|｜]>"
    r"|<start_of_turn>model|<(?:end_of_turn|eos|bos|pad)>)"
)
_LEFTOVER = lazy(rf"{_TERMINAL}|{_CITE_TOKEN}|{_TEMPLATE_TOKEN}|[\ue200-\ue206]")
_SIGN = lazy(r"[\x1b\x9b␛\\<\ue200-\ue206]")


def without_leftovers(text: str) -> str:
    if _SIGN.search(text) or "oaicite" in text or ("turn" in text and re.search(r"turn\d", text)):
        return _LEFTOVER.sub("", text)
    return text
