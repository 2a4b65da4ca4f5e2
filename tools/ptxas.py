#!/usr/bin/env python3
"""Assembles the committed PTX for its oldest architecture and for a recent one, as a driver would.

Needs no GPU: the first run installs NVIDIA's ptxas from PyPI into the user's cache folder. Runs on
Linux x86-64.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ptx import ROOT, TARGETS

# The release that the oldest supported driver has.
NVCC = "nvidia-cuda-nvcc-cu12==12.0.140"
RECENT = 90


def find_ptxas() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "bevy_cuda_particles" / "nvcc"
    ptxas = folder / "nvidia" / "cuda_nvcc" / "bin" / "ptxas"
    if not ptxas.exists():
        install = ["pip", "install", "--quiet", "--target", str(folder), NVCC]
        subprocess.run([sys.executable, "-m", *install], check=True)
    return ptxas


def main() -> None:
    ptxas = str(find_ptxas())
    commands = [
        [ptxas, f"-arch=sm_{capability}", "--warning-as-error", "-o", os.devnull, str(ROOT / ptx)]
        for _, ptx, oldest in TARGETS
        for capability in (oldest, RECENT)
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        if any(list(pool.map(subprocess.call, commands))):
            sys.exit("ptxas refused the PTX")


if __name__ == "__main__":
    main()
