"""The backends that confine code, and the probe that tests them."""
