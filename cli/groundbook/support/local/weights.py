"""Getting a model's files, and deriving from them, once, what the runtime loads."""

import hashlib
import json
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

from groundbook.errors import BadInput, OutOfReach, notices
from groundbook.writers.files import flush_folder

DEFAULT = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
LABELS = ("entailment", "neutral", "contradiction")
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_LAYOUT = 1  # of a derived folder: raise it when the graph or the files change
_PATIENCE_SECONDS = 5
# What graph.py takes for granted.
_ARCHITECTURE = {
    "model_type": "deberta-v2",
    "hidden_act": "gelu",
    "norm_rel_ebd": "layer_norm",
    "position_biased_input": False,
    "position_buckets": 256,
    "relative_attention": True,
    "share_att_key": True,
    "type_vocab_size": 0,
}


def derived(model: str | None, cache: Path) -> Path:
    """The folder of what the runtime loads. Once it is there, the hub is never asked again."""
    source = None if model is None else Path(model).expanduser()
    name = f"{_LAYOUT} {DEFAULT if source is None else _state(source)}"
    folder = cache / f"judge-{hashlib.sha256(name.encode()).hexdigest()[:16]}"
    if folder.is_dir():
        return folder
    from filelock import FileLock

    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "judge.lock"):
            if not folder.is_dir():
                _publish(source or _fetched(), folder)
    except OSError as error:
        raise OutOfReach(f"Cannot prepare the local judge in {cache}: {error}.") from None
    return folder


def _state(source: Path) -> str:
    """Changes when the folder's files do."""
    if missing := [name for name in _FILES if not (source / name).is_file()]:
        raise BadInput(
            f"{source} is no folder of the local judge's model: it lacks {', '.join(missing)}."
            f" Copy {', '.join(_FILES)} of {DEFAULT} into it."
        )
    files = [(source / name).stat() for name in _FILES]
    return f"{source.resolve()} {[(file.st_size, file.st_mtime_ns) for file in files]}"


def _fetched() -> Path:
    import httpx2
    import huggingface_hub as hub

    try:
        known = [hub.try_to_load_from_cache(DEFAULT, name) for name in _FILES]
        if not all(isinstance(path, str) for path in known):
            # A download would try again and again, for minutes, where there is no network.
            url = hub.hf_hub_url(DEFAULT, _FILES[0])
            hub.get_session().head(url, timeout=_PATIENCE_SECONDS)
            notices.warning("Fetching the local judge's model, %s (570 MB), once.", DEFAULT)
            known = [hub.hf_hub_download(DEFAULT, name) for name in _FILES]
    except (OSError, httpx2.HTTPError) as error:
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise OutOfReach(
            f"Cannot fetch the local judge's model {DEFAULT} from the model hub ({reason})."
            f" Try again with a network, or name a folder that holds {', '.join(_FILES)}."
        ) from None
    return Path(str(known[0])).parent


def _publish(source: Path, folder: Path) -> None:
    """All of the folder appears at once, or none of it."""
    for abandoned in folder.parent.glob("judge-*.part"):
        shutil.rmtree(abandoned)
    draft = Path(tempfile.mkdtemp(prefix="judge-", suffix=".part", dir=folder.parent))
    try:
        _derive(source, draft)
        for path in draft.iterdir():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        draft.chmod(0o755)
        draft.rename(folder)
        flush_folder(folder.parent)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _label_order(source: Path, config: dict[str, Any]) -> list[int]:
    places = {label.lower(): int(place) for place, label in config.get("id2label", {}).items()}
    if sorted(places) != sorted(LABELS) or any(
        config.get(k) != v for k, v in _ARCHITECTURE.items()
    ):
        raise BadInput(
            f"The local judge cannot run the model in {source}. It takes a DeBERTa-v3 classifier"
            f" with the labels {', '.join(LABELS)}, such as {DEFAULT}."
        )
    return [places[label] for label in LABELS]


def _derive(source: Path, draft: Path) -> None:
    import numpy as np
    from safetensors import SafetensorError, safe_open

    from groundbook.support.local import graph, vocabulary

    try:
        config = json.loads((source / "config.json").read_bytes())
        labels = _label_order(source, config)
        tokenizer = json.loads((source / "tokenizer.json").read_bytes())
        (draft / "pieces.model").write_bytes(vocabulary.sentencepiece_model(tokenizer))
        with safe_open(source / "model.safetensors", "np") as tensors:
            model = graph.build(config, lambda name: tensors.get_tensor(name).astype(np.float32))
            embeddings = tensors.get_tensor("deberta.embeddings.word_embeddings.weight")
    except (ValueError, LookupError, TypeError, AttributeError, SafetensorError) as error:
        raise BadInput(
            f"The model in {source} is damaged or of another kind ({error!r}). Fetch it again."
        ) from None
    np.save(draft / "embeddings.npy", embeddings.astype(np.float16, copy=False))
    (draft / "graph.onnx").write_bytes(model.SerializeToString())
    with (source / "model.safetensors").open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    (draft / "about.json").write_text(json.dumps({"labels": labels, "digest": digest}), "utf-8")
