from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage

from pages.widgets import downloads


def test_a_download_outlives_other_tabs_reruns_but_is_not_kept_for_ever(monkeypatch):
    storage = MemoryMediaFileStorage("/media")
    files = MediaFileManager(storage)
    downloads.keep_downloads(files)
    url = files.execute_deferred(files.add_deferred(lambda: b"report", "text/plain", "1", "r.txt"))
    for _ in range(5):
        files.remove_orphaned_files()
    assert storage.get_file(url.rpartition("/")[2]).content == b"report"
    monkeypatch.setattr(downloads, "KEPT_SECONDS", 0)
    for _ in range(2):
        files.remove_orphaned_files()
    assert not storage._files_by_id
