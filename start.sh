#!/bin/sh
# Sets EDUMATH up if need be, then runs `edumath` with these arguments.
here=$(dirname "$0")
for python in python3 python3.13 python3.12 python3.11 python3.14 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$here/launcher" "$@"
    fi
done
echo "EDUMATH needs Python 3.11 or newer. Get it from https://www.python.org/downloads/ and start again." >&2
exit 1
