"""What was read and is no part of the print."""
