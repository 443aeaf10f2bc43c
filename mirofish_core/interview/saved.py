"""Conversations and surveys, kept beside their run. They never change the run."""

from pathlib import Path

from mirofish_core.interview.schema import Conversation, Exchange, Survey
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import lock_for, read_model, write_model
from mirofish_core.workspace.project import Run, checked_id


def saved_conversations(run: Run, agent: int | None = None) -> list[Conversation]:
    """Newest first."""
    paths = (run.folder / "interviews").glob(f"*.{'*' if agent is None else agent}.json")
    return [read_model(path, Conversation) for path in sorted(paths, reverse=True)]


def add_exchange(run: Run, conversation: Conversation, *exchanges: Exchange) -> Conversation:
    """Append to the conversation as it stands on disk, so that two tabs lose nothing."""
    path = _conversation_path(run, conversation)
    path.parent.mkdir(exist_ok=True)
    with lock_for(path):
        current = read_model(path, Conversation) if path.exists() else conversation
        longer = current.model_copy(update={"exchanges": [*current.exchanges, *exchanges]})
        write_model(path, longer)
    return longer


def saved_surveys(run: Run) -> list[Survey]:
    """Newest first."""
    paths = (run.folder / "surveys").glob("*.json")
    return [read_model(path, Survey) for path in sorted(paths, reverse=True)]


def save_survey(run: Run, survey: Survey) -> None:
    write_model(run.folder / "surveys" / f"{checked_id(survey.id)}.json", survey)


def delete_survey(run: Run, survey: str) -> None:
    path = run.folder / "surveys" / f"{checked_id(survey)}.json"
    if not path.exists():
        raise UserError(f"This run has no survey “{survey}”.")
    path.unlink()


def _conversation_path(run: Run, conversation: Conversation) -> Path:
    name = f"{checked_id(conversation.id)}.{conversation.agent_id}.json"
    return run.folder / "interviews" / name
