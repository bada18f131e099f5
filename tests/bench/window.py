"""The real window's memory under a long drag at 1920×1080, and its processor time while paused."""

import tempfile
import time
from pathlib import Path

from driver import Program, xdotool
from server import megabytes, processor_seconds, verdict

DRAG_SECONDS = 8  # for each of four readings
PAUSE_SECONDS = 3
TARGET_MEGABYTES = 111


def measure() -> None:
    with tempfile.TemporaryDirectory() as home:
        program = Program(home=Path(home))
        pid = program.process.pid
        program.focus_window("Stiction$")
        program.resize(1910, 1080)
        time.sleep(1)
        slider = program.find("slider", "β")
        (left, y), (right, _) = program.point(slider, 0.01), program.point(slider, 0.5)
        places = (*range(left, right), *range(right, left, -1))
        sweep = [word for x in places for word in ("mousemove", x, y, "sleep", 0.008)]
        xdotool("mousemove", left, y, "mousedown", 1)
        for reading in range(1, 5):
            end = time.monotonic() + DRAG_SECONDS
            while time.monotonic() < end:
                xdotool(*sweep)
            print(f"after {reading * DRAG_SECONDS} s of dragging: {megabytes(pid, 'VmRSS'):.0f} MB")
        xdotool("mouseup", 1)
        peak = megabytes(pid, "VmHWM")
        print(f"peak: {peak:.0f} MB, target {TARGET_MEGABYTES}: {verdict(peak <= TARGET_MEGABYTES)}")

        program.keys("space")
        time.sleep(PAUSE_SECONDS)
        before = processor_seconds(pid)
        time.sleep(PAUSE_SECONDS)
        print(f"paused for {PAUSE_SECONDS} s: {processor_seconds(pid) - before:.2f} s of processor time")
        program.quit()


if __name__ == "__main__":
    measure()
