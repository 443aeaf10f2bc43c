"""Those whom a breakdown leaves out, such as people who voted for none of its parties."""

import numpy as np

from mirofish_core.world.polls.figures import results
from mirofish_core.world.polls.table import Poll
from mirofish_core.world.tables.numbers import weight

LEAST_LEFT_OUT = 0.08  # For fewer, the rounding of the other groups' figures would decide theirs.


def remainder(poll: Poll, options: tuple[str, ...]) -> tuple[float, dict[str, float]] | None:
    """Their size, and the shares that bring the crowd to the poll's total."""
    sheet = poll.sheet
    field = next((each for each in ("share", "respondents") if each in sheet.headings), "")
    if not poll.everyone or field not in poll.everyone[0].cells:
        return None
    whole = poll.with_rows([*poll.everyone, *sheet.rows])
    total, *sizes = (weight(whole.sheet, row, field) for row in whole.sheet.rows)
    if (size := total - sum(sizes)) < LEAST_LEFT_OUT * total:
        return None
    found = [result.shares for result in results(whole, options) if result]
    if len(found) < len(whole.sheet.rows):
        return None
    overall, *groups = (np.array([*shares.values()]) for shares in found)
    shares = np.maximum(total * overall - np.dot(sizes, groups), 0) / size
    return size, dict(zip(found[0], (shares / max(1, shares.sum())).tolist(), strict=True))
