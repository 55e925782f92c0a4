"""Statistics: from verdicts and ratings to scores with intervals."""
