import pytest

from mirofish_core.documents.sources import load_documents, main_language
from mirofish_core.pipeline.sources import AddSources, remove_source, staged
from mirofish_core.workspace.errors import UserError

ARTICLE = b"Mayor Elena Ruiz said the charge would cut traffic."
REPLY = b"The traders say that it will ruin them."


def add(kit, *uploads):
    return AddSources(files=staged(kit.project, uploads)).run(kit)


def names(project):
    return [document.name for document in load_documents(project)]


def test_one_bad_file_loses_none_of_the_others(kit, project):
    with pytest.raises(UserError, match=r"“b.txt” is empty.*other files were added"):
        add(kit, ("a.txt", ARTICLE), ("b.txt", b""), ("c.txt", REPLY))
    assert names(project) == ["a.txt", "c.txt"]
    assert project.is_built("sources")


def test_the_same_text_is_kept_once_and_the_same_name_twice(kit, project):
    add(kit, ("a.txt", ARTICLE))
    add(kit, ("copy.txt", ARTICLE), ("a.txt", REPLY))
    assert names(project) == ["a.txt", "a (2).txt"]


def test_an_uploads_name_cannot_choose_its_folder(project):
    [path] = staged(project, [("../../up/CON:x.txt", ARTICLE)])
    assert path.resolve().parent.parent == project.work / "uploads"


def test_removing_a_document_puts_the_graph_out_of_date(kit, project):
    add(kit, ("a.txt", ARTICLE), ("b.txt", REPLY))
    project.mark_built("graph")
    remove_source(project, "a.txt")
    assert names(project) == ["b.txt"]
    assert project.is_outdated("graph")


def test_the_projects_language_is_that_of_most_of_its_text(kit, project):
    add(kit, ("a.txt", REPLY), ("b.txt", "市长表示，此举将使市中心的车流量减少两成。".encode()))
    assert main_language(load_documents(project)) == "zh"
