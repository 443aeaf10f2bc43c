"""Understanding the project's question, before a world is built on it."""

from collections.abc import Sequence

from mirofish_core.documents.privacy import SecretWords
from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import load_documents
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.question.files import load_understanding, save_understanding
from mirofish_core.question.parties import Party
from mirofish_core.question.schema import Question, Understanding, question_about
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project
from mirofish_core.world.files import load_world

LEAD_CHARACTERS = 400


def settled(project: Project) -> Understanding | None:
    """What the question is already known to mean. Reading it again could only unsettle it."""
    asked, saved = project.info().question, load_understanding(project)
    if project.world_path.exists():
        world = load_world(project)
        # `world.json` may be edited by hand, and format 1 kept the proposition nowhere else.
        is_reworded = world.question and world.question.proposition != world.proposition
        is_older = not (world.question or saved or "question" in project.info().changed)
        is_current = saved is None or saved.question == world.question
        if is_older or (is_reworded and is_current):
            question = question_about([world.proposition], asked)
            return Understanding(asked=asked, by="analyst", question=question)
    return saved if saved and saved.question else None


def foreseen(project: Project) -> Understanding:
    """What the question means, as far as can be told without any model. For pages."""
    from mirofish_core.question.offline import read_offline

    if known := settled(project) or load_understanding(project):
        return known
    return read_offline(project.info().question, _public(project), parties(project))


def ask_model_early(kit: Toolkit) -> None:
    """The model needs no graph, so its reading can share a wait, or a paste, with the graph's."""
    if kit.project.info().question and not settled(kit.project):
        kit.choose(with_model=lambda _: _by_model(kit), offline=lambda: None)


def understood(kit: Toolkit) -> Question:
    """The question, saved and told to the analyst. One that cannot be read is put back to them."""
    from mirofish_core.question.offline import read_offline

    project = kit.project
    found = (
        settled(project)
        or kit.choose(with_model=lambda _: _by_model(kit), offline=lambda: None)
        or read_offline(project.info().question, _public(project), parties(project))
    )
    if found.question and found.question.kind == "for_or_against":
        found.question = kit.choose(
            with_model=lambda _: found.question, offline=lambda: _with_reversal(kit, found)
        )
    save_understanding(project, found)
    if found.question is None:
        raise UserError(put_back(project, found))
    kit.progress.notice(told(found.question))
    return found.question


def told(question: Question) -> str:
    return f"The question is taken to mean: {question.in_words()}"


def put_back(project: Project, unread: Understanding) -> str:
    examples = " ".join(f"“{suggestion}”" for suggestion in unread.suggestions)
    return (
        f"The question “{unread.asked}” does not say what people would be for or against, or "
        "choose between, so no world was built. "
        + (f"You could ask: {examples} " if examples else "")
        + f"Say what you mean on the World page, or with `mirofish question {project.id}` and "
        '--ask "QUESTION", --proposition "THING", or --option "NAME" for each option.'
    )


def parties(project: Project) -> list[Party]:
    """Those whom the public documents name, most named first. None until there is a graph."""
    from mirofish_core.graph.embedded import EmbeddedStore
    from mirofish_core.world.knowledge import public_part

    if not project.is_built("graph"):
        return []
    with EmbeddedStore(project.graph_path) as graph:
        entities = [entity for entity in graph.entities() if entity.kind != "group"][:60]
    entities.sort(key=lambda entity: -entity.mentions)
    if _public(project):
        entities, _, _ = public_part(entities, [], [], load_documents(project))
    return [Party(e.name, e.aliases, is_body=e.kind == "organization") for e in entities]


def _by_model(kit: Toolkit) -> Understanding | None:
    from mirofish_core.question.model import read_with_model

    asked, public = kit.project.info().question, _public(kit.project)
    found = kit.choose(
        with_model=lambda gateway: read_with_model(gateway, asked, public), offline=lambda: None
    )
    secrets = SecretWords(load_documents(kit.project), asked)
    if found and found.question and secrets.given_away_by(found.question.proposition):
        return None
    return found


def _with_reversal(kit: Toolkit, found: Understanding) -> Question | None:
    from mirofish_core.pipeline.audience import local_readers
    from mirofish_core.question.reversal import with_reversal

    if found.question is None:
        return None
    leads = " ".join(document.text[:LEAD_CHARACTERS] for document in _public(kit.project)[:2])
    [option], (entailment, _) = found.question.options, local_readers(kit)
    option = with_reversal(option, leads, parties(kit.project), entailment)
    return found.question.model_copy(update={"options": [option]})


def _public(project: Project) -> Sequence[Document]:
    return [document for document in load_documents(project) if not document.private]
