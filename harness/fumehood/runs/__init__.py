"""The run folder, the only place where generation, grading and reports meet."""
