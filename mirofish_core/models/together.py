"""Asking a model several independent things at once."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any


def together(*calls: Callable[[], Any]) -> list[Any]:
    """Each call's result, in order.

    Every call ends before any error is raised. An endpoint's answers are then all stored, and in
    paste mode all that the calls need goes into the same message.
    """
    with ThreadPoolExecutor(max(1, len(calls))) as pool:
        futures = [pool.submit(call) for call in calls]
    return [future.result() for future in futures]
