def nwchem_optimization_input(atoms, charge, multiplicity, basis):
    lines = [
        "start molecule",
        'title "B3LYP optimization and frequencies"',
        f"charge {charge}",
        "geometry units angstroms",
    ]
    lines += [f"  {symbol} {x:.6f} {y:.6f} {z:.6f}" for symbol, (x, y, z) in atoms]
    lines += ["end", 'basis "ao basis" spherical', f'  * library "{basis}"', "end"]
    lines += ["dft", "  xc b3lyp", f"  mult {multiplicity}"]
    if multiplicity > 1:
        lines.append("  odft")
    lines += ["end", "task dft optimize", "task dft freq"]
    return "\n".join(lines) + "\n"
