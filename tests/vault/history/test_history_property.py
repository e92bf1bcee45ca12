"""Random edits, undos and redos, against a vault that is only a dict and two stacks."""

import random
from collections import Counter

import pytest
from tests.vault.files import block, put, tree

from groundbook import BadInput, Refused

FORMS = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("cp949", "\r\n"), ("utf-16", "\n")]


class Expected:
    """A note is its form and its text. An action is its paths' notes, before and after."""

    def __init__(self, notes):
        self.notes, self.done, self.undone = notes, [], []

    def files(self):
        return {
            path: text.replace("\n", end).encode(encoding)
            for path, ((encoding, end), text) in self.notes.items()
        }

    def act(self, after):
        self.done.append(({path: self.notes.get(path) for path in after}, after))
        self.undone.clear()
        self.set(after)

    def set(self, state):
        self.notes = {path: note for path, note in (self.notes | state).items() if note}

    def reverse(self, is_undo):
        """Returns the error that the product must raise, if any."""
        source, target = (self.done, self.undone) if is_undo else (self.undone, self.done)
        if not source:
            return BadInput, "nothing to"
        wanted, found = source[-1] if is_undo else reversed(source[-1])
        if edited := [path for path in found if self.notes.get(path) != found[path]]:
            return Refused, edited[0]
        target.append(source.pop())
        self.set(wanted)
        return None


def name_of(path):
    return path.rpartition("/")[2].removesuffix(".md")


@pytest.mark.parametrize("seed", range(3))
def test_the_files_are_always_what_the_plain_model_says(root, ledger, seed):
    chance, vault, seen = random.Random(seed), ledger.vault(root), Counter()
    expected = Expected(
        {
            f"n{n}.md": (FORMS[n % 4], f"# n{n}\n## 처음 {n}\n노트 {n}의 본문을 여기에 적는다.\n")
            for n in range(8)
        }
    )
    put(root, expected.files())
    moves = ["patch", "replace", "title", "move", "merge", "split", "shrink", "by hand"]
    for turn in range(70):
        move = chance.choices([*moves, "undo", "redo"], [2, 1, 1, 1, 1, 2, 1, 1, 6, 4])[0]
        path, other = chance.sample(sorted(expected.notes), 2)
        form, text = expected.notes[path]
        section = f"## 절 {turn}.\n{turn}번째 문단이다.\n"
        error = None
        if move == "patch":
            vault.patch(path, block(text[:-1], text + section[:-1]))
            expected.act({path: (form, text + section)})
        elif move == "replace":
            vault.replace(path, text + section)
            expected.act({path: (form, text + section)})
        elif move == "title":
            vault.dedupe_title(path, other)
            if after := {
                at: (own_form, own.partition("\n")[2])
                for at in (path, other)
                for own_form, own in [expected.notes[at]]
                if own.startswith(f"# {name_of(at)}\n")
            }:
                expected.act(after)
        elif move == "move" and "[[" not in text and name_of(path).startswith("n"):
            vault.reclassify(path, to=f"f{turn}")
            expected.act({path: None, f"f{turn}/{name_of(path)}.md": (form, text)})
        elif move == "merge" and "[[" not in expected.notes[other][1] and len(expected.notes) > 3:
            vault.merge([path, other], join=True)
            whole = f"{text}\n{expected.notes[other][1]}"
            expected.act({path: (form, whole), other: None})
        elif move == "split":
            vault.replace(path, text + f"## p{turn}\n떼어 낼 문단.\n")
            expected.act({path: (form, text + f"## p{turn}\n떼어 낼 문단.\n")})
            vault.split(path, at=[f"p{turn}"])
            part = path.removesuffix(f"{name_of(path)}.md") + f"p{turn}"
            back = f"---\nsplit_from: '[[{path[:-3]}|{name_of(path)}]]'\n---\n"
            expected.act(
                {
                    path: (form, text + f"[[{part}|p{turn}]]\n"),
                    f"{part}.md": (form, back + f"## p{turn}\n떼어 낼 문단.\n"),
                }
            )
        elif move == "shrink":
            with pytest.raises(Refused, match="body_shrinks"):
                vault.replace(path, "짧다")
        elif move == "by hand":
            expected.set({path: (form, text + section)})
            put(root, expected.files())
        elif move in ("undo", "redo"):
            if error := expected.reverse(move == "undo"):
                with pytest.raises(error[0], match=error[1]):
                    getattr(vault, move)()
            else:
                getattr(vault, move)()
        seen[move, error and error[0]] += 1
        assert tree(root) == expected.files(), f"seed {seed}, turn {turn}, {move}"
    assert min(seen["undo", None], seen["redo", None]) > 0
    assert [row["state"] for row in vault.history()].count("applied") == len(expected.done)
