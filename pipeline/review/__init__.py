"""Blind review: draw a sample, hand it to reviewers, score their ratings."""
