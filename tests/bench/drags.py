"""The real window at 1920×1080, by the wall clock: its start, and how soon the picture follows a dragged slider.
Arguments choose among the scenes."""

import bisect
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from driver import Program, cli, xdotool
from server import processor_seconds, verdict

STARTS = 5
DRAG_SECONDS = 4
MOVE_SECONDS = 0.008  # between two reports of the mouse
START_TARGET = 500  # ms
MEDIAN_TARGET = 17
WORST_TARGET = 50  # of the 99th percentile
MORE_SCENES = ["stickslip law=lugre"]


def notes(program: Program, what: str) -> list[tuple[int, float]]:
    """The serial numbers and times in ms that src/app/picture/stopwatch.h tells of."""
    lines = (line.split() for line in program.errors().splitlines() if line.startswith(what + " "))
    return [(int(order), int(microseconds) / 1e3) for _, order, microseconds in lines]


def delays(program: Program, since: float) -> list[float]:
    """From each change to the end of the first frame that has it, or a later one."""
    changes = notes(program, "changed")
    program.until(lambda: notes(program, "shown")[-1][0] >= changes[-1][0], "the last picture")
    shown = notes(program, "shown")
    return [shown[bisect.bisect_left(shown, (order, 0))][1] - when for order, when in changes if when >= since]


def drag_first_slider(program: Program) -> tuple[list[float], float]:
    """To and fro, while the run plays. The delays, and the CPU ms that all threads spend on a picture."""
    slider = next(found for found in program.all("slider") if found.name != "Time")
    (left, y), (right, _) = program.point(slider, 0.1), program.point(slider, 0.6)
    places = (*range(left, right, 2), *range(right, left, -2))
    sweep = [word for x in places for word in ("mousemove", x, y, "sleep", MOVE_SECONDS)]
    program.keys("space")
    xdotool("mousemove", left, y, "sleep", 0.1, "mousedown", 1, "sleep", 0.1)
    start, spent = time.monotonic(), processor_seconds(program.process.pid)
    while time.monotonic() < start + DRAG_SECONDS:
        xdotool(*sweep)
    spent = processor_seconds(program.process.pid) - spent
    pictures = sum(when >= 1e3 * start for _, when in notes(program, "shown"))
    xdotool("mouseup", 1)
    return delays(program, 1e3 * start), 1e3 * spent / pictures


def start_time(scene: str, program: Program) -> float:
    """From the launch to the first picture, in the surroundings of a program that has ended. The driver stays out of
    it, since the window would have to answer its questions while it starts."""
    launch = time.monotonic()
    with subprocess.Popen(
        [os.environ["STN_WINDOW"], *scene.split()], env=program.env, stderr=subprocess.PIPE
    ) as window:
        assert window.stderr
        shown = next(line for line in window.stderr if line.startswith(b"shown "))
        window.terminate()
    return int(shown.split()[2]) / 1e3 - 1e3 * launch


def print_row(scene: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        program = Program(*scene.split(), home=Path(home), env={"STICTION_STOPWATCH": "1"})
        try:
            program.pause()  # a playing window is slow to tell where its widgets are
            program.focus_window("Stiction$")
            program.resize(1910, 1080)
            time.sleep(1)
            times, cost = drag_first_slider(program)
        finally:
            program.quit()
        start = median(start_time(scene, program) for _ in range(STARTS))
    middle, worst = median(times), quantiles(times, n=100, method="inclusive")[98]
    print(
        f"{scene:20} {start:6.0f} {verdict(start < START_TARGET):6} {len(times):8} {middle:7.1f}",
        f"{verdict(middle < MEDIAN_TARGET):6} {worst:7.1f} {verdict(worst < WORST_TARGET):6} {cost:13.1f}",
        flush=True,
    )


if __name__ == "__main__":
    labs = [line.split()[0] for line in cli("labs").splitlines()]
    print(f"Wall-clock ms. Targets: start {START_TARGET}, median {MEDIAN_TARGET}, 99th percentile {WORST_TARGET}")
    print(
        f"{'scene':20} {'start':>6} {'':6} {'changes':>8} {'median':>7} {'':6} {'99 %':>7} {'':6} {'CPU a picture':>13}"
    )
    for chosen in sys.argv[1:] or labs + MORE_SCENES:
        print_row(chosen)
