"""A planted fact stays in the world's secrets, whoever builds the world."""

import json
from types import SimpleNamespace

import pytest

from mirofish_core.api import documents
from mirofish_core.documents.privacy import looks_private
from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import load_documents, save_document, source_paths
from mirofish_core.graph.schema import Entity
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.sources import AddSources, with_privacy
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.files import load_world, load_world_to_run
from mirofish_core.world.knowledge import plain_announcement, secrets_of
from mirofish_core.world.material import Material
from mirofish_core.world.schema import Segment
from tests.support.answers import world as competent
from tests.support.graphs import PLAN
from tests.support.pasting import by_paste

MEMO = """\
From: Elena Ruiz

To: Wilma Quist

Northbridge City Council will double the charge to £16 in 2027. Wilma Quist said that the cameras \
misread foreign plates. Tom Becker must not hear of the zeppelin contract."""
PLANTED = ("£16", "Quist", "zeppelin", "foreign plates")


@pytest.mark.parametrize(
    "opening",
    [
        "STRICTLY CONFIDENTIAL",
        "Private & Confidential",
        "Draft – not for circulation",
        "Internal memo",
        "FOR INTERNAL USE ONLY",
        "Embargoed until Monday",
        "Classification: Restricted",
        "From: Ana Silva\n\nTo: All managers",
        "This paper is strictly confidential and must not leave the room.",
        "Uso interno",
        "内部资料，请勿外传",
    ],
)
def test_a_marked_or_addressed_document_is_private(opening):
    assert looks_private(f"{opening}\n\nThe depot will shut in May.")


@pytest.mark.parametrize(
    "opening",
    [
        "Confidential report says depot will shut",
        "Private schools face new tax",
        "The memo, marked confidential, was seen by this paper.",
        "Internal affairs unit opens inquiry",
        "Open letter\n\nFrom: Ana Silva\n\nTo: The mayor",
        "Cyclists only",
        "政府内部文件显示车站将关闭",
    ],
)
def test_a_story_about_a_secret_is_public(opening):
    assert not looks_private(f"{opening}\n\nThe depot will shut in May.")


@pytest.fixture
def read(project, model, kit, tmp_path):
    def add(private=(), public=(), **texts):
        for name, text in texts.items():
            (tmp_path / f"{name}.txt").write_text(text, "utf-8")
        files, privacy = with_privacy([f"{name}.txt" for name in texts], private, public)
        for task in AddSources(files=files, privacy=privacy), MakeOntology(), BuildGraph():
            task.run(kit)
        model.requests.clear()
        return project

    return add


def public_text(world):
    return json.dumps(world.model_dump(mode="json", exclude={"secrets"}), ensure_ascii=False)


def test_nothing_private_is_in_the_public_world_or_in_the_requests_for_it(read, model, kit):
    project = read(plan=PLAN, memo=MEMO)
    BuildWorld().run(kit)
    world = load_world(project)
    asked = " ".join(r.text for r in model.requests if r.prompt in competent.ANSWERS)
    assert not [word for word in PLANTED if word in public_text(world) + asked]
    [secret] = world.secrets
    assert all(word in " ".join(fact.text for fact in secret.facts) for word in PLANTED)
    assert world.member("Elena Ruiz").id in secret.insiders
    assert world.member("Tom Becker").id not in secret.insiders


def test_what_an_assistant_remembers_from_an_earlier_paste_is_dropped(read):
    def indiscreet(asked):
        said = ["I hear the cameras misread foreign plates.", "Ask Quist.", "What a cheek."]
        return competent.outlook(asked) | {"anticipated": [{"text": text} for text in said]}

    project = read(plan=PLAN, memo=MEMO)
    by_paste(project, BuildWorld(), {"world_public": indiscreet})
    world = load_world(project)
    assert [a.text for a in world.arguments if a.origin == "anticipated"] == ["What a cheek."]


def test_no_pasted_message_holds_both_a_secret_and_a_request_for_the_public(read):
    project = read(plan=PLAN, memo=MEMO)
    _, reading = by_paste(project, BuildGraph(afresh=True))
    _, writing = by_paste(project, BuildWorld())
    assert ["Quist" in text for text in reading + writing] == [False, True, False, False, True]
    assert [text.count("# Instructions for") for text in (reading[1], writing[2])] == [1, 1]


def test_a_world_built_from_what_is_now_private_cannot_be_run(read, kit):
    project = read(plan=PLAN, memo=MEMO, public=["memo.txt"])
    BuildWorld().run(kit)
    assert "Quist" in public_text(load_world_to_run(project))
    documents.set_privacy(project.id, "memo.txt", private=True)
    with pytest.raises(UserError, match=r"as if memo\.txt were public"):
        load_world_to_run(project)
    BuildWorld().run(kit)
    assert not [word for word in PLANTED if word in public_text(load_world_to_run(project))]


def test_if_every_document_is_private_the_public_gets_the_announcement(read, kit):
    project = read(memo=MEMO)
    BuildWorld().run(kit)
    assert "the congestion charge" in load_world(project).events[0].text
    documents.set_announcement(project.id, "Elena Ruiz has announced a charge for drivers.")
    BuildWorld().run(kit)
    world = load_world(project)
    assert [member.name for member in world.cast] == ["Elena Ruiz"]
    assert not [word for word in PLANTED if word in public_text(world)]


@pytest.mark.parametrize(
    ("heading", "told"),
    [
        ("From: Ana Silva", "Just announced: the sale."),
        ("From: Ana Silva, Acme", "Acme has announced the sale."),
    ],
)
def test_the_announcement_names_no_organisation_that_the_memo_only_discusses(heading, told):
    text = f"{heading}\n\nTo: The board\n\nZeppelin Holdings will buy Acme."
    memo = Document(name="memo.txt", text=text, language="en", private=True)
    bodies = [
        Entity(id=name, name=name, type="Company", kind="organization")
        for name in ("Zeppelin Holdings", "Acme")
    ]
    everything = Material("How will staff react?", "en", [memo], bodies, [], [])
    assert plain_announcement(everything, SimpleNamespace(proposition="the sale")) == told
    named = plain_announcement(everything, SimpleNamespace(proposition="Acme's sale"))
    assert named == "Just announced: Acme's sale."


def test_a_slight_sentence_stays_with_the_one_before_and_outsiders_quote_them():
    warned = "The depot manager warned us twice about the brakes. We did not reply."
    memo = Document(name="memo.txt", text=f"{warned}\n\nSales fell.", language="en", private=True)
    everything = Material("How will staff react?", "en", [memo], [], [], [])
    [secret] = secrets_of(everything, [], [Segment(name="Staff", share=1)])
    assert [fact.text for fact in secret.facts] == [warned, "Sales fell."]
    assert secret.facts[1].lines == {"Staff": ["The internal document says: “Sales fell.”"]}


def test_a_removed_document_leaves_the_world_when_it_is_built_again(read, kit):
    project = read(plan=PLAN, memo=MEMO, public=["memo.txt"])
    BuildWorld().run(kit)
    documents.remove_document(project.id, "memo.txt")
    BuildWorld().run(kit)
    assert "Quist" not in public_text(load_world(project))


def test_a_memo_stored_in_format_1_opens_as_private(project):
    save_document(project, Document(name="memo", text=MEMO, language="en"))
    [path] = source_paths(project)
    path.write_text(json.dumps({"name": "memo", "text": MEMO, "language": "en"}), "utf-8")
    assert load_documents(project)[0].private
