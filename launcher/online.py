"""Filling .venv from the internet, with the builds that suit this computer."""

import os
import re
import shutil
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

from launcher.computer import Computer, detect_computer
from launcher.environment import Environment, SetUpError, say

LLAMA_INDEX = "https://abetlen.github.io/llama-cpp-python/whl"
TORCH_INDEX = "https://download.pytorch.org/whl"
# A makers' index that does not answer costs seconds, not pip's usual minutes.
MAKERS_ONLY = ("--no-deps", "--only-binary=:all:", "--retries=0", "--timeout=15")
COMPILING = (
    "\nNo ready-made llama.cpp could be had from its makers, so it is being built here, once. "
    "That takes about 10 minutes, and needs a C++ compiler."
)


@dataclass(frozen=True)
class Requirements:
    torch: str
    llama: str
    libraries: list[str]
    test_tools: list[str]
    build_tools: list[str]
    scripts: dict[str, str]

    @classmethod
    def of(cls, root: Path) -> "Requirements":
        settings = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
        project = settings["project"]
        by_name = {re.split(r"[^\w.-]", line)[0]: line for line in project["dependencies"]}
        return cls(
            torch=by_name.pop("torch"),
            llama=by_name.pop("llama-cpp-python"),
            libraries=list(by_name.values()),
            test_tools=[line for extra in project["optional-dependencies"].values() for line in extra],
            build_tools=settings["build-system"]["requires"],
            scripts=project["scripts"],
        )


def torch_from_makers(environment: Environment, computer: Computer, requirement: str, *action: str) -> bool:
    """`action` is what pip is to do with the wheel."""
    for build in computer.torch_builds():
        index = f"--index-url={TORCH_INDEX}/{build}"
        if environment.pip(*action, *MAKERS_ONLY, index, f"{requirement}+{build}"):
            return True
    if computer.torch_builds():
        size = ", which on Linux is a 3 GB download" if computer.system == "Linux" else ""
        say(f"\nPyTorch's own site could not be reached. Using its ordinary package{size}.")
    return False


def llama_from_makers(environment: Environment, build: str, requirement: str, folder: Path) -> bool:
    index = f"--index-url={LLAMA_INDEX}/{build}"
    return environment.pip("download", *MAKERS_ONLY, index, f"--dest={folder}", requirement)


def graphics_flags(computer: Computer) -> str:
    """What to compile llama.cpp with, so that it uses the graphics card."""
    if computer.cuda and shutil.which("nvcc"):
        return "-DGGML_CUDA=on"
    if computer.cuda or computer.vulkan:
        say("This build will not use the graphics card.")
    return ""


def _install_torch(environment: Environment, requirement: str) -> None:
    torch_from_makers(environment, detect_computer(), requirement, "install")
    environment.install(requirement)


def _install_llama(environment: Environment, requirement: str) -> None:
    if environment.has("llama_cpp", requirement):  # Someone's own build, for another kind of GPU.
        return
    computer = detect_computer()
    builds = computer.llama_builds()
    for build in builds:
        environment.pip("uninstall", "--yes", "llama-cpp-python")
        with tempfile.TemporaryDirectory() as folder:
            if not llama_from_makers(environment, build, requirement, Path(folder)):
                continue
            environment.install(*Path(folder).glob("*.whl"))
        # A build can install and yet not load, or not see the graphics card.
        check = "True" if build == "cpu" else "llama_cpp.llama_supports_gpu_offload()"
        if environment.run(environment.python, "-c", f"import llama_cpp; assert {check}"):
            if build == "cpu" and len(builds) > 1:
                say("\nNo build for the graphics card worked, so models will run on the processor.")
            return
    say(COMPILING)
    if flags := graphics_flags(computer):
        os.environ.setdefault("CMAKE_ARGS", flags)
    environment.pip("uninstall", "--yes", "llama-cpp-python")
    if not environment.pip("install", requirement):
        raise environment.failure("llama.cpp could not be built. Try again on another network.")


def _install_browser(environment: Environment) -> None:
    programs = {"chromium": "chromium", "pdftoppm": "poppler-utils"}
    missing = [package for program, package in programs.items() if not shutil.which(program)]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        environment.run("apt-get", "update")
        environment.run("apt-get", "install", "--yes", "--no-install-recommends", *missing)
    if not shutil.which("chromium") and not environment.run(
        environment.python, "-m", "playwright", "install", "chromium"
    ):
        raise environment.failure("The tests need a browser. Install Chromium, then run this again.")


def set_up_python(environment: Environment) -> None:
    environment.forget_if_unusable()
    environment.once("Python", True, environment.create)


def set_up(environment: Environment, *, for_tests: bool = False) -> None:
    needs = Requirements.of(environment.root)
    once, install = environment.once, environment.install
    set_up_python(environment)
    once("PyTorch", needs.torch, lambda: _install_torch(environment, needs.torch))
    once("the libraries", needs.libraries, lambda: install(*needs.libraries))
    once("EDUMATH", needs.scripts, lambda: install("--no-deps", "--editable", environment.root))
    try:
        once("llama.cpp", needs.llama, lambda: _install_llama(environment, needs.llama))
    except SetUpError as error:
        if for_tests:
            raise
        say(f"\n{error}\nUntil then, EDUMATH writes from its built-in themes.")
    if for_tests:
        once("the test tools", needs.test_tools, lambda: install(*needs.test_tools))
        once("a browser", True, lambda: _install_browser(environment))
