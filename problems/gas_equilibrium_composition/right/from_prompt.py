import math
from decimal import Decimal, localcontext

import numpy as np


def gas_equilibrium_composition(species, gibbs_energies, feed, temperature, pressure):
    rows = []
    for symbol in sorted({symbol for formula in species for symbol in formula}):
        row = [formula.get(symbol, 0) for formula in species]
        if np.linalg.matrix_rank(np.array([*rows, row])) > len(rows):
            rows.append(row)

    def solve(matrix, right):
        table = np.column_stack([matrix, right])
        for j in range(len(right)):
            best = max(range(j, len(right)), key=lambda i: abs(table[i, j]))
            table[[j, best]] = table[[best, j]]
            pivot = table[j] / table[j, j]
            table = table - np.outer(table[:, j], pivot)
            table[j] = pivot
        return table[:, -1]

    # Traces beside a stoichiometric product are lost in the rounding of double precision.
    with localcontext() as context:
        context.prec = 100
        matrix = np.array([[Decimal(n) for n in row] for row in [*rows, [1] * len(species)]])
        start = np.array([Decimal(str(n)) for n in feed])
        elements = (matrix @ start)[:-1]
        standard = np.array(
            [Decimal(1000 * g / (8.314462618 * temperature) + math.log(pressure)) for g in gibbs_energies]
        )
        log_total = start.sum().ln()
        logs = np.array([log_total - Decimal(len(species)).ln()] * len(species))
        for _ in range(1000):
            amounts, total = np.exp(logs), log_total.exp()
            potentials = standard + logs - log_total
            hessian = (matrix * amounts) @ matrix.T
            hessian[-1, -1] -= total
            solution = solve(hessian, np.append(elements, total) + matrix @ (amounts * (potentials - 1)))
            steps = solution @ matrix - potentials
            damping = 1 / max(1, 3 * abs(solution[-1]))
            for step, log_fraction in zip(steps, logs - log_total):
                if step > 0:
                    damping = min(damping, max(2, -9 - log_fraction) / step)
                elif step < 0 and log_fraction > -18:
                    damping = min(damping, -2 / step)
            damping = Decimal(damping)
            logs = logs + damping * steps
            log_total += damping * solution[-1]
            if max(abs(steps)) < 1e-9 and abs(solution[-1]) < 1e-9:
                return [float(n) for n in np.exp(logs)]
    raise RuntimeError("the equilibrium did not converge")
