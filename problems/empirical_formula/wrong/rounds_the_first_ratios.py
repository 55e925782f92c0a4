import functools
import itertools

from mendeleev.fetch import fetch_table


@functools.lru_cache
def atomic_weights():
    return fetch_table("elements").set_index("symbol")["atomic_weight"]


def empirical_formula(mass_percent):
    moles = {symbol: percent / atomic_weights()[symbol] for symbol, percent in mass_percent.items()}
    for scale in itertools.count(1):
        ratios = {symbol: scale * amount / min(moles.values()) for symbol, amount in moles.items()}
        if all(abs(ratio - round(ratio)) <= 0.5 for ratio in ratios.values()):
            break
    leading = [symbol for symbol in "CH" if symbol in moles] if "C" in moles else []
    counts = {symbol: round(ratios[symbol]) for symbol in leading + sorted(moles)}
    return "".join(symbol if count == 1 else f"{symbol}{count}" for symbol, count in counts.items())
