"""A `tokenizer.json`, written out as the SentencePiece model that it was made from.

SentencePiece loads these 250,000 pieces several times faster than `tokenizers` does, and never
reads a "[SEP]" in a slide as a separator. Its own message classes need a newer protobuf than dbt
allows, so the few fields of sentencepiece_model.proto are written here.
"""

import base64
import struct
from collections.abc import Mapping
from typing import Any

_NORMAL, _UNKNOWN, _CONTROL = 1, 2, 3


def _nested(field: int, content: bytes) -> bytes:
    length, size = bytearray(), len(content)
    while size > 127:
        length.append(size & 127 | 128)
        size >>= 7
    return bytes([field << 3 | 2, *length, size]) + content


def _piece(text: str, score: float, kind: int) -> bytes:
    return _nested(1, _nested(1, text.encode()) + struct.pack("<BfBB", 0x15, score, 0x18, kind))


def sentencepiece_model(tokenizer: Mapping[str, Any]) -> bytes:
    kinds = {token["id"]: _CONTROL for token in tokenizer["added_tokens"]}
    kinds[tokenizer["model"]["unk_id"]] = _UNKNOWN
    pieces = b"".join(
        _piece(text, score, kinds.get(number, _NORMAL))
        for number, (text, score) in enumerate(tokenizer["model"]["vocab"])
    )
    [characters] = (
        step["precompiled_charsmap"]
        for step in tokenizer["normalizer"]["normalizers"]
        if step["type"] == "Precompiled"
    )
    return pieces + _nested(3, _nested(2, base64.b64decode(characters)))
