"""Fetching a model from Hugging Face once, with progress."""

import threading
from pathlib import Path

from mirofish_core.jobs.progress import Progress
from mirofish_core.workspace.errors import UserError

SMALL_FILES = ["*.json", "*.txt", "*.model"]
WEIGHTS = ("model.safetensors", "pytorch_model.bin")


def download(name: str, progress: Progress) -> Path:
    """The model's folder. The network is not touched when it is already on disk."""
    import huggingface_hub as hub

    try:
        for file in WEIGHTS:
            if isinstance(path := hub.try_to_load_from_cache(name, file), str):
                return Path(path).parent
        progress.update(f"Downloading {name} (once)")
        # The weights come last, so their presence shows that the download is whole.
        folder = hub.snapshot_download(name, allow_patterns=SMALL_FILES, ignore_patterns="*/*")
        weights = next((file for file in WEIGHTS if hub.file_exists(name, file)), WEIGHTS[0])
        hub.hf_hub_download(name, weights, tqdm_class=_reporting_bar(name, progress))
        return Path(folder)
    except (OSError, ValueError) as error:
        raise UserError(
            f"The local model “{name}” could not be downloaded ({type(error).__name__}). Check "
            "the name and the connection to huggingface.co, or choose a folder in Settings."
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
