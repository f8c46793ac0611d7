"""The classroom trial as a kit: its design, its sheets, and the analysis of its results."""
