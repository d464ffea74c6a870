"""Measures nntc_encode on a folder of materials, beside plain BC and ASTC, and draws the plot for the docs.

It needs NumPy, Pillow, and astcenc, and Matplotlib for the plot.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gpu_load
import rivals
from PIL import Image

CHECKOUT = Path(__file__).resolve().parents[3]
CHANNELS = [(1, 4), (1, 8), (2, 4), (2, 8), (3, 8), (4, 8)]
LAYOUTS = {f"NNTC {c0}+{c1}": f"--c0 {c0} --c1 {c1}" for c0, c1 in CHANNELS} | {
    f"taps {name}": f"--layout {name}" for name in ("tiny", "small", "balanced", "fine")
}
PRESETS = ["draft", "normal", "best"]


def run_measured(*command):
    """The seconds that a process takes, and its peak bytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(map(str, command))}")
    return time.perf_counter() - start, usage.ru_maxrss * 1024


def run_encoder(args, manifest, scratch, *flags):
    return run_measured(args.encoder, manifest, "--backend", args.backend, "--quiet", "-o", f"{scratch}/", *flags)


def map_files(manifest):
    return [manifest.parent / entry["file"] for entry in json.loads(manifest.read_text())]


def measure_material(args, manifest):
    """For each way of storing the material, its bits per pixel and its dB at the base mip's texel centres."""
    points = {}
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        for name, layout in LAYOUTS.items():
            flags = f"--edge clamp --alpha ignore {layout}".split() + ["--compare"] * (name == "taps balanced")
            run_measured(args.encoder, manifest, *flags, "-o", folder + "/", "--report", report)
            result = json.loads(report.read_text())
            points[name] = result["bits_per_pixel"], rivals.mean_decibels(result["psnr"][0])
            if "compare" in result:
                points |= rivals.reported_bc(result)
        return points | rivals.measure(manifest, Path(folder))


def measure_speed(args, scratch):
    files = map_files(args.timed)
    for preset, effort in zip(PRESETS, ["medium", "medium", "thorough"], strict=True):
        ours, theirs = {layout: [] for layout in args.layouts}, []
        for _ in range(args.runs):
            for layout, times in ours.items():
                times.append(run_encoder(args, args.timed, scratch, "--layout", layout, "--quality", preset)[0])
            theirs.append(
                sum(run_measured("astcenc", "-cl", file, scratch / "a.astc", "8x8", f"-{effort}")[0] for file in files)
            )
        peer = statistics.median(theirs)
        for layout, times in ours.items():
            own = statistics.median(times)
            print(f"{layout} {preset}: {own:.2f} s, {own / peer:.2f} of astcenc -{effort} ({peer:.2f} s)", flush=True)


def measure_memory(args, scratch):
    entries = json.loads(args.timed.read_text())
    for side in args.sides:
        for index, file in enumerate(map_files(args.timed)):
            tile = rivals.open_bytes(file)
            image = Image.new(tile.mode, (side, side))
            for corner in [(x, y) for x in range(0, side, tile.width) for y in range(0, side, tile.height)]:
                image.paste(tile, corner)
            entries[index]["file"] = f"{index}.pnm"
            image.save(scratch / entries[index]["file"], "PPM")
        manifest = scratch / "material.json"
        manifest.write_text(json.dumps(entries))
        for layout in args.layouts:
            with gpu_load.printed(args.backend == "cuda"):
                seconds, peak = run_encoder(args, manifest, scratch, "--layout", layout, "--quality", args.quality)
            print(f"{layout} {side}: {seconds * 1e9 / side**2:.0f} ns for each texel, {peak / 1e9:.2f} GB", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("materials", nargs="*", type=Path, help="manifests of materials with five maps each")
    parser.add_argument("--timed", type=Path, help="the manifest on which to measure time and memory")
    parser.add_argument("--layouts", type=str.split, default="classic balanced", help="those that are timed")
    parser.add_argument("--sides", type=int, nargs="+", default=[2048, 4096], help="to measure memory at")
    parser.add_argument("--quality", default="draft", choices=PRESETS, help="to measure memory at")
    parser.add_argument("--backend", default="cpu", help="on which time and memory are measured")
    parser.add_argument("--parts", default="quality,speed,memory,plot")
    parser.add_argument("--encoder", default=CHECKOUT / "build/release/bin/nntc_encode")
    parser.add_argument("--results", type=Path, default=CHECKOUT / "build/quality.json")
    parser.add_argument("--plot", type=Path, default=CHECKOUT / "docs/images/size-quality.svg")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=2, help="materials whose quality is measured at once")
    args = parser.parse_args()
    args.timed = args.timed or next(iter(args.materials), None)
    parts = args.parts.split(",")

    if "quality" in parts:
        with ThreadPoolExecutor(args.jobs) as pool:
            points = pool.map(lambda manifest: measure_material(args, manifest), args.materials)
            results = {manifest.parent.name: each for manifest, each in zip(args.materials, points, strict=True)}
        args.results.write_text(json.dumps(results))
    with tempfile.TemporaryDirectory() as scratch:
        if "speed" in parts:
            measure_speed(args, Path(scratch))
        if "memory" in parts:
            measure_memory(args, Path(scratch))
    if "plot" in parts:
        import plot

        plot.draw(json.loads(args.results.read_text()), args.plot)


if __name__ == "__main__":
    main()
