"""What a run found: the stored results and the baseline."""
