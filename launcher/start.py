"""Set up, then pass the arguments to `edumath`, or after --run-tests to pytest."""

import os
import subprocess
import sys
from pathlib import Path

from launcher import offline, online, packing
from launcher.computer import WINDOWS
from launcher.environment import Environment, SetUpError, say, sole_use
from launcher.manifest import COPY_AGAIN, INSTALLED_MANIFEST, KIT_MANIFEST
from launcher.unpacking import unpack


def main(root: Path, arguments: list[str]) -> int:
    try:
        return _start(root, arguments)
    except SetUpError as error:
        say(f"\n{error}")
        return 1


def _start(root: Path, arguments: list[str]) -> int:
    command = arguments[0] if arguments else ""
    is_kit, is_from_kit = (root / KIT_MANIFEST).exists(), (root / INSTALLED_MANIFEST).exists()
    if (is_kit or is_from_kit) and command in ("kit", "--run-tests"):
        raise SetUpError(f"A kit cannot do that. Run `{command}` in EDUMATH as it was downloaded.")
    if is_kit:
        return _hand_over([sys.executable, str(unpack(root) / "launcher"), *arguments], dict(os.environ))
    if (root / "READ-ME.txt").exists():
        raise SetUpError(f"{root / KIT_MANIFEST} is missing from the kit. {COPY_AGAIN}")
    environment = Environment(root)
    with sole_use(environment.folder / "install.lock", "Move EDUMATH to your Documents folder."):
        if command == "kit":
            options = packing.options_from(arguments[1:])
            packing.make_kit(environment, options.folder, model=options.model, gpu=options.gpu)
            return 0
        if is_from_kit:
            offline.set_up(environment)
        else:
            online.set_up(environment, for_tests=command == "--run-tests")
    program = ["edumath_ui", *arguments]
    if command == "--run-tests":
        os.chdir(root)
        program = ["pytest", *arguments[1:]]
    return _hand_over([str(environment.python), "-P", "-m", *program], environment.variables())


def _hand_over(command: list[str], variables: dict[str, str]) -> int:
    if WINDOWS:  # There exec would give the console back while the app still runs.
        return subprocess.call(command, env=variables)
    return os.execve(command[0], command, variables)
