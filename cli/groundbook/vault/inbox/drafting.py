"""A summary by a model, with the repairs that the contract allows."""

import hashlib
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from groundbook.database.session import Record
from groundbook.errors import OutOfReach, notices
from groundbook.llm import BadReply, Declined, Malformed, Model, TimedOut, TooLong
from groundbook.llm.side_by_side import SideBySide
from groundbook.readers.text import clean
from groundbook.vault.inbox import summaries
from groundbook.vault.inbox.intake import Intake, Item
from groundbook.vault.inbox.run import extracted
from groundbook.vault.inbox.summaries import Statement, Summary
from groundbook.vault.notes.folder import shown
from groundbook.vault.opened import OpenVault
from groundbook.vault.wording import language_of
from groundbook.writers.json_values import json_text

_LANGUAGES = {"ko": "Korean", "en": "English", "other": "that of the pages"}


class _Sentence(Struct):
    text: Annotated[str, Meta(min_length=1)]
    page: int


class _Sentences(Struct):
    sentences: Annotated[list[_Sentence], Meta(min_length=1)]


class Drafter:
    """The first call asks about every waiting file, side by side. Files are then met one by one."""

    def __init__(self, model: Model, progress: Callable[[str], None]) -> None:
        self._model, self._progress = model, progress
        self._outage: OutOfReach | None = None
        self._replies: dict[bytes, _Sentences | BadReply] = {}
        self._has_read_ahead = False

    def __call__(self, vault: OpenVault, item: Item) -> Summary | None:
        if not self._has_read_ahead:
            self._has_read_ahead = True
            self._ask(
                data for each in _to_be_filed(vault) for data in _requests(vault, each).values()
            )
        repair = vault.contract.repair
        fault = None
        for retries_left in range(repair.model_retries, -1, -1):
            try:
                return self._draft(vault, item, fault)
            except OutOfReach as error:
                is_fatal = not repair.extract_if_model_fails or vault.database.connection.closed
                if is_fatal and not isinstance(error, BadReply):
                    raise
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
        return extracted(vault, item) if repair.extract_if_model_fails else None

    def _ask(self, requests: Iterable[Record]) -> None:
        asked = 0

        def pulse() -> None:
            self._progress(f"Summarising: {asked} replies")

        side_by_side: SideBySide[bytes, _Sentences] = SideBySide(self._model.width, pulse)
        try:
            for key, reply in side_by_side.outcomes(
                (_key(data), partial(self._model.structured, "summary", data, _Sentences))
                for data in requests
                if not self._outage and _key(data) not in self._replies
            ):
                self._replies[key] = reply
                asked += 1
        except OutOfReach as error:
            self._outage = error  # The other files need not wait for it too.

    def _draft(self, vault: OpenVault, item: Item, fault: str | None) -> Summary:
        requests = _requests(vault, item, fault)
        self._ask(requests.values())
        # Taken out, so that a further try is a further request.
        replies = [self._replies.pop(_key(data), self._outage) for data in requests.values()]
        statements: list[Statement] = []
        for (pages, data), outcome in zip(requests.items(), replies, strict=True):
            if not isinstance(outcome, _Sentences):
                raise outcome or Malformed("The model gave no reply.")
            reply, share = outcome.sentences, data["most_sentences"]
            if strangers := {sentence.page for sentence in reply} - set(pages):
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
        if not statements or summaries.passing(vault.database, statements) != statements:
            raise Malformed("The model's summary does not pass check.")
        is_korean = language_of(" ".join(text for text, _ in statements)) == "ko"
        if is_korean != (item.language == "ko"):
            raise Malformed("The model's summary is not in the language of the document.")
        return Summary(
            statements, [page for pages in requests for page in pages], self._model.actor
        )


def _to_be_filed(vault: OpenVault) -> Iterator[Item]:
    """As a run would admit them if each got its summary, so that no duplicate is paid for."""
    intake = Intake(vault)
    for item in map(intake.admit, intake.waiting()):
        if item.outcome == "filed":
            intake.accept(item)
            yield item


def _requests(
    vault: OpenVault, item: Item, fault: str | None = None
) -> dict[tuple[int, ...], Record]:
    """The data of each request, by the pages that it shows."""
    context = vault.contract.context
    parts = _parts(item.texts, context.model_chars, context.summary_sentences)
    return {
        tuple(pages): {
            "goal": vault.contract.goal,
            "language": _LANGUAGES[item.language],
            "most_sentences": context.summary_sentences // len(parts),
            "pages": [{"page": page, "text": text} for page, text in pages.items()],
        }
        | ({"fault_of_last_reply": fault} if fault else {})
        for pages in parts
    }


def _key(data: Record) -> bytes:
    return hashlib.sha256(json_text(data).encode(errors="replace")).digest()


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
