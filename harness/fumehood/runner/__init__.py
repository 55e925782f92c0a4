"""Taking a run from prompts to verdicts. It knows no problem kind by name."""
