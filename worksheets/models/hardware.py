"""What this computer has to run a model with."""

import os
import platform
import subprocess
from dataclasses import dataclass
from functools import cache

import psutil


@dataclass(frozen=True)
class Hardware:
    memory_gb: float
    cores: int
    gpu: str | None = None
    cuda_memory_gb: float = 0

    def describe(self) -> str:
        graphics = f", {self.gpu}" if self.gpu else ""
        cores = f"{self.cores} processor core{'s' * (self.cores != 1)}"
        return f"{self.memory_gb:.0f} GB of memory, {cores}{graphics}"


def usable_cores() -> int:
    """Physical cores that this process may use: llama.cpp slows down when its threads share one."""
    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    return min(cores, len(os.sched_getaffinity(0))) if hasattr(os, "sched_getaffinity") else cores


@cache
def detect_hardware() -> Hardware:
    """Only an NVIDIA card's memory is counted: most other laptop GPUs share the main memory."""
    memory_gb, cores = psutil.virtual_memory().total / 1e9, usable_cores()
    if (platform.system(), platform.machine()) == ("Darwin", "arm64"):
        return Hardware(memory_gb, cores, "Apple graphics")
    query = ["nvidia-smi", "--query-gpu=name,memory.total", "--format=csv,noheader,nounits"]
    try:
        answer = subprocess.run(query, capture_output=True, text=True, timeout=10, check=True).stdout
        name, mebibytes = answer.partition("\n")[0].rsplit(",", 1)
        return Hardware(memory_gb, cores, name, float(mebibytes) * 2**20 / 1e9)
    except (OSError, ValueError, subprocess.SubprocessError):
        return Hardware(memory_gb, cores)
