"""An answer that cites by span, as it is put together from a model's reply."""

from dataclasses import dataclass, field

from groundbook.readers.logs.entry import Document, Entry, entry
from groundbook.readers.logs.spans import Span, marked_sentences


@dataclass
class Citing:
    text: str = ""
    spans: list[Span] = field(default_factory=list)
    refs: dict[Document, int] = field(default_factory=dict)
    quotations: dict[int, dict[str, None]] = field(default_factory=dict)  # by ref
    # Whether the log lists all that the model was given, and not only what it cited.
    is_complete: bool = True

    def ref(self, document: Document) -> int:
        return self.refs.setdefault(document, len(self.refs) + 1)

    def unlisted(self, document: Document) -> int:
        """The ref of something cited that the log does not show being given to the model."""
        self.is_complete = False
        return self.ref(document)

    def quote(self, ref: int, words: str | None) -> None:
        if words and words.strip():
            self.quotations.setdefault(ref, {})[words.strip()] = None

    @property
    def documents(self) -> dict[int, Document]:
        """Of a PDF or a page on the web, the words quoted are all the text that a log holds."""
        return {
            ref: Document(name, text or "\n\n".join(self.quotations.get(ref, ())) or None)
            for (name, text), ref in self.refs.items()
        }

    def entry(self, where: str, **inferred: object) -> Entry:
        documents = self.documents or None
        read = documents if self.is_complete else None
        found = entry(where, self.text, documents, read, **inferred)
        found.lists_only_cited = not self.is_complete
        if self.spans:
            found.stated["sentences"] = marked_sentences(self.text, self.spans, where)
        return found
