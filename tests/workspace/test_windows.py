"""What Windows does differently, simulated."""

import os
import subprocess
from pathlib import Path

from mirofish_core.workspace.files import write_file
from mirofish_core.workspace.project import create_project
from tests.support.commands import COMMAND


def test_a_file_is_replaced_once_its_reader_lets_go(tmp_path, monkeypatch):
    replace, locks = Path.replace, [PermissionError(13, "Access is denied")] * 3

    def while_locked(draft, target):
        if locks:
            raise locks.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", while_locked)
    write_file(tmp_path / "job.json", "new")
    assert ((tmp_path / "job.json").read_text(), locks) == ("new", [])


def test_redirected_output_holds_chinese_whatever_the_code_page():
    create_project("Test", "公众会怎么看？")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "list"], capture_output=True, env=environment)
    assert "公众会怎么看？" in done.stdout.decode()
