"""The model-labelled sentences of answers.yml, as cases."""

from pathlib import Path

import yaml

from groundbook.support.cases import Case


def labelled(*labels):
    for deck in yaml.safe_load(Path(__file__).with_suffix(".yml").read_text("utf-8")):
        for label in labels:
            for written in deck.get(label, ()):
                preceding, _, sentence = written.rpartition(" >> ")
                yield label, Case(sentence, tuple(deck["slides"]), preceding or None)
