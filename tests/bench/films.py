"""A film of 10 s at 1920×1080, beside matplotlib's animation of the same three plots with the same encoder.

The times are processor times, for each whole program with its FFmpeg. The peak memory is that of the larger one.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from server import verdict

SECONDS = 10
FPS = 30
SCENE = ("oscillator", "beta=0.025", f"duration={SECONDS}")
ROUNDS = 3
TARGET = 3  # times as fast


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(*words: object) -> Cost:
    with subprocess.Popen(list(map(str, words))) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0, words
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def film(path: Path, *options: object) -> Cost:
    return cost_of(os.environ["STN_CLI"], "video", *SCENE, "--plots=position,velocity,phase", *options, "-o", path)


def facts_of(path: Path) -> str:
    entries = "stream=codec_name,width,height,pix_fmt,nb_frames"
    return subprocess.check_output(
        ["ffprobe", "-v", "error", "-of", "csv=p=0", "-show_entries", entries, path], text=True
    )


def race(folder: Path, rounds: int) -> None:
    """The rounds alternate, so that both sides meet the same load on the machine."""
    samples, ours, theirs = folder / "run.csv", folder / "ours.mp4", folder / "theirs.mp4"
    cost_of(os.environ["STN_CLI"], "series", *SCENE, "--samples", 4 * SECONDS * FPS + 1, "-o", samples)
    peer = Path(__file__).with_name("peer_film.py")
    pairs = [(film(ours), cost_of(sys.executable, "-B", peer, samples, SECONDS, FPS, theirs)) for _ in range(rounds)]
    assert facts_of(ours) == facts_of(theirs) == f"h264,1920,1080,yuv420p,{SECONDS * FPS}\n"
    own, peers = (median(cost.seconds for cost in side) for side in zip(*pairs))
    print(
        f"Stiction {own:.1f} s, matplotlib {peers:.1f} s: {peers / own:.1f}×, target {TARGET}× "
        f"{verdict(peers / own >= TARGET)}",
        flush=True,
    )


def compare_lengths(folder: Path) -> None:
    for extension in ("mp4", "webm", "gif"):
        short, long = (film(folder / f"a.{extension}", "--size=640px", "--speed", speed) for speed in (1, 0.1))
        print(
            f"{extension} at 640×360: {short.megabytes:.0f} MB for {SECONDS} s, "
            f"{long.megabytes:.0f} MB for {10 * SECONDS} s",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        race(Path(scratch), ROUNDS)
        compare_lengths(Path(scratch))
