"""Scene to pixels, beside matplotlib's full redraw."""

import itertools
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import peer_plots
import swings
from server import FULL_HD, ULTRA_HD, Server, Size, serve, verdict

THREE_PLOTS = "position,velocity,phase"
COUNTS = (6, 12, 25, 50, 100, 200, 300, 440, 700, 1000, 2000, 5000)  # half-cycles
TARGET = 5  # times as fast
HIGHER_TARGETS = {6: 15, 5000: 100}  # of a decay at 1920×1080, by half-cycles
DENSE, DENSE_TARGET = range(200, 1001), 8  # half-cycles of a driven orbit
ROUNDS = 3
FRAMES_A_ROUND = 3

Kind = Callable[[int, int], str]


def race(server: Server, peer: peer_plots.Peer, size: Size, kind: Kind, count: int) -> tuple[float, float]:
    """The two medians. The rounds alternate, so that both sides meet the same load on the machine."""
    with tempfile.TemporaryDirectory() as folder:
        samples = Path(folder, "samples")
        events = server.ask("sample", count * peer_plots.SAMPLES_A_HALF_CYCLE, samples, kind(count, 0)).events
        assert abs(events - 1 - count) <= 0.1 * count, f"{kind(count, 0)} has {events} events"
        peer.load(samples, swings.duration(count))
    frames = itertools.count()
    ours: list[float] = []
    theirs: list[float] = []
    for _ in range(ROUNDS):
        for frame in itertools.islice(frames, FRAMES_A_ROUND):
            ours.append(server.ask("paint", *size, THREE_PLOTS, kind(count, frame)).milliseconds)
        theirs.append(peer.draw())
    return median(ours), median(theirs)


def target_of(size: Size, kind: Kind, count: int) -> int:
    if kind == swings.driven:
        return DENSE_TARGET if count in DENSE else TARGET
    return HIGHER_TARGETS.get(count, TARGET) if size == FULL_HD else TARGET


def print_races(server: Server, size: Size) -> None:
    peer = peer_plots.Peer(size)
    for kind in (swings.decay, swings.driven):
        print(f"\n{kind.__name__} at {size.width}×{size.height}, median CPU ms")
        print(f"{'half-cycles':>11} {'Stiction':>9} {peer_plots.NAME:>18} {'ratio':>7} {'target':>7}")
        for count in COUNTS:
            ours, theirs = race(server, peer, size, kind, count)
            target = target_of(size, kind, count)
            ratio = theirs / ours
            print(
                f"{count:11} {ours:9.2f} {theirs:18.1f} {ratio:6.1f}× {target:6}× {verdict(ratio >= target)}",
                flush=True,
            )


if __name__ == "__main__":
    with serve() as running:
        print_races(running, FULL_HD)
        print_races(running, ULTRA_HD)
