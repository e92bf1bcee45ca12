"""The rule that removes a duplicate title."""

import re
from dataclasses import replace

from groundbook.vault.notes.folder import stem
from groundbook.vault.notes.note import Note, folded, lines_of, plain

# The whole instruction: one that asks for anything more is for a model.
_ASKED = re.compile(
    r"(?:please)?(?:(?:remove|delete|drop|fix)(?:the)?(?:duplicated?|repeated|redundant)"
    r"(?:title|h1)s?|(?:dedupe?|deduplicate)(?:the)?titles?)(?:please)?"
    r"|(?:제목[의이]?중복(?:된거|된것)?|중복(?:된|되는)?(?:제목|h1))[을를]?(?:좀)?"
    r"(?:(?:제거|삭제)(?:해|하기|하라|하세요)?|지워|없애|빼)(?:줘요?|주세요|라)?"
)


def is_asked(instruction: str) -> bool:
    return bool(_ASKED.fullmatch(re.sub(r"[\W_]", "", plain(instruction).casefold())))


def without_duplicate(note: Note) -> Note:
    """Drops a leading H1 that equals the title field, the file's name, or an H1 right below."""
    if not note.headings:
        return note
    first, *others = note.headings
    if first.level != 1 or note.blocks[0].map != [first.start, first.end]:
        return note
    titles = [note.title, stem(note.path)]
    if others and others[0].level == 1 and note.blocks[3].map == [others[0].start, others[0].end]:
        titles.append(others[0].text)
    if folded(first.text) not in map(folded, titles):
        return note
    lines = lines_of(note.raw)
    return replace(note, raw="".join(lines[: first.start] + lines[first.end :]))
