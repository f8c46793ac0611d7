"""One module for each command. Its docstring is its help, and `add_options` sets what it runs.

Each imports the heavy parts as it runs, so that one command never waits for another's libraries.
"""
