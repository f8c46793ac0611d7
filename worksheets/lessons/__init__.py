"""Whole sheets written for a purpose: spiral review, tutoring, mixed operations, reteaching and retakes."""
