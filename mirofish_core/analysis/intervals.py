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


def mean_and_interval(samples: Values) -> tuple[Values, Values, Values]:
    """The mean of two or more rows, and the low and high ends of a 95% interval for one more.

    Each end uses the spread on its own side. An effect grows with the size of the story, so its
    upper tail is long, and one spread for both ends would suggest losses that no repeat had.
    """
    count, mean = len(samples), samples.mean(axis=0)
    error_of_mean = standard_error(samples) * stdtrit(count - 1, (1 + CONFIDENCE) / 2)

    def reach(deviations: Values) -> Values:
        spread = np.sqrt(2 * (deviations.clip(min=0) ** 2).sum(axis=0) / (count - 1))
        return np.asarray(np.hypot(ERRORS_IN_INTERVAL * spread, error_of_mean))

    return mean, mean - reach(mean - samples), mean + reach(samples - mean)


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
