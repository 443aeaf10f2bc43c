"""Taking a chat assistant's reply apart, and storing every answer in it that is whole."""

import contextlib
import json
import re
from collections.abc import Iterator

from mirofish_core.models.batches import by_number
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

# Assistants write a label as a JSON key, or as a heading above a code block, whose caption and
# buttons are copied with it.
# Words or null in place of an answer mean that the assistant declined that request.
_LABEL = re.compile(
    rf"""({LABEL_PATTERN})(?:["”]:\s*(?=["“]|null)"""
    rf"""|(?:[^\w{{}}\[\]]*(?:json\s*)?|(?:(?!{LABEL_PATTERN})[^{{}}\[\]"]){{,80}}\n\s*)(?=[{{\[]))""",
    re.IGNORECASE,
)
_FENCE = re.compile(r"(?m)^[ \t]*```.*$")
_OBJECT = re.compile(r"""\{\s*["'\w]""")
_MARKDOWN_ESCAPE = re.compile(r"(?<!\\)\\([_*#\[\]])")


def keep_reply(store: AnswerStore, reply: str) -> set[str]:
    """Store its answers unchecked, and return the labels that it answered, wholly or in part."""
    if PREAMBLE[:60] in reply and "<its answer>" in reply:
        # A whole chat was copied, or only the message. The answer, if any, comes after it.
        reply = reply.rpartition("<its answer>")[2]
        if not _LABEL.search(reply):
            raise UserError("That is the message itself. Paste the assistant's answer to it.")
    text = _MARKDOWN_ESCAPE.sub(r"\1", without_thinking(reply)).replace("\u00a0", " ")
    _, *pieces = _LABEL.split(re.sub(r"(?m)^> ?", "", text))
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
            for key, answer in _answers(straightened(body), keys, numbered).items():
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


def _answers(body: str, keys: list[str], numbered: bool) -> dict[str, str]:
    if body.startswith('"{'):  # The answer is itself written as a JSON string.
        with contextlib.suppress(ValueError):
            body = json.JSONDecoder(strict=False).raw_decode(body)[0]
    if body[0] not in "{[":
        return dict.fromkeys(keys, LEFT_OUT)
    # A reply that was continued has several code blocks. No value may run across their seam,
    # where the assistant may have repeated itself or put in words of its own.
    blocks = _FENCE.split(body)
    whole = leading_value(blocks[0])
    if not numbered:
        return {keys[0]: whole} if whole else {}
    items = [item for block in ([whole] if whole else blocks) for item in _items(block)]
    return dict.fromkeys(keys if whole else [], LEFT_OUT) | by_number(items, keys)


def _items(text: str) -> Iterator[tuple[int, str]]:
    """Each whole object that has a number, whatever stands around it."""
    end = 0
    for start in (found.start() for found in _OBJECT.finditer(text)):
        if start >= end and (item := leading_value(text[start:])):
            with contextlib.suppress(Unusable, KeyError, TypeError, ValueError, OverflowError):
                yield int(json_value(item)["n"]), item
                end = start + len(item)


def _add(store: AnswerStore, key: str, answer: str) -> None:
    earlier = json.loads(store.get([PASTED + key]).get(PASTED + key, "[]"))
    store.overwrite({PASTED + key: json.dumps([*earlier, answer])})
