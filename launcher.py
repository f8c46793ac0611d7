"""Set up .venv for this computer, then pass the arguments to `edumath`, or after --run-tests to pytest.

This runs before anything is installed, so it uses the standard library only. It prints to standard
error, since standard output belongs to `edumath --json`.
"""

import ctypes.util
import json
import os
import platform
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

LLAMA_INDEX = "https://abetlen.github.io/llama-cpp-python/whl"
TORCH_INDEX = "https://download.pytorch.org/whl"
# A makers' index that does not answer costs seconds, not pip's usual minutes.
MAKERS_ONLY = ("--no-deps", "--only-binary=:all:", "--retries=0", "--timeout=15")
WINDOWS = os.name == "nt"


class SetUpError(Exception):
    pass


@dataclass(frozen=True)
class Computer:
    system: str
    processor: str
    cuda: float = 0  # The newest CUDA that the NVIDIA driver runs.
    capability: float = 0  # The NVIDIA card's generation.
    vulkan: bool = False

    def _cuda_build(self, for_cuda_12: str) -> list[str]:
        if self.cuda >= 13 and self.capability >= 7.5:
            return ["cu130"]
        return [for_cuda_12] if self.cuda >= 12.4 and self.capability >= 6 else []

    def llama_builds(self) -> list[str]:
        """The makers' names for the builds to try, best first."""
        if self.system == "Darwin":
            return ["metal", "cpu"] if self.processor == "arm64" else []
        return self._cuda_build("cu124") + ["vulkan"] * self.vulkan + ["cpu"]

    def torch_builds(self) -> list[str]:
        """The ordinary torch is free of CUDA everywhere but on Linux."""
        return self._cuda_build("cu126") + ["cpu"] * (self.system == "Linux")


def detect_computer() -> Computer:
    cuda = re.search(r"CUDA(?: UMD)? Version: *(\d+\.\d+)", _nvidia_smi())
    capability = re.search(r"\d+\.\d+", _nvidia_smi("--query-gpu=compute_cap", "--format=csv,noheader"))
    has_graphics = WINDOWS or any(Path("/dev/dri").glob("renderD*"))
    return Computer(
        platform.system(),
        platform.machine(),
        cuda=float(cuda[1]) if cuda else 0,
        capability=float(capability[0]) if capability else 0,
        vulkan=has_graphics and bool(ctypes.util.find_library("vulkan-1" if WINDOWS else "vulkan")),
    )


def _nvidia_smi(*arguments: str) -> str:
    try:
        return subprocess.check_output(["nvidia-smi", *arguments], text=True, errors="replace", timeout=20)
    except (OSError, subprocess.SubprocessError):
        return ""


def say(message: str, end: str = "\n") -> None:
    print(message, end=end, file=sys.stderr, flush=True)


class Environment:
    """The .venv folder beside this file, and the record of what is installed in it."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
        self.log = self.folder / "install.log"
        self.record = self.folder / "installed.json"

    def variables(self) -> dict[str, str]:
        def put_first(name: str, folders: list[Path]) -> None:
            if folders:
                variables[name] = os.pathsep.join(filter(None, [*map(str, folders), variables.get(name)]))

        variables = dict(os.environ)
        # This keeps working when the folder is moved, which the editable install does not.
        put_first("PYTHONPATH", [self.root])
        # llama.cpp's CUDA build borrows the CUDA libraries that come with torch.
        put_first("PATH", [self.python.parent, *self.folder.glob("Lib/site-packages/torch/lib")])
        put_first("LD_LIBRARY_PATH", list(self.folder.glob("lib/*/site-packages/nvidia/*/lib")))
        return variables

    def run(self, *command: str | Path) -> bool:
        """Send the output to the log, and print dots to show that a long step is alive."""
        with self.log.open("ab") as log:
            child = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=self.variables()
            )
        while True:
            try:
                return child.wait(timeout=5) == 0
            except subprocess.TimeoutExpired:
                say(".", end="")

    def pip(self, *arguments: str | Path) -> bool:
        return self.run(self.python, "-m", "pip", "--disable-pip-version-check", "--no-input", *arguments)

    def install(self, *arguments: str | Path) -> None:
        if not self.pip("install", *arguments):
            raise self.failure("Installing did not finish. Check the internet connection, then start again.")

    def failure(self, advice: str) -> SetUpError:
        last_lines = "\n".join(self.log.read_text(errors="replace").splitlines()[-6:])
        return SetUpError(f"{last_lines}\n\n{advice}\nThe details are in {self.log}")

    def once(self, step: str, wanted: object, action: Callable[[], None]) -> None:
        """Do the step, unless it has been done for the same requirements."""
        try:
            done = json.loads(self.record.read_bytes())
        except (OSError, ValueError):
            done = {}
        if done.get(step) != wanted:
            say(f"Setting up {step} ", end="")
            action()
            say(" done")
            self.record.write_text(json.dumps({**done, step: wanted}))

    def create(self) -> None:
        say("(the first start takes some minutes, and needs the internet) ", end="")
        if not self.run(sys.executable, "-m", "venv", self.folder):
            raise self.failure(
                "Python could not make its environment. On Debian or Ubuntu, add python3-venv."
            )

    def is_usable(self) -> bool:
        # After the system's Python is upgraded, the link to it still runs but finds no packages.
        check = "import os, sysconfig; assert os.path.isdir(sysconfig.get_path('purelib'))"
        return self.python.exists() and self.run(self.python, "-c", check)

    def has(self, module: str, requirement: str) -> bool:
        imports = self.run(self.python, "-c", f"import {module}")
        return imports and self.pip("install", "--no-index", "--no-deps", requirement)


def install_torch(environment: Environment, computer: Computer, requirement: str) -> None:
    for build in computer.torch_builds():
        index = f"--index-url={TORCH_INDEX}/{build}"
        if environment.pip("install", *MAKERS_ONLY, index, f"{requirement}+{build}"):
            break
    else:
        if computer.torch_builds():
            size = ", which on Linux is a 3 GB download" if computer.system == "Linux" else ""
            say(f"\nPyTorch's own site could not be reached. Using its ordinary package{size}.")
    environment.install(requirement)


def install_llama(environment: Environment, computer: Computer, requirement: str) -> None:
    if environment.has("llama_cpp", requirement):  # Someone's own build, for another kind of GPU.
        return
    builds = computer.llama_builds()
    for build in builds:
        environment.pip("uninstall", "--yes", "llama-cpp-python")
        with tempfile.TemporaryDirectory() as folder:
            index = f"--index-url={LLAMA_INDEX}/{build}"
            if not environment.pip("download", *MAKERS_ONLY, index, f"--dest={folder}", requirement):
                continue
            environment.install(*Path(folder).glob("*.whl"))
        # A build can install and yet not load, or not see the graphics card.
        check = "True" if build == "cpu" else "llama_cpp.llama_supports_gpu_offload()"
        if environment.run(environment.python, "-c", f"import llama_cpp; assert {check}"):
            if build == "cpu" and len(builds) > 1:
                say("\nNo build for the graphics card worked, so models will run on the processor.")
            return
    say(
        "\nNo ready-made llama.cpp could be had from its makers, so it is being built here, once. "
        "That takes about 10 minutes, and needs a C++ compiler."
    )
    if computer.cuda and shutil.which("nvcc"):
        os.environ.setdefault("CMAKE_ARGS", "-DGGML_CUDA=on")
    elif computer.cuda or computer.vulkan:
        say("This build will not use the graphics card.")
    environment.pip("uninstall", "--yes", "llama-cpp-python")
    if not environment.pip("install", requirement):
        raise environment.failure("llama.cpp could not be built. Try again on another network.")


def install_browser(environment: Environment) -> None:
    programs = {"chromium": "chromium", "pdftoppm": "poppler-utils"}
    missing = [package for program, package in programs.items() if not shutil.which(program)]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        environment.run("apt-get", "update")
        environment.run("apt-get", "install", "--yes", "--no-install-recommends", *missing)
    if not shutil.which("chromium") and not environment.run(
        environment.python, "-m", "playwright", "install", "chromium"
    ):
        raise environment.failure("The tests need a browser. Install Chromium, then run this again.")


def set_up(environment: Environment, *, for_tests: bool) -> None:
    project = tomllib.loads((environment.root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = {re.split(r"[^\w.-]", line)[0]: line for line in project["dependencies"]}
    torch, llama = requirements.pop("torch"), requirements.pop("llama-cpp-python")
    libraries = list(requirements.values())
    tools = [line for extra in project["optional-dependencies"].values() for line in extra]
    if not environment.is_usable():
        # The Python that made it has gone, or it was copied from another computer.
        environment.record.unlink(missing_ok=True)
        for stale in environment.python.parent.glob("python*"):
            stale.unlink()
    once, install = environment.once, environment.install
    once("Python", True, environment.create)
    once("PyTorch", torch, lambda: install_torch(environment, detect_computer(), torch))
    once("the libraries", libraries, lambda: install(*libraries))
    once("EDUMATH", project["scripts"], lambda: install("--no-deps", "--editable", environment.root))
    try:
        once("llama.cpp", llama, lambda: install_llama(environment, detect_computer(), llama))
    except SetUpError as error:
        if for_tests:
            raise
        say(f"\n{error}\nUntil then, EDUMATH writes from its built-in themes.")
    if for_tests:
        once("the test tools", tools, lambda: install(*tools))
        once("a browser", True, lambda: install_browser(environment))


def main(arguments: list[str]) -> int:
    environment, for_tests = Environment(Path(__file__).resolve().parent), arguments[:1] == ["--run-tests"]
    try:
        environment.folder.mkdir(exist_ok=True)
        # A second double-click waits for the first. SQLite's is the one portable lock that a crash frees.
        with closing(sqlite3.connect(environment.folder / "install.lock", timeout=7200)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            set_up(environment, for_tests=for_tests)
    except SetUpError as error:
        say(f"\n{error}")
        return 1
    except (OSError, sqlite3.Error) as error:
        say(f"\nCould not write to {environment.folder} ({error}). Move EDUMATH to your Documents folder.")
        return 1
    if for_tests:
        os.chdir(environment.root)
    program = ["pytest", *arguments[1:]] if for_tests else ["edumath_ui", *arguments]
    command = [str(environment.python), "-P", "-m", *program]
    if WINDOWS:  # There exec would give the console back while the app still runs.
        return subprocess.call(command, env=environment.variables())
    return os.execve(command[0], command, environment.variables())


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
