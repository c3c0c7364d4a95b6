"""What a screenshot shows beside its tables."""
