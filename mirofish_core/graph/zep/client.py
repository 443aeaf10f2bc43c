"""The Zep client, and its failures as messages."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import httpx
from pydantic import BaseModel
from zep_cloud.client import Zep
from zep_cloud.core.api_error import ApiError
from zep_cloud.core.parse_error import ParsingError

from mirofish_core.jobs.progress import Progress
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import Settings, is_on_this_computer

RETRIES = 4
TIMEOUT_SECONDS = 60
SEARCH_TIMEOUT_SECONDS = 10
SDK_LONGEST_WAIT = 60
LONGEST_WAIT = 900
NOT_ZEP = "The answer was not from Zep's API. Check ZEP_BASE_URL, which should end in /api/v4."


class ZepError(UserError):
    """`status` is the HTTP status, if there was one."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


@contextmanager
def zep_client(settings: Settings, progress: Progress | None) -> Iterator[Zep]:
    """With `progress` it waits out rate limits. Without, for searches, it fails at once."""
    hooks: list[Callable[..., None]] = [partial(_heed_rate_limit, progress)] if progress else []
    # No redirects: the key goes only to the address that it was entered for.
    direct = is_on_this_computer(settings.zep_base_url)
    with httpx.Client(
        event_hooks={"response": hooks}, follow_redirects=False, trust_env=not direct
    ) as http:
        yield Zep(
            api_key=settings.zep_api_key.get_secret_value(),
            base_url=settings.zep_base_url.rstrip("/") or None,
            max_retries=RETRIES if progress else 0,
            timeout=TIMEOUT_SECONDS if progress else SEARCH_TIMEOUT_SECONDS,
            httpx_client=http,
        )


@contextmanager
def explained() -> Iterator[None]:
    """Turn whatever the SDK raises into a `ZepError`."""
    try:
        yield
    except ApiError as error:
        raise ZepError(_refusal(error), error.status_code) from None
    except ParsingError:
        raise ZepError(NOT_ZEP) from None
    except httpx.TimeoutException:
        raise ZepError("Zep did not answer in time.") from None
    except (httpx.HTTPError, httpx.InvalidURL):
        raise ZepError("Zep cannot be reached. Check the network and ZEP_BASE_URL.") from None


def _refusal(error: ApiError) -> str:
    status = error.status_code or 0
    if status == 401:
        return "Zep refused the key. Check ZEP_API_KEY, or clear it to use the embedded store."
    if status in (402, 429):
        return "Zep's rate limit or quota is used up. Wait, or raise the plan."
    if status >= 500:
        return f"Zep has a fault of its own (HTTP {status}). Try again later."
    body = error.body.model_dump() if isinstance(error.body, BaseModel) else error.body
    reason = body.get("error") if isinstance(body, dict) else None
    if isinstance(reason, dict):
        return f"Zep refused the request (HTTP {status}): {str(reason.get('message'))[:200]}."
    if status == 403:
        return "Zep does not allow that (HTTP 403). Check ZEP_API_KEY and the account's plan."
    return NOT_ZEP


def _heed_rate_limit(progress: Progress, response: httpx.Response) -> None:
    """The SDK honours Retry-After silently and for a minute at most. This adds the rest."""
    if response.status_code != httpx.codes.TOO_MANY_REQUESTS:
        return
    asked = response.headers.get("retry-after", "").strip()
    seconds = int(asked) if asked.isdecimal() else 0
    if seconds > LONGEST_WAIT:
        raise ZepError(f"Zep's quota is used up for the next {seconds // 60:,} minutes.", 429)
    progress.update("Waiting for Zep's rate limit" + (f" ({seconds} s)" if seconds else ""))
    time.sleep(max(0, seconds - SDK_LONGEST_WAIT))
