"""Tasks that wait for a pasted answer. They are kept in files, so a restart loses none."""

import contextlib
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from mirofish_core.jobs.job import Job
from mirofish_core.jobs.status import Call, PasteNeeded
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest, read_model, write_file, write_model
from mirofish_core.workspace.project import Project
from mirofish_core.workspace.wording import counted

if TYPE_CHECKING:
    from mirofish_core.documents.schema import Document
    from mirofish_core.models.paste.messages import PasteMessage

# A message contains a document if it repeats this many of its characters in a row.
QUOTED_CHARACTERS = 30


class MessageToPaste(BaseModel):
    """`documents` are those whose text it contains, each with whether it is private.

    A `private` message may also hold a private document's facts in other words.
    """

    text: str
    labels: list[str]
    documents: dict[str, bool]
    private: bool = False

    @property
    def contents(self) -> str:
        names = [name + " (private)" * private for name, private in self.documents.items()]
        quoted = (
            f"It contains text from: {', '.join(names)}."
            if names
            else "It quotes none of your documents, but may hold what was made from them."
        )
        return quoted + " It holds private material: give it a chat of its own." * self.private


class WaitingTask(BaseModel):
    """`asks_again` says that the last reply left part of its message unanswered."""

    call: Call
    at_desk: bool
    messages: list[MessageToPaste]
    asks_again: bool = False

    @property
    def id(self) -> str:
        return _name(self.call, self.at_desk)

    @property
    def labels(self) -> set[str]:
        return {label for message in self.messages for label in message.labels}

    @property
    def summary(self) -> str:
        again = "Part of the last reply was missing or unusable; the rest is kept. "
        pastes = counted(len(self.messages), "more paste" if self.asks_again else "paste")
        return f"{again * self.asks_again}{self.call.title} needs {pastes} now."


def start_waiting(
    project: Project, call: Call, messages: Sequence["PasteMessage"], at_desk: bool
) -> PasteNeeded:
    """Save the messages, and return the error that tells the caller where the first one is."""
    from mirofish_core.documents.sources import load_documents

    folder, documents = _folder(project) / _name(call, at_desk), load_documents(project)
    public = "\n".join(document.text for document in documents if not document.private)
    saved = [
        MessageToPaste(
            text=text,
            labels=[part.label for part in message.parts],
            documents={d.name: d.private for d in documents if _quotes(text, d, public)},
            private=message.private,
        )
        for message in messages
        for text in [message.text]
    ]
    keys = {key for message in messages for part in message.parts for key in part.keys}
    waiting = WaitingTask(
        call=call, at_desk=at_desk, messages=saved, asks_again=bool(keys & _last_asked(project))
    )
    end_waiting(project, call, at_desk)
    for number, each in enumerate(saved, 1):
        write_file(folder / f"message-{number}.txt", each.text)
    write_model(folder / "waiting.json", waiting)
    path = folder / "message-1.txt"
    advice = (
        f"{waiting.summary} Give the text of {path} to a chat assistant. {saved[0].contents} "
        f"Save its reply in a file, then run: mirofish resume {project.id} --answer FILE"
    )
    return PasteNeeded(advice, project.id, path)


def end_waiting(project: Project, call: Call, at_desk: bool) -> None:
    shutil.rmtree(_folder(project) / _name(call, at_desk), ignore_errors=True)


def cancel_waiting(project: Project, waiting: WaitingTask) -> None:
    """Answers that were pasted already stay stored, and a job can still be resumed."""
    if not waiting.at_desk:
        Job(project).stop_waiting_for_paste()
    end_waiting(project, waiting.call, waiting.at_desk)


def waiting_tasks(project: Project) -> list[WaitingTask]:
    """Newest first."""
    found = []
    for path in _folder(project).glob("*/waiting.json"):
        with contextlib.suppress(FileNotFoundError):  # Its task has just been answered.
            found.append((path.stat().st_mtime, read_model(path, WaitingTask)))
    job = Job(project).status() if found else None
    found.sort(key=lambda pair: -pair[0])
    return [waiting for _, waiting in found if waiting.at_desk or (job and job.paste)]


def accept_reply(project: Project, reply: str) -> WaitingTask:
    """Store the answers in a chat assistant's reply, and return the task that can now go on."""
    from mirofish_core.models.paste.replies import keep_reply

    tasks = waiting_tasks(project)
    if not tasks:
        raise UserError("Nothing in this project is waiting for a pasted answer.")
    with contextlib.closing(AnswerStore(project.answers_path)) as store:
        answered = keep_reply(store, reply)
    for waiting in tasks:
        if asked := [m for m in waiting.messages if answered.intersection(m.labels)]:
            write_file(_folder(project) / "answered", " ".join(asked[0].labels))
            return waiting
    raise UserError(
        "That answers an earlier message, and its answers are stored already. "
        "Copy the message that is waiting now."
    )


def _last_asked(project: Project) -> set[str]:
    """The keys of all that the message which was answered last had asked for."""
    from mirofish_core.models.paste.replies import keys_asked

    path = _folder(project) / "answered"
    with contextlib.closing(AnswerStore(project.answers_path)) as store:
        return keys_asked(store, path.read_text("utf-8").split() if path.exists() else [])


def _quotes(message: str, document: "Document", public: str) -> bool:
    """A phrase that a private document shares with the `public` ones is not taken from it."""
    text, elsewhere = document.text, public if document.private else ""
    starts = range(0, max(1, len(text) - QUOTED_CHARACTERS + 1), QUOTED_CHARACTERS // 2)
    phrases = (text[start : start + QUOTED_CHARACTERS] for start in starts)
    # A message may put public sentences side by side, so each sentence's part is looked for alone.
    return any(
        phrase in message and not all(part in elsewhere for part in phrase.split(". "))
        for phrase in phrases
    )


def _name(call: Call, at_desk: bool) -> str:
    return f"desk-{digest(call.model_dump())[:8]}" if at_desk else "job"


def _folder(project: Project) -> Path:
    return project.work / "paste"
