"""A share, or a difference of shares, with its 95% interval."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    difference: bool = False  # shown with a sign, in percentage points

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0

    @property
    def value_text(self) -> str:
        return f"{100 * self.value:+z.1f}" if self.difference else f"{self.value:.1%}"

    @property
    def interval_text(self) -> str:
        if self.difference:
            return f"{100 * self.low:+z.1f} to {100 * self.high:+z.1f}"
        return f"{100 * self.low:.0f}–{100 * self.high:.0f}"

    def __str__(self) -> str:
        return f"{self.value_text} ({self.interval_text})"
