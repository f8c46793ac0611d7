"""A class packet: the same math for everyone, told in each child's own stories."""
