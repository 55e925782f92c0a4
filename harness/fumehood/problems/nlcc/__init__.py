"""The original benchmark, read from the user's checkout of github.com/ur-whitelab/nlcc-data."""
