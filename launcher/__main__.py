"""`python path/to/launcher ARGUMENTS`, from any folder."""

import sys
from pathlib import Path

if __name__ == "__main__":
    root = Path(__file__).resolve().parents[1]
    sys.path.insert(0, str(root))
    # A USB stick is left as it is.
    sys.dont_write_bytecode = True
    try:
        from launcher.start import main
    except (ImportError, SyntaxError, ValueError) as error:
        sys.exit(f"A file in {root} is missing or damaged ({error}). Copy the whole folder again.")
    try:
        sys.exit(main(root, sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
