"""Keeping a file that was made for a download until the browser has fetched it."""

import time

from streamlit.runtime.media_file_manager import MediaFileManager

KEPT_SECONDS = 60


def keep_downloads(files: MediaFileManager) -> None:
    """Have Streamlit sweep its files once a minute at most.

    It deletes a file made on a click at the second sweep after it, and sweeps whenever any tab
    reruns. A tab that shows progress would leave the browser one second to fetch the file.
    """
    if "remove_orphaned_files" in vars(files):
        return
    sweep, last = files.remove_orphaned_files, time.monotonic()

    def sweep_seldom() -> None:
        nonlocal last
        if time.monotonic() - last >= KEPT_SECONDS:
            last = time.monotonic()
            sweep()

    files.remove_orphaned_files = sweep_seldom  # type: ignore[method-assign]
