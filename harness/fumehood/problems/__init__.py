"""What is asked: the problem kinds, and the catalog that finds and selects problems."""
