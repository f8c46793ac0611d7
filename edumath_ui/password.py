"""The password that listening on the network needs. It is held in memory, and nowhere else."""

import hashlib
import os
import secrets
import sys
import unicodedata
from getpass import getpass

from worksheets.errors import EdumathError

VARIABLE = "EDUMATH_PASSWORD"
FEWEST_CHARACTERS, MOST_CHARACTERS = 12, 200


class Password:
    def __init__(self, text: str) -> None:
        if not FEWEST_CHARACTERS <= len(text.strip()) <= MOST_CHARACTERS:
            raise EdumathError(
                f"The password must have from {FEWEST_CHARACTERS} to {MOST_CHARACTERS} characters. "
                "Three or four unrelated words make a good one."
            )
        self._digest = _digest(text)

    def matches(self, attempt: str) -> bool:
        return secrets.compare_digest(self._digest, _digest(attempt))


def ask_for_password() -> Password:
    # Taken out, so that the browser and the model's process do not inherit it.
    if text := os.environ.pop(VARIABLE, ""):
        return Password(text)
    missing = EdumathError(f"--listen needs a password. Set {VARIABLE}, or start in a terminal and type one.")
    if not (sys.stdin and sys.stdin.isatty()):
        raise missing
    try:
        password = Password(getpass(f"Choose a password ({FEWEST_CHARACTERS} characters or more): "))
        if not password.matches(getpass("Type it again: ")):
            raise EdumathError("The two passwords were not the same.")
    except EOFError:
        raise missing from None
    return password


def _digest(text: str) -> bytes:
    """Keyboards differ in how they make an accented letter, and a pasted password may bring a space along."""
    return hashlib.sha256(unicodedata.normalize("NFKC", text.strip()).encode(errors="surrogatepass")).digest()
