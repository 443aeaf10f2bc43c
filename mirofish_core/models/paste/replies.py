"""Taking a chat assistant's reply apart, and storing every answer in it that is whole."""

import contextlib
import json
import re
from collections.abc import Iterator

from mirofish_core.models.errors import Unusable
from mirofish_core.models.parsing import json_value, leading_value, straightened, without_thinking
from mirofish_core.models.paste.messages import LABEL_PATTERN, PREAMBLE
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.errors import UserError

# Prefixes of keys in the store: what a label stands for, and the texts pasted for a request.
ASKED = "asked/"
PASTED = "pasted/"
# It fails like any unusable answer, so what the assistant will not answer is not asked for ever.
LEFT_OUT = "null"

# Assistants write a label as a JSON key, or as a heading above a code block.
# Words or null in place of an answer mean that the assistant declined that request.
_LABEL = re.compile(
    rf"""({LABEL_PATTERN})(?:["”]:\s*(?=["“]|null)|[^\w{{\[]*(?:json\s*)?(?=[{{\[]))""",
    re.IGNORECASE,
)
_MARKDOWN_ESCAPE = re.compile(r"(?<!\\)\\([_*#\[\]])")


def keep_reply(store: AnswerStore, reply: str) -> set[str]:
    """Store its answers unchecked, and return the labels that it answered, wholly or in part."""
    if PREAMBLE[:60] in reply and "<its answer>" in reply:
        # A whole chat was copied, or only the message. The answer, if any, comes after it.
        reply = reply.rpartition("<its answer>")[2]
        if not _LABEL.search(reply):
            raise UserError("That is the message itself. Paste the assistant's answer to it.")
    text = _MARKDOWN_ESCAPE.sub(r"\1", without_thinking(reply)).replace("\u00a0", " ")
    _, *pieces = _LABEL.split(text)
    # An assistant that corrects itself gives a label twice, and means the later one.
    bodies = list(zip(map(str.lower, pieces[::2]), pieces[1::2], strict=True))[::-1]
    asked = store.get(ASKED + label for label, _ in bodies)
    if not asked:
        raise UserError(
            "That answers another message, not one of this project's. Copy this one again."
            if bodies
            else "No answer was found in that. Copy the assistant's whole reply, with the labels "
            "that the message asks for. If it declined, try a new chat or another assistant."
        )
    answered = set()
    for label, body in bodies:
        if ASKED + label in asked:
            numbered, keys = json.loads(asked[ASKED + label])
            for key, answer in _answers(straightened(body), keys, numbered):
                _add(store, key, answer)
                answered.add(label)
    if not answered:
        raise UserError(
            "That reply is cut off before its first answer ends. Copy all of it, or ask the "
            "assistant to answer again more briefly."
        )
    return answered


def keys_asked(store: AnswerStore, labels: list[str]) -> set[str]:
    asked = store.get(ASKED + label for label in labels).values()
    return {key for entry in asked for key in json.loads(entry)[1]}


def _answers(body: str, keys: list[str], numbered: bool) -> Iterator[tuple[str, str]]:
    if body[0] not in "{[":
        yield from ((key, LEFT_OUT) for key in keys)
        return
    if not numbered:
        if whole := leading_value(body):
            yield keys[0], whole
        return
    rest, left_out = body.partition("[")[2], dict.fromkeys(keys, LEFT_OUT)
    while (rest := rest.lstrip(", \t\r\n")).startswith("{") and (item := leading_value(rest)):
        rest = rest[len(item) :]
        with contextlib.suppress(Unusable, KeyError, TypeError, ValueError):
            if 1 <= (number := int(json_value(item)["n"])) <= len(keys):
                left_out.pop(keys[number - 1])
                yield keys[number - 1], item
    if leading_value(body):  # It was not cut off.
        yield from left_out.items()


def _add(store: AnswerStore, key: str, answer: str) -> None:
    earlier = json.loads(store.get([PASTED + key]).get(PASTED + key, "[]"))
    store.overwrite({PASTED + key: json.dumps([*earlier, answer])})
