"""Errors that a user can act on, shown as one message with no traceback."""

import errno

from pydantic import ValidationError


class UserError(Exception):
    """Names the cause, and what to do about it."""


class EditConflict(UserError):
    """Somebody else saved the same thing first."""


class Paused(UserError):
    """The job stopped on purpose and can be resumed, for instance at the spending cap."""


def explain(error: ValidationError, most: int = 3) -> str:
    """Say where a validation failed and why, without echoing the values."""
    problems = []
    for problem in error.errors()[:most]:
        place = " › ".join(
            f"item {part + 1}" if isinstance(part, int) else part for part in problem["loc"]
        )
        cause = problem["msg"].removeprefix("Value error, ")
        problems.append(f"{place}: {cause}" if place else cause)
    return "; ".join(problems)


def cause_of(error: BaseException) -> str | None:
    """The message for a failure that is the user's to mend, or None for a fault of ours."""
    if isinstance(error, UserError):
        return str(error)
    if isinstance(error, ValidationError):
        return f"That cannot be used. {explain(error)}."
    full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
    database = getattr(error, "sqlite_errorname", "")
    if full or database == "SQLITE_FULL":
        return "The disk is full. Finished work is safe: free some space, then resume."
    if database.startswith("SQLITE_IOERR"):  # What SQLite says if its index finds no room.
        return "The disk is full or failing. Finished work is safe: check it, then resume."
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}: {error.filename}" if error.filename else error.strerror
    if isinstance(error, MemoryError):
        return "The computer ran out of memory. Try a smaller crowd or fewer documents."
    return None
