#!/usr/bin/env python3
"""Measures a batch's cost per material and its peak memory on libraries of 10 and 100 copies of one material.

usage: batch_scaling.py NNTC_ENCODE MATERIAL_FOLDER [FLAG...]

With `--backend cuda` among the flags, it also says how busy the GPU was.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

import gpu_load

ALLOWED_GROWTH = 1.1


def measure(encoder: str, material: Path, flags: list[str], count: int) -> tuple[float, float]:
    """Returns processor seconds per material and peak megabytes."""
    with tempfile.TemporaryDirectory() as scratch:
        for index in range(count):
            shutil.copytree(material, Path(scratch, "library", f"copy{index}"))
        command = [encoder, "--batch", f"{scratch}/library", "-o", f"{scratch}/built", "--quiet", *flags]
        with gpu_load.printed("cuda" in flags):
            start = time.monotonic()
            _, status, usage = os.wait4(os.posix_spawnp(encoder, command, os.environ), 0)
            elapsed = time.monotonic() - start
    if status:
        sys.exit("the batch failed")
    seconds, megabytes = (usage.ru_utime + usage.ru_stime) / count, usage.ru_maxrss * 1024 / 1e6
    print(f"{count:3} materials: {elapsed / count:.3f} s each, {seconds:.3f} s of processor time, {megabytes:.0f} MB")
    return seconds, megabytes


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    few, many = (measure(sys.argv[1], Path(sys.argv[2]), sys.argv[3:], count) for count in (10, 100))
    sys.exit(any(large > ALLOWED_GROWTH * small for small, large in zip(few, many, strict=True)))
