"""The processor time and memory that opening a lecture takes, in the window and on the command line."""

import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path

from driver import GTK_SETTINGS, cli
from screen import DESK, open_screen
from server import megabytes, processor_seconds, verdict

MOST_GROWTH = 10  # for ten times the scenes


def write_lecture(path: Path, count: int) -> None:
    path.write_text("".join(f"[Scene {n}]\nlab=oscillator\nbeta={0.05 + n / 2000}\n" for n in range(1, count + 1)))


def open_in_window(path: Path) -> tuple[float, float]:
    """Until the window rests, which it does since animations are off and nothing then plays."""
    settings = path.parent / ".config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(GTK_SETTINGS + "gtk-enable-animations=false\n")
    env = {**os.environ, "HOME": str(path.parent), "GSETTINGS_BACKEND": "memory", "GSK_RENDERER": "cairo"}
    with subprocess.Popen([os.environ["STN_WINDOW"], path], env=env) as window:
        before, now = -1.0, 0.0
        while now > before:
            time.sleep(2)
            before, now = now, processor_seconds(window.pid)
        peak = megabytes(window.pid, "VmHWM")
        window.terminate()
    return now, peak


def open_on_command_line(path: Path) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    cli("solve", path)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def measure() -> None:
    open_screen(DESK)
    seconds = []
    with tempfile.TemporaryDirectory() as home:
        for count in (100, 1000):
            path = Path(home) / "lecture.stiction"
            write_lecture(path, count)
            window, peak = open_in_window(path)
            seconds.append(window)
            print(f"{count} scenes: window {window:.2f} s and {peak:.0f} MB, solve {open_on_command_line(path):.2f} s")
    growth = seconds[1] / seconds[0]
    print(f"the window's growth: {growth:.1f}×, target {MOST_GROWTH}: {verdict(growth <= MOST_GROWTH)}")


if __name__ == "__main__":
    measure()
