#!/usr/bin/env python3
"""Parses by itself each source that a plain build compiles by itself. In CI's unity files, one can lean on another's
includes. It needs a build/release from packaging/test.sh."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
FOLDERS = ("core", "gpu", "render", "app/cli", "app/rivals", "app/scene_model")
ALWAYS_UNITY = ("core/export", "core/scene")
# Other people's headers take most of the time, so they are compiled once, without the definitions that tune them.
COMMON = ("bits/stdc++.h", "fmt/format.h", "nlohmann/json.hpp", "Eigen/Core")
COMPILER = ("c++", "-std=c++20", "-DNDEBUG", "-Werror=invalid-pch", "-isystem", "/usr/include/eigen3")


def lies_in(name: str, folders: tuple[str, ...]) -> bool:
    return any(Path(name).is_relative_to(CHECKOUT / folder) for folder in folders)


def sources() -> list[list[str]]:
    """For each, its library's paths and definitions, and then its name."""
    found = []
    for entry in json.loads((CHECKOUT / "build/release/compile_commands.json").read_text()):
        if not entry["file"].endswith(".cxx"):
            continue
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags = [word for word in words if re.match(r"-I|-isystem|-D(?!FMT_|EIGEN_)", word)]
        # The first of a unity file has nothing to lean on.
        for name in re.findall(r'#include "(.+)"', Path(entry["file"]).read_text())[1:]:
            if lies_in(name, FOLDERS) and not lies_in(name, ALWAYS_UNITY):
                found.append([*flags, name])
    return found


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        common = Path(scratch, "common.h")
        common.write_text("".join(f"#include <{name}>\n" for name in COMMON))
        subprocess.run([*COMPILER, "-x", "c++-header", common], check=True)
        commands = [[*COMPILER, "-fsyntax-only", "-include", str(common), *source] for source in sources()]
        failures = sum(status != 0 for status in pool.map(subprocess.call, commands))
    print(f"{len(commands)} sources, of which {failures} do not compile alone")
    sys.exit(failures > 0 or not commands)


if __name__ == "__main__":
    main()
