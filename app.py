"""Starts EDUMATH: `python app.py` does what the `edumath` command does."""

from edumath_ui.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
