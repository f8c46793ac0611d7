"""A teacher's classes: who is in them, how they get there from a file, and how they are kept private."""

from worksheets.classes.records import Child, SchoolClass

__all__ = ["Child", "SchoolClass"]
