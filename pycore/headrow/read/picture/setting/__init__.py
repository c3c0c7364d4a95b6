"""Words as set in type: their sizes, pitch and baselines."""
