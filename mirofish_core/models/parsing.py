"""From what a model wrote to a validated answer."""

import json
import re
from typing import Any

import json_repair
from pydantic import ValidationError

from mirofish_core.models.errors import Unusable
from mirofish_core.models.prompts import A, Prose
from mirofish_core.workspace.errors import explain

_TAG = "(?:think|thinking|reasoning)"
# Some chat templates write the opening tag themselves, so only the closing one comes back.
_THOUGHT = re.compile(rf"\A(?:\s*<{_TAG}>.*?(?:</{_TAG}>|\Z)|.*?</{_TAG}>\s*\n)", re.DOTALL)
_FENCED = re.compile(r"```[a-zA-Z]*\s*([\[{].*[\]}])\s*```", re.DOTALL)
_STRING = r'"(?:[^"\\]|\\.)*"'
_STRING_OR_MARK = re.compile(rf'{_STRING}|["{{}}\[\]]', re.DOTALL)
# A string in curly quotes may hold more of them, so it ends only where JSON goes on after it.
_JSON_GOES_ON = r'\s*(?:[}\]]|:\s*(?:[\[{“”„"\d-]|true|false|null)|,\s*[“”„"{\[}\]])'
_ANY_STRING = re.compile(rf'{_STRING}|[“”„]((?>“[^“”\n]*”|.)*?)[”“"](?={_JSON_GOES_ON})')


def without_thinking(text: str) -> str:
    return _THOUGHT.sub("", text, count=1).strip()


def parse_answer(text: str, answer: type[A]) -> A:
    text = without_thinking(text)
    if not text:
        raise Unusable("the answer was empty")
    return _validated({"text": text}, answer) if answer is Prose else parse_json(text, answer)


def parse_json(text: str, answer: type[A]) -> A:
    value = json_value(text)
    if isinstance(value, list) and len(answer.model_fields) == 1:
        value = dict.fromkeys(answer.model_fields, value)
    return _validated(value, answer)


def json_value(text: str) -> Any:
    """Commas and quotes are mended. An unfinished value is refused: repair would invent its end."""
    if text[0] not in "[{" and (fenced := _FENCED.search(text)):
        text = fenced[1]
    start = 0 if text[0] == "[" else text.find("{")
    if start < 0:
        raise Unusable("the answer was not JSON")
    try:
        return json.JSONDecoder(strict=False).raw_decode(text, start)[0]
    except (ValueError, RecursionError):
        whole = leading_value(straightened(text[start:]))
    if not whole:
        raise Unusable("the answer's JSON was unfinished")
    try:
        return json_repair.loads(whole)
    except (ValueError, RecursionError):
        raise Unusable("the answer was not JSON") from None


def straightened(text: str) -> str:
    """JSON whose strings an editor has put in curly quotes, with straight ones again."""

    def straight(string: re.Match[str]) -> str:
        if string[1] is None:
            return string[0]
        return '"' + re.sub(r'\\([“”])|(?<!\\)(")', lambda m: m[1] or r"\"", string[1]) + '"'

    return _ANY_STRING.sub(straight, text)


def leading_value(text: str) -> str:
    """The object or list that `text` starts with, or nothing if it never ends."""
    depth = 0
    for token in _STRING_OR_MARK.finditer(text):
        if token[0] == '"':
            break
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        if not depth:
            return text[: token.end()]
    return ""


def _validated(value: Any, answer: type[A]) -> A:
    try:
        # Half of a surrogate pair, which models do write, could never be saved.
        return answer.model_validate_json(
            json.dumps(value, ensure_ascii=False).encode(errors="ignore")
        )
    except ValidationError as error:
        raise Unusable(f"the answer did not fit the form ({explain(error)})") from None
