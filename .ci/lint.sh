#!/bin/bash
# Checks the format of all C++ and CUDA, runs clang-tidy on all C++, and lints and type-checks the Python.
# It needs a build/release from packaging/test.sh, whose unity files let clang-tidy read each library's headers once.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/conda.sh

git ls-files -z '*.h' '*.cpp' '*.cu' | xargs -0 clang-format --dry-run --Werror

# Debian 12 has no ruff.
command -v ruff >/dev/null || use_conda ruff
ruff check .
ruff format --check .
mypy

.ci/includes.py

# Clang 14 cannot read CUDA 13; the kernels that those files include are checked as the CPU builds them, and for one
# instruction set, since all share one body.
grep -oP '"file": "\K[^"]+' build/release/compile_commands.json | grep -E '/Unity/.*\.cxx$|\.cpp$' |
    grep -E '/Unity/|^'"$PWD"'/(app|core|gpu|render|tests)/' | sort -u |
    xargs -d '\n' -P "$(nproc)" -n 1 clang-tidy --quiet -p build/release --extra-arg=-DHWY_COMPILE_ONLY_STATIC \
        2> >(grep -v ' generated\.$' >&2)
