import io
import json
import zipfile

import pytest

from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.interview.saved import add_exchange, save_survey
from mirofish_core.interview.schema import Conversation, Survey
from mirofish_core.rooms.saved import room_path
from mirofish_core.workspace.archive import read_archive, write_archive
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_file
from mirofish_core.workspace.project import list_projects, open_run

INFO = json.dumps({"format_version": 1, "name": "Sent"})


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed


def test_a_second_copy_of_a_project_gets_run_ids_of_its_own(project):
    run, branch = project.new_run(), project.new_run()
    write_file(run.config_path, "{}")
    write_file(branch.config_path, json.dumps({"parent": run.id}))
    packed = io.BytesIO()
    write_archive(project, packed)
    copy = read_archive(packed)
    ids = {each.id for each in copy.runs()}
    assert len(ids - {run.id, branch.id}) == 2
    assert {json.loads(each.config_path.read_text()).get("parent") for each in copy.runs()} & ids
    assert open_run(run.id).project == project


@pytest.mark.parametrize(
    "follow",
    [
        lambda project, name: project.run(name),
        ComparisonFolder.of,
        room_path,
        lambda project, name: save_survey(project.new_run(), Survey.model_construct(id=name)),
        lambda project, name: add_exchange(
            project.new_run(), Conversation.model_construct(id=name, agent_id=0), None
        ),
    ],
)
def test_an_id_read_from_a_projects_files_never_leads_outside_it(project, follow):
    with pytest.raises(UserError, match="is not an id"):
        follow(project, "../../../outside")


def test_queued_work_is_never_imported_and_a_rezipped_folder_opens():
    files = {"a/project.json": INFO, "a/Work/job.json": "{}", "a/.env": "", "__MACOSX/._a": ""}
    imported = read_archive(zipped(files))
    assert [path.name for path in imported.folder.iterdir()] == ["project.json"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (zipped({"project.json": INFO, "../outside.txt": "x"}), "outside its folder"),
        (zipped({"project.json": INFO, "runs\\..\\..\\x": "x"}), "outside its folder"),
        (zipped({"project.json": '{"format_version": 99}'}), "newer MiroFish"),
        (zipped({"notes.txt": "x"}), "no project.json"),
        (io.BytesIO(b"not a zip"), "damaged"),
    ],
)
def test_a_bad_archive_is_refused_and_leaves_nothing(source, cause, isolated_home):
    with pytest.raises(UserError, match=cause):
        read_archive(source)
    assert not list_projects()
    assert not [path for path in isolated_home.rglob("*") if path.is_file()]
