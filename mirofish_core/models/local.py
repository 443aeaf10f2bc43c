"""Local models: downloaded once, loaded on first use, and never asked the same thing twice."""

import json
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

from mirofish_core.jobs.progress import Progress
from mirofish_core.models.download import download
from mirofish_core.models.positions import narrow_positions
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest
from mirofish_core.workspace.settings import Settings

T = TypeVar("T")
Purpose = Literal["names", "entailment", "embedding"]

AUTO_CLASSES: dict[Purpose, str] = {
    "names": "AutoModelForTokenClassification",
    "entailment": "AutoModelForSequenceClassification",
    "embedding": "AutoModel",
}

_loaded: dict[str, "Loaded"] = {}
_one_at_a_time = threading.RLock()  # Tokenizers are not thread-safe, and torch uses every core.


@dataclass(frozen=True)
class Loaded:
    tokenizer: Any
    model: Any

    def tokens(self, *texts: list[str], most: int) -> Any:
        """One batch for the model, of texts or of pairs of texts, on the model's device."""
        batch = self.tokenizer(
            *texts, padding=True, truncation=True, max_length=most, return_tensors="pt"
        )
        return batch.to(self.model.device)


@dataclass(frozen=True)
class LocalModels:
    settings: Settings
    store: AnswerStore
    progress: Progress

    def chosen(self, purpose: Purpose, language: str) -> str:
        """The name or folder that the user set for this purpose and language, if any."""
        return str(getattr(self.settings, f"mirofish_{purpose}_model_{language}", ""))

    def answer(
        self,
        purpose: Purpose,
        name: str,
        items: Sequence[T],
        compute: Callable[[Loaded, list[T]], Sequence[Any]],
        *,
        per_batch: int,
        label: str,
        version: str = "",
    ) -> list[Any]:
        """A JSON value for each item. The model is loaded only if some item is new.

        Items of like length share a batch, to save padding. Padding can change the last digits,
        so batches are formed before looking at what is stored: a resumed job gets the same ones.
        `version` stands for anything besides the model that the answers depend on.
        """
        keys = [digest(name + version, purpose, item) for item in items]
        answers = self.store.get(keys)
        ordered = sorted(dict(zip(keys, items, strict=True)).items(), key=lambda p: len(str(p[1])))
        for start in range(0, len(ordered), per_batch):
            batch = {k: item for k, item in ordered[start : start + per_batch] if k not in answers}
            if batch:
                with _one_at_a_time:
                    loaded = self._load(purpose, name)
                    self.progress.update(label, start, len(ordered))
                    values = compute(loaded, list(batch.values()))
                answers |= self.store.put(dict(zip(batch, map(json.dumps, values), strict=True)))
        return [json.loads(answers[key]) for key in keys]

    def _load(self, purpose: Purpose, name: str) -> Loaded:
        if name not in _loaded:
            folder = Path(name).expanduser()
            if not folder.is_dir():
                folder = download(name, self.progress, self.settings.hf_endpoint)
            self.progress.update(f"Loading the {purpose} model")
            _loaded[name] = _read(purpose, name, folder)
        return _loaded[name]


def _read(purpose: Purpose, name: str, folder: Path) -> Loaded:
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    gpu = torch.accelerator.current_accelerator(check_available=True)
    fast_half = not gpu and torch.cpu.get_capabilities().get("avx512_bf16")
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        model = getattr(transformers, AUTO_CLASSES[purpose]).from_pretrained(
            folder, dtype=torch.bfloat16 if fast_half else torch.float32
        )
    except (OSError, ValueError) as error:
        reason = str(error).splitlines()[0]
        raise UserError(f"“{name}” cannot be loaded as the {purpose} model: {reason}") from None
    narrow_positions(model)
    return Loaded(tokenizer, model.to(gpu or "cpu").eval().requires_grad_(False))
