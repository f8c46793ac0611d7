"""What start.sh and Start-EDUMATH.bat run: it sets EDUMATH up, and makes and installs offline kits.

This runs before anything is installed, so it uses the standard library only. It prints to standard
error, since standard output belongs to `edumath --json`.
"""
