"""The text that goes to a model, and the program that is read from its reply."""
