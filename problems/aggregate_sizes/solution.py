from itertools import product


def aggregate_sizes(traj, residue_name, cutoff):
    heavy = [a for a in traj.topology.atoms if a.residue.name == residue_name and a.element.number != 1]
    pairs = list(product(heavy, heavy))
    sizes = []
    for distances in md.compute_distances(traj, [(a.index, b.index) for a, b in pairs]):
        aggregates = {atom.residue.index: frozenset([atom.residue.index]) for atom in heavy}
        for (a, b), distance in zip(pairs, distances):
            if distance < cutoff:
                merged = aggregates[a.residue.index] | aggregates[b.residue.index]
                aggregates.update(dict.fromkeys(merged, merged))
        sizes.append(sorted(map(len, set(aggregates.values())), reverse=True))
    return sizes
