def henry_solubility(pressure, henry_constant):
    return pressure / henry_constant
