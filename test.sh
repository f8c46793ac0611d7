#!/bin/sh
# Installs what the tests need, then runs pytest in two processes, with these arguments.
exec sh "$(dirname "$0")/start.sh" --run-tests -n 2 --dist loadfile "$@"
