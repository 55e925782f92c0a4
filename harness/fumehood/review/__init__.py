"""The local web page on which people rate answers."""
