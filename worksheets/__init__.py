"""Everything between a standard and a printed sheet."""
