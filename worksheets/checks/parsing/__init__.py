"""Reads the numbers and calculations in free text. It judges nothing about the story."""
