"""An answer that cites by span, as it is put together from a model's reply."""

from dataclasses import dataclass, field

from groundbook.readers.logs.entry import Document, Entry, entry
from groundbook.readers.logs.spans import Span, marked_sentences


@dataclass
class Citing:
    text: str = ""
    spans: list[Span] = field(default_factory=list)
    refs: dict[Document, int] = field(default_factory=dict)
    # Whether the log lists all that the model was given, and not only what it cited.
    is_complete: bool = True

    def ref(self, document: Document) -> int:
        return self.refs.setdefault(document, len(self.refs) + 1)

    def unlisted(self, document: Document) -> int:
        """The ref of something cited that the log does not show being given to the model."""
        self.is_complete = False
        return self.ref(document)

    def entry(self, where: str, **inferred: object) -> Entry:
        documents = {ref: document for document, ref in self.refs.items()} or None
        read = documents if self.is_complete else None
        found = entry(where, self.text, documents, read, **inferred)
        found.lists_only_cited = not self.is_complete
        if self.spans:
            found.stated["sentences"] = marked_sentences(self.text, self.spans)
        return found
