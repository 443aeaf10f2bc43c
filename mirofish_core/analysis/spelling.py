"""Reading names and numbers as people type them."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches

from pydantic import ValidationError

from mirofish_core.workspace.errors import UserError, explain

_DECIMAL = r"-?\d+(?:\.\d+|,\d{1,2})?"


@contextmanager
def at(place: str) -> Iterator[None]:
    """Open the message of any mistake found inside with where it is."""
    try:
        yield
    except UserError as error:
        raise UserError(f"{place}: {error}") from None
    except ValidationError as error:
        raise UserError(f"{place}: {explain(error)}.") from None


def folded(text: object) -> str:
    return re.sub(r"[\s_-]+", " ", str(text)).strip().casefold()


def chosen(
    typed: object, choices: Collection[str], what: str, synonyms: Mapping[str, str] | None = None
) -> str:
    """The choice that `typed` spells, in any letter case and with spaces for underscores."""
    known = {folded(word): choice for word, choice in (synonyms or {}).items()}
    known |= {folded(choice): choice for choice in choices}
    if folded(typed) in known:
        return known[folded(typed)]
    close = get_close_matches(folded(typed), known, n=1, cutoff=0.75)
    hint = f" Did you mean “{known[close[0]]}”?" if close else ""
    raise UserError(f"“{typed}” is not {what}.{hint} Choose from: {', '.join(choices)}.")


def number(value: object) -> object:
    """`40%` and `0,4` as 0.4. Anything else is left for validation to accept or refuse."""
    match = re.fullmatch(rf"\s*({_DECIMAL})\s*(%?)\s*", value) if isinstance(value, str) else None
    return float(match[1].replace(",", ".")) / (100 if match[2] else 1) if match else value


def signed_points(value: object) -> float:
    """`+4`, `−2,5` and `4 points` as numbers."""
    text = str(value).strip().replace("−", "-").removeprefix("+")
    if not (match := re.fullmatch(rf"({_DECIMAL})\s*(?:points?|pts)?", text)):
        raise UserError(f"“{value}” is not a number of points. Write it as 4, or as -2.5.")
    return float(match[1].replace(",", "."))


def hours(value: object) -> float:
    """`2h`, `2 hours`, `90 min` and `2 days` as hours."""
    match = re.fullmatch(
        rf"({_DECIMAL})\s*(h|hrs?|hours?|m|mins?|minutes?|d|days?)?", str(value).strip().lower()
    )
    if not match:
        raise UserError(
            f"“{value}” is not a number of hours. Count from when the news breaks, as in 2 or 2.5."
        )
    amount, unit = float(match[1].replace(",", ".")), (match[2] or "h")[0]
    return amount / 60 if unit == "m" else amount * (24 if unit == "d" else 1)
