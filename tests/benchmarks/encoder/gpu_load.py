"""What nvidia-smi sees of the first GPU while a benchmark runs."""

import statistics
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

QUERY = "nvidia-smi --id=0 --query-gpu=utilization.gpu,memory.used --format=csv,noheader,nounits --loop-ms=100"


@contextmanager
def printed(wanted: bool) -> Iterator[None]:
    """Prints the part of the time in which a kernel ran, and the most memory in use, with CUDA's own."""
    if not wanted:
        yield
        return
    with subprocess.Popen(QUERY.split(), stdout=subprocess.PIPE, text=True) as watcher:
        try:
            yield
        finally:
            watcher.terminate()
        samples = [line.split(",") for line in watcher.communicate()[0].splitlines()]
    busy = statistics.mean(int(percent) for percent, _ in samples)
    peak = max(int(mebibytes) for _, mebibytes in samples) * 2**20
    print(f"GPU: busy {busy:.0f}% of the time, {peak / 1e9:.2f} GB", flush=True)
