"""Intervals from repeats.

Each repeat is one way that things could really be: it has its own draw of the judge's error, of
the assumptions and of luck. Running more of them does not make the judge more accurate, so an
interval covers the spread of the repeats themselves, and not only the error of their mean.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri, stdtrit

CONFIDENCE = 0.95
ERRORS_IN_INTERVAL = float(ndtri((1 + CONFIDENCE) / 2))
BAND_QUANTILES = (0.05, 0.95)

Values = NDArray[np.float64]


def middle_and_interval(
    samples: Values, middle: Values | None = None
) -> tuple[Values, Values, Values]:
    """The median of two or more rows, and the low and high ends of a 95% interval for one more.

    More people stand just short of support than just within it, so a text gains more when the
    judge has underrated it than it loses when overrated. A mean would turn that into a gain for
    a text that was judged to do nothing. For the same reason each end uses the spread on its side.
    """
    count = len(samples)
    middle = np.median(samples, axis=0) if middle is None else middle
    error_of_middle = standard_error(samples) * stdtrit(count - 1, (1 + CONFIDENCE) / 2)

    def reach(deviations: Values) -> Values:
        spread = np.sqrt(2 * (deviations.clip(min=0) ** 2).sum(axis=0) / (count - 1))
        return np.asarray(np.hypot(ERRORS_IN_INTERVAL * spread, error_of_middle))

    return middle, middle - reach(middle - samples), middle + reach(samples - middle)


def standard_error(samples: Values) -> Values:
    return np.asarray(samples.std(axis=0, ddof=1) / np.sqrt(len(samples)))


def shrunk_to(overall: Values, groups: Values) -> Values:
    """`groups`, a column each, with their means drawn towards the `overall` mean.

    Small groups differ by luck alone. Each keeps the part of its gap that luck cannot account
    for (empirical Bayes), and its spread is left as it is.
    """
    gaps = groups - overall[:, None]
    gap, noise = gaps.mean(axis=0), standard_error(gaps) ** 2
    real = max(float(np.mean(gap**2 - noise)), 0)
    lost = np.divide(noise, real + noise, out=np.zeros_like(noise), where=noise > 0)
    return np.asarray(groups - lost * gap)
