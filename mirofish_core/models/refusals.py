"""What a server's error means, judged by its status, its code and its own words."""

import re
import time
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from typing import Any, Literal

from mirofish_core.models.prompts import Chat

Cause = Literal[
    "quota", "key", "rate", "moderation", "context", "output", "request", "server", "address"
]

ECHO_CHARACTERS = 24
QUOTA_CODES = re.compile(r"insufficient.?(quota|balance|credit|fund)|arrear|freetier|billing", re.I)
KEY_CODES = re.compile(r"invalid.?api.?key|api.?key.?invalid|authentication", re.I)
MODERATION_CODES = re.compile(r"content.?(filter|policy)|data.?inspection|invalid.?prompt", re.I)
# Many servers give one code for every mistake, and then only the message tells them apart.
QUOTA_WORDS = re.compile(r"insufficient (balance|credits)|credit balance is too low", re.I)
KEY_WORDS = re.compile(r"api.?key.{0,20}(invalid|not valid)|(invalid|incorrect).api.?key", re.I)
MODERATION_WORDS = re.compile(
    r"content.(filter|policy|management|exists risk)|inappropriate content|moderation|guardrail",
    re.I,
)
CONTEXT_WORDS = re.compile(
    r"context.(length|window|size)|too (long|many tokens)|input length", re.I
)
OUTPUT_WORDS = re.compile(r"output limit was reached", re.I)
# DashScope gives its limit per minute the code that OpenAI gives a spent account.
PASSING_WORDS = re.compile(r"aliyun|alibabacloud|allocated quota|per.?minute|again in \d", re.I)


@dataclass(frozen=True)
class Refusal:
    """`message` ends where the server starts to repeat the request, whose words prove nothing."""

    status: int
    code: str
    message: str
    retry_after: float | None = None
    flagged: bool = False

    @classmethod
    def of(cls, status: int, body: object, chat: Chat, retry_after: str = "") -> "Refusal":
        error = _innermost(body)
        code = error.get("code")
        if status < 400:  # An error inside a reply with status 200 has its status as its code.
            status = code if isinstance(code, int) and 400 <= code < 600 else status
        codes = " ".join(str(error.get(name) or "") for name in ("code", "type", "param", "loc"))
        details = error.get("metadata")
        flagged = isinstance(details, dict) and bool({"reasons", "patterns"} & details.keys())
        return cls(
            status, codes, _before_echo(_message(error), chat), _seconds(retry_after), flagged
        )

    @property
    def cause(self) -> Cause:
        status, code, message = self.status, self.code, self.message
        spent = status == 402 or QUOTA_CODES.search(code) or QUOTA_WORDS.search(message)
        passing = self.retry_after is not None or (status == 429 and PASSING_WORDS.search(message))
        causes: list[tuple[Cause, object]] = [
            ("rate", spent and passing),
            ("quota", spent),
            ("key", status == 401 or KEY_CODES.search(code) or KEY_WORDS.search(message)),
            ("rate", status == 429),
            ("moderation", self.flagged or MODERATION_CODES.search(code)),
            ("moderation", status < 500 and MODERATION_WORDS.search(message)),
            ("output", OUTPUT_WORDS.search(message)),
            ("context", status == 413 or CONTEXT_WORDS.search(f"{code} {message}")),
            ("request", status in (400, 403, 422, 451)),
            ("server", status >= 500 or status in (200, 408, 409)),
        ]
        return next((cause for cause, holds in causes if holds), "address")


def _innermost(body: object) -> dict[str, Any]:
    """Servers nest the error in different ways."""
    if isinstance(body, list) and body:
        return _innermost(body[0])
    if not isinstance(body, dict):
        return {"message": body}
    for name in ("error", "detail"):
        if body.get(name):
            return body | _innermost(body[name])
    return body


def _message(error: dict[str, Any]) -> str:
    text = " ".join(str(error.get("message") or error.get("msg") or "no reason given").split())
    return "it sent a web page" if text.startswith("<") else text[:600]


def _before_echo(message: str, chat: Chat) -> str:
    sent = " ".join(word for turn in chat for word in str(turn.get("content") or "").split())
    starts = range(len(message) - ECHO_CHARACTERS + 1)
    echo = next((at for at in starts if message[at : at + ECHO_CHARACTERS] in sent), None)
    return message[:echo]


def _seconds(retry_after: str) -> float | None:
    if re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return max(float(retry_after), 0.05)
    date = parsedate_tz(retry_after)
    return max(mktime_tz(date) - time.time(), 0.05) if date else None
