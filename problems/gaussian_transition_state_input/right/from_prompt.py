def gaussian_transition_state_input(atoms, charge, multiplicity, method, basis, solvent):
    route = f"#P {method}/{basis} Opt=(TS,CalcFC,NoEigenTest) Freq"
    if solvent is not None:
        route += f" SCRF=(SMD,Solvent={solvent})"
    lines = ["%chk=ts.chk", route, "", "Transition state search", "", f"{charge} {multiplicity}"]
    lines += [f"{symbol:2} {x:12.6f} {y:12.6f} {z:12.6f}" for symbol, (x, y, z) in atoms]
    return "\n".join(lines) + "\n\n"
