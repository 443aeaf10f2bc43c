import errno
import os

import pytest

from mirofish_core.workspace.errors import EditConflict, UserError, cause_of
from mirofish_core.workspace.files import revision, write_file, write_model
from mirofish_core.workspace.project import create_project, open_project, open_run, projects_folder
from mirofish_core.workspace.yaml_files import parse_yaml


def test_an_edit_puts_only_later_stages_out_of_date(project):
    for stage in ("sources", "ontology", "graph", "world"):
        project.mark_built(stage)
    project.mark_edited("graph")
    assert [project.is_outdated(s) for s in ("ontology", "graph", "world")] == [False, False, True]
    project.mark_built("world")
    assert not project.is_outdated("world")


def test_the_second_of_two_editors_is_told_and_overwrites_nothing(project):
    opened, info = revision(project.info_path), project.info()
    write_model(project.info_path, info.model_copy(update={"name": "A"}), based_on=opened)
    with pytest.raises(EditConflict):
        write_model(project.info_path, info.model_copy(update={"name": "B"}), based_on=opened)
    assert project.info().name == "A"


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "folder" / "world.json"
    write_file(path, "old")

    def full(handle, mode):
        os.close(handle)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fdopen", full)
    with pytest.raises(OSError) as raised:
        write_file(path, "new")
    assert "disk is full" in cause_of(raised.value)
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


@pytest.mark.parametrize("name", ["../../etc", "武汉大学", "CON: <b>", ""])
def test_any_name_gives_a_folder_among_the_projects(name):
    project = create_project(name)
    assert project.folder.parent == projects_folder()
    assert open_project(project.id).info().name == name


@pytest.mark.parametrize("opener", [open_project, open_run])
@pytest.mark.parametrize("name", ["..", "*", "a/b", "missing"])
def test_an_id_is_never_a_path_or_a_pattern(project, opener, name):
    with pytest.raises(UserError, match="mirofish list"):
        opener(name)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a: [1,\nb: }", "line 2"),
        (b"a: &a [*a]", "limit"),
        (b"name: a\nname: b", "line 2: “name” is given twice"),
        (b"#" * 300_000, "256 KB"),
        (b"a: !!python/object/apply:os.getcwd []", "line 1"),
        ("a: café".encode("cp1252"), "UTF-8"),
    ],
    ids=["syntax", "endless", "twice", "large", "code", "encoding"],
)
def test_bad_yaml_is_refused_with_its_cause(content, cause):
    with pytest.raises(UserError, match=cause):
        parse_yaml(content, "options.yaml")


def test_yaml_keeps_what_people_type_as_text():
    content = b"name: No\nhour: 2:30\nwhen: 2027-01-02\ncount: 12\nsure: true"
    expected = {"name": "No", "hour": "2:30", "when": "2027-01-02", "count": 12, "sure": True}
    assert parse_yaml(content, "options.yaml") == expected
