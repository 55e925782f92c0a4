def gaussian_transition_state_input(atoms, charge, multiplicity, method, basis, solvent):
    route = f"#P {method}/{basis} Opt=(TS,CalcFC,NoEigenTest) Freq"
    if solvent:
        route += f" SCRF=(SMD,Solvent={solvent})"
    geometry = [f"{symbol:2} {x:12.6f} {y:12.6f} {z:12.6f}" for symbol, (x, y, z) in atoms]
    molecule = "\n".join([f"{charge} {multiplicity}", *geometry])
    return f"%Chk=transition_state.chk\n{route}\n\n\n\n{molecule}\n\n"
