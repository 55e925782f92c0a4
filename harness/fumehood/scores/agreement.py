"""Agreement beyond chance: 1 is perfect, 0 is chance, and None is where nothing varies."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from statistics import fmean


def ordinal_alpha(units: Iterable[Sequence[int]]) -> float | None:
    """Krippendorff's alpha for ranks. A unit is the ratings of one thing, by any number of raters."""
    shared = [unit for unit in units if len(unit) > 1]
    totals = Counter(value for unit in shared for value in unit)
    if len(totals) < 2:
        return None
    rank = {
        value: sum(n for other, n in totals.items() if other < value) + totals[value] / 2 for value in totals
    }
    observed = sum(
        (rank[a] - rank[b]) ** 2 / (len(unit) - 1) for unit in shared for a, b in permutations(unit, 2)
    )
    expected = sum(totals[a] * totals[b] * (rank[a] - rank[b]) ** 2 for a, b in permutations(totals, 2))
    return 1 - observed * (totals.total() - 1) / expected


def pairwise_agreement(units: Iterable[Sequence[bool]]) -> float | None:
    """How often two raters of one thing say the same, averaged over things. Not corrected for chance."""
    shares = [fmean(a == b for a, b in combinations(unit, 2)) for unit in units if len(unit) > 1]
    return fmean(shares) if shares else None


def cohen_kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    if len({side for pair in pairs for side in pair}) < 2:
        return None
    first, second = fmean(a for a, _ in pairs), fmean(b for _, b in pairs)
    chance = first * second + (1 - first) * (1 - second)
    return (fmean(a == b for a, b in pairs) - chance) / (1 - chance)
