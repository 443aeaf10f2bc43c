"""Fetching a model from Hugging Face once, with progress."""

import threading
from pathlib import Path

from mirofish_core.jobs.progress import Progress
from mirofish_core.workspace.errors import UserError

SMALL_FILES = ["*.json", "*.txt", "*.model"]
WEIGHTS = ("model.safetensors", "pytorch_model.bin")
# Fitted weights and measured accuracy hold for these commits. docs/reading.md has their licences.
REVISIONS = {
    "dslim/bert-base-NER": "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc",
    "google-bert/bert-base-multilingual-cased": "3f076fdb1ab68d5b2880cb87a0886f315b8146f8",
    "MoritzLaurer/deberta-v3-base-zeroshot-v2.0": "8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8",
    "MoritzLaurer/deberta-v3-large-zeroshot-v2.0": "cf44676c28ba7312e5c5f8f8d2c22b3e0c9cdae2",
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli": "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
}


def download(name: str, progress: Progress, endpoint: str = "") -> Path:
    """The model's folder. The network is not touched when it is already on disk."""
    import httpx2
    import huggingface_hub as hub

    api, revision = hub.HfApi(endpoint or None), REVISIONS.get(name)
    try:
        for file in WEIGHTS:
            if isinstance(path := hub.try_to_load_from_cache(name, file, revision=revision), str):
                return Path(path).parent
        progress.update(f"Downloading {name} (once)")
        # The weights come last, so their presence shows that the download is whole.
        folder = api.snapshot_download(
            name, revision=revision, allow_patterns=SMALL_FILES, ignore_patterns="*/*"
        )
        found = (file for file in WEIGHTS if api.file_exists(name, file, revision=revision))
        bar = _reporting_bar(name, progress)
        api.hf_hub_download(name, next(found, WEIGHTS[0]), revision=revision, tqdm_class=bar)
        return Path(str(folder))
    except (OSError, ValueError, httpx2.HTTPError) as error:
        raise UserError(
            f"The local model “{name}” could not be downloaded ({type(error).__name__}). Check "
            f"the name and the connection to {api.endpoint}, set HF_ENDPOINT to a mirror, or "
            "choose a folder in Settings."
        ) from None


def _reporting_bar(name: str, progress: Progress) -> type:
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        _lock = threading.RLock()

        def __init__(self, *args: object, **options: object) -> None:
            options.pop("name", None)
            super().__init__(*args, **(options | {"disable": False}))

        def display(self, *_: object, **__: object) -> None:
            size = self.total or 0
            progress.update(f"Downloading {name} (once, {size / 1e6:,.0f} MB)", self.n, size)

    return Bar
