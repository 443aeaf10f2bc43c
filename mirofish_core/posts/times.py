"""The times of posts, in whichever way the export writes them."""

import re
import warnings
from dataclasses import dataclass

import pandas as pd

from mirofish_core.workspace.errors import UserError

_DAY_AND_MONTH = re.compile(r"(\d{1,2})[-/.](\d{1,2})[-/.]\d{2}")
_ZONE_NAME = re.compile(r"(?<=\d) (?!AM|PM)[A-Z]{3,5}\b")
_OFFSET = re.compile(r"(?<=:\d\d)(?:\.\d+)? ?([+-])(\d\d):?(\d\d)")
SPREADSHEET_EPOCH = pd.Timestamp("1899-12-30")


@dataclass(frozen=True)
class Times:
    """`ages` are in hours before the last post, whose time is `ends` by the file's own clock."""

    ages: list[float | None]
    ends: str
    notices: list[str]


def read_times(cells: list[str], place: str) -> Times:
    """`place` names the column in messages."""
    typed = [re.sub("[年月]", "-", _ZONE_NAME.sub("", c)).replace("日", " ").strip() for c in cells]
    times, notices = _parsed(typed, place)
    unread = [cell for cell, is_unread in zip(cells, times.isna(), strict=True) if is_unread]
    if len(unread) > len(cells) / 2:
        raise UserError(
            f"{place} does not hold times that can be read, such as “{max(unread, key=len)[:40]}”. "
            "Choose another column for the time, or none."
        )
    last = times.max()
    ages = (last - times).dt.total_seconds() / 3600
    if offset := _OFFSET.search(typed[int(times.argmax())]):
        sign = 1 if offset[1] == "+" else -1
        last += sign * pd.Timedelta(hours=int(offset[2]), minutes=int(offset[3]))
    if unread:
        notices.append(f"{place}: {len(unread):,} posts have no time, so no hour shows them.")
    hours: list[float | None] = [None if pd.isna(age) else round(age, 3) for age in ages]
    return Times(hours, f"{last:%Y-%m-%dT%H:%M}", notices)


def _parsed(typed: list[str], place: str) -> tuple["pd.Series[pd.Timestamp]", list[str]]:
    numbers = pd.to_numeric(pd.Series(typed), errors="coerce")
    if numbers.count() > len(typed) / 2:
        usual = numbers.median()
        if 20_000 < usual < 80_000:  # Days, as a spreadsheet counts them.
            days = pd.to_datetime(numbers, unit="D", origin=SPREADSHEET_EPOCH, errors="coerce")
            return days.dt.round("s"), []
        if usual > 1e8:
            seconds = numbers / (1_000 if usual > 1e11 else 1)
            return pd.to_datetime(seconds.where(seconds < 4e9), unit="s", errors="coerce"), []
    pairs = {(int(m[1]), int(m[2])) for cell in typed if (m := _DAY_AND_MONTH.match(cell))}
    if all(day == month for day, month in pairs) or any(max(pair) > 12 for pair in pairs):
        return _dates(typed, day_first=any(first > 12 for first, _ in pairs)), []
    # 03/04 and 04/04 are a day apart or a month apart, and posts on one story lie close together.
    both = {"day/month": _dates(typed, day_first=True), "month/day": _dates(typed, day_first=False)}
    order = min(both, key=lambda each: both[each].max() - both[each].min())
    return both[order], [f"{place}: the dates were read as {order}, as the file does not say."]


def _dates(typed: list[str], *, day_first: bool) -> "pd.Series[pd.Timestamp]":
    """The first date's format is tried on all, which is far quicker than guessing for each."""
    cells = pd.Series(typed)
    with warnings.catch_warnings(action="ignore"):
        times = pd.to_datetime(cells, dayfirst=day_first, utc=True, errors="coerce")
        rest = pd.to_datetime(
            cells[times.isna()], format="mixed", dayfirst=day_first, utc=True, errors="coerce"
        )
    return times.combine_first(rest)
