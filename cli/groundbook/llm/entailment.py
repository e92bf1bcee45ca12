"""A local entailment (NLI) model. Importing this module does not import torch."""

import re
from collections.abc import Mapping

from groundbook.errors import BadInput, NotSetUp, OutOfReach, install_extra

# A tokenizer that states no limit reports a huge one, and these models are trained on short pairs.
_LONGEST = 512


def entailment_label(name: str, labels: Mapping[int, str]) -> int:
    """Which output means entailment. Models order their labels differently."""
    found = [place for place, label in labels.items() if re.match(r"entail|support", label.lower())]
    if len(found) != 1 or len(labels) < 2:
        raise BadInput(
            f"{name} is no entailment model: its labels are {', '.join(labels.values())}. Name one"
            " that has the label entailment, as models trained on MNLI do."
        )
    return found[0]


class Entailment:
    """`name` is a model on the Hugging Face hub, or a folder. None of its own code is run."""

    def __init__(self, name: str) -> None:
        try:
            import torch
            import transformers
        except ImportError as error:
            raise NotSetUp(
                f"--nli needs the package {error.name}. {install_extra('nli')}"
            ) from None
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
            self._label = entailment_label(name, config.id2label)
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(
                name, trust_remote_code=False
            )
            self._model = transformers.AutoModelForSequenceClassification.from_pretrained(
                name, trust_remote_code=False, dtype=torch.float32
            )
        except (OSError, ValueError) as error:
            reason = str(error).strip().partition("\n")[0]
            raise OutOfReach(
                f"Cannot load the entailment model {name}. Give a model's name on the Hugging Face"
                f" hub, or its folder. The loader says: {reason}"
            ) from None
        self._model.requires_grad_(False)
        self._limit = min(self._tokenizer.model_max_length, _LONGEST)
        self.room: int = self._limit - self._tokenizer.num_special_tokens_to_add(pair=True)

    def tokens(self, text: str) -> list[tuple[int, int]]:
        """Where each token starts and ends."""
        encoded = self._tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
        return list(encoded["offset_mapping"])

    def probability(self, premise: str, hypothesis: str) -> float:
        # A window that was cut inside a word may come out a token or two longer.
        pair = self._tokenizer(
            premise,
            hypothesis,
            truncation="only_first",
            max_length=self._limit,
            return_tensors="pt",
        )
        return float(self._model(**pair).logits[0].softmax(-1)[self._label])
