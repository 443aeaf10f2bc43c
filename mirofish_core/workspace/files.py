"""Whole-file reads and writes that a crash, a full disk or a second editor cannot damage."""

import hashlib
import json
import os
import tempfile
import time
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from mirofish_core.workspace.errors import EditConflict, UserError, explain

M = TypeVar("M", bound=BaseModel)

REPLACE_DELAYS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0)


def digest(*parts: object) -> str:
    """A stable fingerprint of JSON-like values."""
    text = json.dumps(parts, sort_keys=True, default=str)
    return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()


def write_file(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step, readable by its owner only."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
        replace_file(Path(draft), path)
    finally:
        Path(draft).unlink(missing_ok=True)


def replace_file(draft: Path, path: Path) -> Path:
    """Windows refuses while a reader has either file open, and pages read them all the time."""
    for delay in REPLACE_DELAYS:
        try:
            return draft.replace(path)
        except PermissionError:
            time.sleep(delay)
    return draft.replace(path)


def read_model(path: Path, kind: type[M]) -> M:
    try:
        return kind.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise UserError(f"{path.name} cannot be read: {explain(error)}") from None


def revision(path: Path) -> str:
    """What an editor notes on opening a file, and hands to `write_model` on saving it."""
    return hashlib.blake2b(path.read_bytes(), digest_size=16).hexdigest() if path.exists() else ""


def write_model(path: Path, model: BaseModel, *, based_on: str | None = None) -> None:
    """Save `model`. With `based_on`, refuse when the file has changed since that revision."""
    content = model.model_dump_json(indent=1)
    if based_on is None:
        write_file(path, content)
        return
    with lock_for(path):
        if revision(path) != based_on:
            raise EditConflict(
                "This was changed in another tab, or by someone else, after you opened it. "
                "Nothing was saved. Load the latest version and make your edit again."
            )
        write_file(path, content)


def lock_for(path: Path) -> FileLock:
    """The lock to hold while reading, changing and writing back `path`."""
    return FileLock(path.with_name(f".{path.name}.lock"))
