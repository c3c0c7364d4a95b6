"""What each piece says."""
