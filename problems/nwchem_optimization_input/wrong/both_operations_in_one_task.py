def nwchem_optimization_input(atoms, charge, multiplicity, basis):
    geometry = [f"  {symbol:2} {x:12.6f} {y:12.6f} {z:12.6f}" for symbol, (x, y, z) in atoms]
    lines = [
        "start molecule",
        'title "B3LYP optimization and frequencies"',
        f"charge {charge}",
        "geometry units angstroms",
        *geometry,
        "end",
        "basis spherical",
        f"  * library {basis}",
        "end",
        "dft",
        "  xc b3lyp",
        f"  mult {multiplicity}",
        "end",
        "task dft optimize frequencies",
    ]
    return "\n".join(lines) + "\n"
