"""The screens and the command line: wiring only."""
