"""The gate for code problems: right answers must pass their checks, and nothing else may."""
