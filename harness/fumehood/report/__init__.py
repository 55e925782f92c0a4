"""Showing scores in the terminal, as a web page, and as files for a manuscript."""
