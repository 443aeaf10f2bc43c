"""Plays the analyst and the chat assistant in paste mode, with the scripted model's answers."""

import json

from mirofish_core.jobs.progress import Unwatched
from mirofish_core.jobs.status import PasteNeeded
from mirofish_core.models.paste.replies import keep_reply
from mirofish_core.models.store import AnswerStore
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.settings import Settings
from tests.support.scripted import Asked, competent_answers

MOST_PASTES = 20


def reply_to(message, answers=None):
    scripts, reply = competent_answers() | (answers or {}), {}
    for part in message.parts:
        prompt = part.request.prompt
        form = {"json_schema": {"name": prompt.name, "schema": prompt.schema}}
        body = {"messages": part.request.chat, "response_format": form}
        answer = scripts[prompt.name](Asked(body, {}))
        reply[part.label] = {"text": answer} if isinstance(answer, str) else answer
    return f"Here you are:\n```json\n{json.dumps(reply, ensure_ascii=False)}\n```"


def attempt(project, work):
    """`(result, [])` if `work(kit)` finishes in paste mode, or else `(None, messages)`."""
    with Toolkit(project, Unwatched(), settings=Settings(llm_model_name="paste")) as kit:
        try:
            return work(kit), []
        except PasteNeeded:
            return None, kit.messages_to_paste()


def paste(project, reply):
    store = AnswerStore(project.answers_path)
    try:
        return keep_reply(store, reply)
    finally:
        store.close()


def by_paste(project, task, answers=None):
    """Run `task` in this process. Its result, and the text of each message that it took."""
    texts = []
    while len(texts) < MOST_PASTES:
        result, messages = attempt(project, task.run)
        if not messages:
            return result, texts
        texts.append(messages[0].text)
        paste(project, reply_to(messages[0], answers))
    raise AssertionError("the task keeps asking")
