"""Seeded 95% intervals that take the problem, not the sample, as the unit of chance.

The method is the Bayesian bootstrap, which gives each problem a random weight instead of a random count.
A plain bootstrap is sure of itself at 0%, at 100% and with few problems, so this one has two guards.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from fumehood.scores.estimate import Estimate

DRAWS = 4000
SEED = 2021
TAIL = 0.025
_NUMBERS_AT_ONCE = 100_000


def mean_share(values: Iterable[float], weights: Iterable[float] | None = None) -> Estimate | None:
    """The mean of one score from 0 to 1 for each problem, or None if there are none."""
    return _mean(values, weights, difference=False)


def mean_difference(differences: Iterable[float]) -> Estimate | None:
    """The mean of one paired difference from -1 to 1 for each problem, or None if there are none."""
    return _mean(differences, None, difference=True)


def _mean(scores: Iterable[float], sizes: Iterable[float] | None, *, difference: bool) -> Estimate | None:
    values = np.fromiter(scores, float)
    if not len(values):
        return None
    weights = np.ones_like(values) if sizes is None else np.fromiter(sizes, float)
    # Sorted and merged, so that neither the order of problems nor their number matters to the draws.
    kinds, counts = np.unique(np.column_stack([values, weights]), axis=0, return_counts=True)
    values, weights = kinds.T
    total = (counts * weights).sum()
    mean = float((counts * weights * values).sum() / total)
    typical_weight = (counts * weights**2).sum() / total

    # First guard: half a problem more at each extreme. For pass-or-fail scores this is Jeffreys' interval.
    means = _reweighted_means(
        np.append(values, [values.min(), values.max()]),
        np.append(weights, [typical_weight] * 2),
        np.append(counts, [0.5, 0.5]),
    )
    low, high = np.quantile(means, [TAIL, 1 - TAIL])

    # Second guard: this share of all problems could be unlike any that were drawn. They could have any
    # score, or differ either way by as much as any problem did, and by more the fewer there are.
    unseen = 1 - TAIL ** (typical_weight / total)
    largest = abs(values).max() or 1
    reach = largest + unseen * (1 - largest)
    least, most = (-reach, reach) if difference else (0, 1)
    low = min(low, mean - unseen * (mean - least))
    high = max(high, mean + unseen * (most - mean))
    return Estimate(mean, float(max(low, least)), float(min(high, most)), difference)


def _reweighted_means(
    values: NDArray[np.float64], weights: NDArray[np.float64], counts: NDArray[np.float64]
) -> NDArray[np.float64]:
    generator = np.random.default_rng(SEED)
    step = max(1, _NUMBERS_AT_ONCE // len(values))
    means = []
    for start in range(0, DRAWS, step):
        drawn = generator.standard_gamma(counts, (min(step, DRAWS - start), len(values))) * weights
        means.append((drawn * values).sum(axis=1) / drawn.sum(axis=1))
    return np.concatenate(means)
