"""Code problems: a function to write, and pytest checks that it must pass."""
