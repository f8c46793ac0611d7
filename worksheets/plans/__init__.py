"""The math of a problem, in exact arithmetic, with no story yet."""
