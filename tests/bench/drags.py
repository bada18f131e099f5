"""The real window at 1920×1080, by the wall clock: how soon the picture follows a dragged slider, beside a bare GTK
program and matplotlib; the same at 3840×2160; its start; and the processor time of a frame of playback. Arguments
choose among the scenes. STN_OTHER_WINDOW may name another build of the window, to which the last two are compared."""

import bisect
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from driver import Program, cli, xdotool
from screen import DESK, end, open_screen, until
from server import processor_seconds, verdict

WIDTH, HEIGHT = 1910, 1080  # of the window within its border
LARGE_SCREEN = "3840x2400"
DRAG_SECONDS = 2.5
MOVE_SECONDS = 0.008  # between two reports of the mouse
PEER_TRACK = (30, 150, 20)  # px: left, right and y of the part of a peer's slider that is dragged
LAUNCHES = 3
SETTLING_FRAMES, PLAYED_FRAMES = 20, 50
MORE_SCENES = ["stickslip law=lugre"]
LARGE_SCENES = ["oscillator", "top"]

FRAME = 17  # ms
BARE_TARGET = 1.25  # times the bare program's median, if that is more than a frame
WORST_TARGET = 2  # times the median, for the 99th percentile
REDRAW_TARGET = 5  # times as fast as matplotlib
LARGE_TARGET = 4  # times the processor time at 1920×1080
PLAYBACK_TARGET = 0.5  # times the other build's
START_TARGET = 500  # ms

Track = tuple[int, int, int]
Env = dict[str, str]


class Drag(NamedTuple):
    changes: int
    median: float  # ms from a change to the end of the first frame that has it, or a later one
    worst: float  # the 99th percentile
    cost: float  # ms that all threads spend on a picture

    def __str__(self) -> str:
        return f"{self.changes:8} {self.cost:7.1f} {self.median:7.1f} {self.worst:7.1f}"


class Launch(NamedTuple):
    start: float  # ms to the first picture
    frame: float  # ms that all threads spend on a frame of playback


class Setting(NamedTuple):
    """What a drag of the window leaves for the runs that cannot ask it."""

    env: Env
    track: Track
    picture: tuple[int, int]


def notes(log: str, what: str) -> list[tuple[int, float]]:
    """The serial numbers and times in ms that src/app/picture/stopwatch.h tells of."""
    lines = (line.split() for line in log.splitlines(keepends=True) if line.startswith(what + " ") and line[-1] == "\n")
    return [(int(order), int(microseconds) / 1e3) for _, order, microseconds in lines]


def drag(track: Track, scale: int, pid: int, read_log: Callable[[], str]) -> Drag:
    """To and fro."""
    left, right, y = track
    places = (*range(left, right, 2), *range(right, left, -2))
    sweep = [word for x in places for word in ("mousemove", scale * x, scale * y, "sleep", MOVE_SECONDS)]
    xdotool("mousemove", scale * left, scale * y, "sleep", 0.1, "mousedown", 1, "sleep", 0.1)
    start, spent = time.monotonic(), processor_seconds(pid)
    while time.monotonic() < start + DRAG_SECONDS:
        xdotool(*sweep)
    spent = processor_seconds(pid) - spent
    pictures = len({order for order, when in notes(read_log(), "shown") if when >= 1e3 * start})
    xdotool("mouseup", 1)
    changes = [change for change in notes(read_log(), "changed") if change[1] >= 1e3 * start]
    until(lambda: notes(read_log(), "shown")[-1][0] >= changes[-1][0], "the last picture")
    shown = notes(read_log(), "shown")
    delays = [shown[bisect.bisect_left(shown, (order, 0))][1] - when for order, when in changes]
    return Drag(len(delays), median(delays), quantiles(delays, n=100, method="inclusive")[98], 1e3 * spent / pictures)


def drag_window(scene: str, home: Path) -> tuple[Drag, Setting]:
    """By its first slider, while the run plays. The home then remembers the window's size."""
    program = Program(*scene.split(), home=home, env={"STICTION_STOPWATCH": "1"})
    try:
        program.pause()  # a playing window is slow to tell where its widgets are
        program.focus_window("Stiction$")
        program.resize(WIDTH, HEIGHT)
        time.sleep(0.5)
        slider = next(found for found in program.all("slider") if found.name != "Time")
        (left, y), (right, _) = program.point(slider, 0.1), program.point(slider, 0.6)
        setting = Setting(program.env, (left, right, y), program.box(program.plots())[2:])
        program.keys("space")
        return drag(setting.track, 1, program.process.pid, program.errors), setting
    finally:
        program.quit()


@contextmanager
def running(command: list[str], env: Env) -> Iterator[tuple[int, Callable[[], str]]]:
    """Its process number and its log, from its first picture on. The driver stays out of it, since the window would
    have to answer its questions."""
    with tempfile.NamedTemporaryFile() as log:
        process = subprocess.Popen(command, env=env, stderr=log)
        read_log = Path(log.name).read_text
        try:
            until(lambda: process.poll() is not None or notes(read_log(), "shown"), "the first picture")
            if process.poll() is not None:
                raise subprocess.CalledProcessError(process.returncode, command, stderr=read_log())
            yield process.pid, read_log
        finally:
            end(process)


def drag_program(command: list[str], env: Env, track: Track, scale: int = 1) -> Drag:
    """The track is measured from the corner of its window."""
    open_screen(DESK if scale == 1 else LARGE_SCREEN)
    with running(command, {**env, "DISPLAY": os.environ["DISPLAY"], "GDK_SCALE": str(scale)}) as (pid, read_log):
        time.sleep(0.5)
        info = subprocess.check_output(["xwininfo", "-id", xdotool("getactivewindow").strip()], text=True)
        x, y = (int(line.split()[-1]) // scale for line in info.splitlines() if "Absolute upper-left" in line)
        return drag((x + track[0], x + track[1], y + track[2]), scale, pid, read_log)


def drag_bare_program(setting: Setting, scale: int = 1) -> Drag:
    command = [os.environ["STN_BARE_WINDOW"], *map(str, (WIDTH, HEIGHT, *setting.picture))]
    return drag_program(command, setting.env, PEER_TRACK, scale)


def drag_matplotlib(setting: Setting, way: str) -> Drag:
    command = [sys.executable, "-B", str(Path(__file__).with_name("peer_slider.py")), way, *map(str, setting.picture)]
    return drag_program(command, {**setting.env, "G_DEBUG": "", "QT_QPA_PLATFORM": "xcb"}, PEER_TRACK)


def launch(window: str, scene: str, env: Env) -> Launch:
    """A run plays from the start."""
    begun = 1e3 * time.monotonic()
    with running([window, *scene.split()], {**env, "LD_PRELOAD": os.environ["STN_FRAME_COUNTER"]}) as (_, read_log):
        time.sleep((SETTLING_FRAMES + PLAYED_FRAMES) / 60)
        until(lambda: len(notes(read_log(), "painted")) > SETTLING_FRAMES + PLAYED_FRAMES, "the run to play")
        spent = [when for _, when in notes(read_log(), "painted")[SETTLING_FRAMES:]]
        return Launch(notes(read_log(), "shown")[0][1] - begun, (spent[PLAYED_FRAMES] - spent[0]) / PLAYED_FRAMES)


def launches(scene: str, env: Env) -> list[Launch]:
    """The medians of this build, and of the other if it has the lab. The two take turns."""
    windows = [os.environ["STN_WINDOW"]]
    other = os.environ.get("STN_OTHER_WINDOW")
    if other and subprocess.run([other, *scene.split(), "--version"], capture_output=True).returncode == 0:
        windows.append(other)
    rounds = [[launch(window, scene, env) for window in windows] for _ in range(LAUNCHES)]
    return [Launch(median(run.start for run in runs), median(run.frame for run in runs)) for runs in zip(*rounds)]


def print_heading(title: str) -> None:
    print(f"\n{title:42} {'changes':>8} {'CPU':>7} {'median':>7} {'99 %':>7}")


def print_drags(drags: dict[str, Drag], bare: Drag) -> None:
    target = max(FRAME, BARE_TARGET * bare.median)
    print_heading("A drag at 1920×1080")
    print(f"{'bare GTK program':42} {bare}")
    for scene, ours in drags.items():
        print(
            f"{scene:42} {ours}   median {target:.1f}: {verdict(ours.median <= target):6}",
            f"  99 % within {WORST_TARGET}×: {verdict(ours.worst <= WORST_TARGET * ours.median)}",
            flush=True,
        )


def print_matplotlib(ours: Drag, setting: Setting) -> None:
    """It draws three of the oscillator's five plots, and does not play."""
    for way, target in ("redraw", REDRAW_TARGET), ("blit", 1):
        peer = drag_matplotlib(setting, way)
        ratio = peer.median / ours.median
        print(f"{'matplotlib, ' + way:42} {peer}   {ratio:.2f}× ours, target {target}×: {verdict(ratio >= target)}")


def print_large_drags(drags: dict[str, Drag], settings: dict[str, Setting], bare: Drag) -> None:
    print_heading("A drag at 3840×2160")
    large = drag_bare_program(next(iter(settings.values())), scale=2)
    print(f"{'bare GTK program':42} {large}   {large.cost / bare.cost:.1f}× the CPU")
    for scene in filter(settings.__contains__, LARGE_SCENES):
        large = drag_program([os.environ["STN_WINDOW"], scene], settings[scene].env, settings[scene].track, scale=2)
        ratio = large.cost / drags[scene].cost
        print(f"{scene:42} {large}   {ratio:.1f}× the CPU, target {LARGE_TARGET}×: {verdict(ratio <= LARGE_TARGET)}")


def print_launches(settings: dict[str, Setting]) -> None:
    print(f"\n{'':12} {'start':>6} {'other':>6} {'':12} {'CPU a frame':>11} {'other':>6}")
    for scene in (scene for scene in settings if scene not in MORE_SCENES):
        ours, *others = launches(scene, settings[scene].env)
        start, frame = " " * 6, ""
        for other in others:
            ratio = ours.frame / other.frame
            start = f"{other.start:6.0f}"
            frame = f"{other.frame:6.1f}   {ratio:.2f}×, target {PLAYBACK_TARGET}×: {verdict(ratio <= PLAYBACK_TARGET)}"
        print(
            f"{scene:12} {ours.start:6.0f} {start} {START_TARGET:4}: {verdict(ours.start <= START_TARGET):6}",
            f"{ours.frame:11.1f} {frame}",
            flush=True,
        )


def measure(scenes: list[str], folder: Path) -> None:
    print("Times are in ms, by the wall clock. CPU is the processor time of all threads for one picture.", flush=True)
    drags, settings = {}, {}
    for number, scene in enumerate(scenes):
        drags[scene], settings[scene] = drag_window(scene, folder / str(number))
    bare = drag_bare_program(settings[scenes[0]])
    print_drags(drags, bare)
    if "oscillator" in drags:
        print_matplotlib(drags["oscillator"], settings["oscillator"])
    print_large_drags(drags, settings, bare)
    print_launches(settings)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as homes:
        measure(sys.argv[1:] or [line.split()[0] for line in cli("labs").splitlines()] + MORE_SCENES, Path(homes))
