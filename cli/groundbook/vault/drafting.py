"""A summary by a model, with the repairs that the contract allows."""

import math
from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from groundbook.errors import OutOfReach, notices
from groundbook.model import BadReply, Declined, Malformed, Model, TimedOut, TooLong
from groundbook.readers.text import clean
from groundbook.vault import summaries
from groundbook.vault.folder import shown
from groundbook.vault.inbox import extracted
from groundbook.vault.intake import Item
from groundbook.vault.site import Site
from groundbook.vault.summaries import Statement, Summary
from groundbook.vault.wording import language_of

_LANGUAGES = {"ko": "Korean", "en": "English", "other": "that of the pages"}


class _Sentence(Struct):
    text: Annotated[str, Meta(min_length=1)]
    page: int


class _Sentences(Struct):
    sentences: Annotated[list[_Sentence], Meta(min_length=1)]


class Drafter:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._outage: OutOfReach | None = None

    def __call__(self, site: Site, item: Item) -> Summary | None:
        repair = site.contract.repair
        fault = None
        for retries_left in range(repair.model_retries, -1, -1):
            try:
                return self._draft(site, item, fault)
            except OutOfReach as error:
                if not isinstance(error, BadReply):
                    if not repair.extract_if_model_fails or site.database.connection.closed:
                        raise
                    self._outage = error  # The other files need not wait for it too.
                # The same request would end the same way.
                is_final = self._outage or isinstance(error, TooLong | TimedOut | Declined)
                fault = str(error)
                failed = {"criterion": "summaries", "failed": f"{shown(item.file)}: {fault}"}
                if retries_left and not is_final:
                    item.repairs.append(failed | {"cure": "Asked the model again."})
                    continue
                cure = "Extracted sentences" if repair.extract_if_model_fails else "Left the file"
                item.repairs.append(failed | {"cure": f"{cure} instead."})
                notices.warning(f"{failed['failed']} {cure} instead.")
                break
        return extracted(site, item) if repair.extract_if_model_fails else None

    def _draft(self, site: Site, item: Item, fault: str | None) -> Summary:
        if self._outage:
            raise self._outage
        context = site.contract.context
        parts = _parts(item.texts, context.model_chars, context.summary_sentences)
        share = context.summary_sentences // len(parts)
        statements: list[Statement] = []
        for pages in parts:
            data = {
                "goal": site.contract.goal,
                "language": _LANGUAGES[item.language],
                "most_sentences": share,
                "pages": [{"page": page, "text": text} for page, text in pages.items()],
            }
            data |= {"fault_of_last_reply": fault} if fault else {}
            reply = self._model.structured("summary", data, _Sentences).sentences
            if strangers := {sentence.page for sentence in reply} - pages.keys():
                raise Malformed(f"The model cited page {min(strangers)}, which it was not given.")
            found = (
                statement
                for sentence in reply
                for statement in summaries.statements_of(clean(sentence.text), sentence.page)
            )
            # A small model repeats one sentence for page after page.
            fresh: dict[str, Statement] = {}
            for statement in found:
                fresh.setdefault(statement.text, statement)
            statements += list(fresh.values())[:share]
        if not statements or summaries.passing(site.database, statements) != statements:
            raise Malformed("The model's summary does not pass check.")
        is_korean = language_of(" ".join(text for text, _ in statements)) == "ko"
        if is_korean != (item.language == "ko"):
            raise Malformed("The model's summary is not in the language of the document.")
        return Summary(statements, [page for pages in parts for page in pages], self._model.actor)


def _parts(texts: Mapping[int, str], chars: int, most: int) -> list[dict[int, str]]:
    """Runs of pages that fit a request. Of a very long document, `most` spread evenly over it."""
    parts: list[dict[int, str]] = [{}]
    for page, text in texts.items():
        if parts[-1] and sum(map(len, parts[-1].values())) + len(text) > chars:
            parts.append({})
        parts[-1][page] = text[:chars]
    if len(parts) <= most:
        return parts
    return [parts[math.floor(place * len(parts) / most)] for place in range(most)]
