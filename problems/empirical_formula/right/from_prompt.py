from itertools import count

from mendeleev import element


def empirical_formula(mass_percent):
    moles = {symbol: percent / element(symbol).atomic_weight for symbol, percent in mass_percent.items()}
    least = min(moles.values())
    for scale in count(1):
        ratios = {symbol: scale * amount / least for symbol, amount in moles.items()}
        if all(abs(ratio - round(ratio)) <= 0.1 for ratio in ratios.values()):
            break
    order = sorted(ratios)
    if "C" in ratios:
        order.sort(key=lambda symbol: (symbol != "C", symbol != "H"))
    counts = [round(ratios[symbol]) for symbol in order]
    return "".join(symbol + (str(n) if n > 1 else "") for symbol, n in zip(order, counts))
