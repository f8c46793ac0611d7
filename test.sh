#!/bin/sh
# Installs what the tests need, then runs pytest with these arguments.
exec sh "$(dirname "$0")/start.sh" --run-tests "$@"
