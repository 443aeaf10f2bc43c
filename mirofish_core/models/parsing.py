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
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"', re.DOTALL)


def without_thinking(text: str) -> str:
    return _THOUGHT.sub("", text, count=1).strip()


def parse_answer(text: str, answer: type[A]) -> A:
    text = without_thinking(text)
    if not text:
        raise Unusable("the answer was empty")
    value = {"text": text} if answer is Prose else _json_value(text)
    if isinstance(value, list) and len(answer.model_fields) == 1:
        value = dict.fromkeys(answer.model_fields, value)
    try:
        # Half of a surrogate pair, which models do write, could never be saved.
        return answer.model_validate_json(
            json.dumps(value, ensure_ascii=False).encode(errors="ignore")
        )
    except ValidationError as error:
        raise Unusable(f"the answer did not fit the form ({explain(error)})") from None


def _json_value(text: str) -> Any:
    if text[0] not in "[{" and (fenced := _FENCED.search(text)):
        text = fenced[1]
    start = 0 if text[0] == "[" else text.find("{")
    if start < 0:
        raise Unusable("the answer was not JSON")
    try:
        return json.JSONDecoder(strict=False).raw_decode(text, start)[0]
    except (ValueError, RecursionError):
        return _repaired(text[start : max(text.rfind("}"), text.rfind("]")) + 1])


def _repaired(text: str) -> Any:
    """Mend commas and quotes. An unfinished value is refused: repair would invent its end."""
    bare = _STRING.sub("", text)
    unbalanced = bare.count("{") != bare.count("}") or bare.count("[") != bare.count("]")
    if not text or unbalanced or '"' in bare:
        raise Unusable("the answer's JSON was unfinished")
    try:
        return json_repair.loads(text)
    except (ValueError, RecursionError):
        raise Unusable("the answer was not JSON") from None
