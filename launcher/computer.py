"""Which builds of llama.cpp and PyTorch suit this computer."""

import ctypes.util
import os
import platform
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

WINDOWS = os.name == "nt"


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
