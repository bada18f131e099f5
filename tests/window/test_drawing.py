"""How the picture reaches the screen: at any scale, and whatever is kept from one frame to the next."""

import itertools
import subprocess
import unittest
from collections.abc import Iterable
from pathlib import Path

from compositor import Compositor, Frame
from driver import Program, WindowTest, value_of, xdotool

AXIS = bytes.fromhex("726d68ff")  # blue, green, red and alpha
WIDTH, HEIGHT = 1283, 721  # with which the picture begins within a pixel


def longest_axis(lines: Iterable[list[bytes]]) -> int:
    """The number of the line with the longest run of the axes' own colour."""
    runs = [
        max((len(list(run)) for colour, run in itertools.groupby(line) if colour == AXIS), default=0) for line in lines
    ]
    return runs.index(max(runs))


def axis_widths(frame: Frame) -> list[int]:
    """Of the longest level axis and the longest upright one, in pixels. A blurred edge makes it 0."""
    rows = [[row[x : x + 4] for x in range(0, len(row), 4)] for row in frame.rows]
    widths = []
    for lines in rows, [list(column) for column in zip(*rows)]:
        first = longest_axis(lines)
        places = [i for i, colour in enumerate(lines[first]) if colour == AXIS]
        near = [[line[i] for i in places] for line in lines[max(first - 2, 0) : first + 4]]
        usual = [max(set(colours), key=colours.count) for colours in near if colours]
        is_sharp = all(colour == AXIS or min(colour) > 235 for colour in usual)
        widths.append(usual.count(AXIS) if is_sharp else 0)
    return widths


class Drawing(WindowTest):
    def test_at_a_fractional_scale_the_axes_lie_on_whole_pixels(self) -> None:
        compositor = Compositor(self, 1.25, WIDTH, HEIGHT)
        program = Program("oscillator", home=self.home, env=compositor.env)
        self.addCleanup(program.quit)
        if int(program.root.get_toolkit_version().split(".")[1]) < 14:
            self.skipTest("this GTK draws at whole scales only")
        program.pause()
        for scale, pixels in (1.25, 1), (1.5, 2):  # the nearest to one px of the interface
            compositor.set_scale(scale)
            program.until(lambda: compositor.frame and abs(compositor.frame.width - scale * WIDTH) < 1, f"{scale}×")
            program.until(lambda: compositor.frame and axis_widths(compositor.frame) == [pixels] * 2, "sharp axes")

    def looks_like(self, program: Program, first: Path) -> bool:
        """Flattening rounds each colour once more, which is worth two steps of 255 at most."""
        program.screenshot(self.home / "now.png")
        command = ["compare", "-metric", "AE", "-fuzz", "1%", str(first), str(self.home / "now.png"), "null:"]
        return subprocess.run(command, capture_output=True).returncode == 0

    def test_playing_and_dragging_leave_no_trace_in_the_window(self) -> None:
        program = self.start("oscillator", screen="1280x720")
        slider, clock, first = program.find("slider", "β"), program.find("slider", "Time"), self.home / "first.png"
        program.click(slider, 0.3)  # so that there is something to undo, and the slider has the focus
        start = value_of(slider)
        xdotool("mousemove", 0, 0)
        program.steady_pixels(program.root[0])
        program.screenshot(first)

        program.activate("win.play")
        program.until(lambda: value_of(clock) > 1, "time to pass")
        program.drag_slider("β", 0.6, 0.9)
        program.label_with("never moves")
        self.assertFalse(self.looks_like(program, first))
        program.activate("win.undo")
        program.wait_for_value("β", start)
        program.pause()
        xdotool("mousemove", 0, 0)
        program.until(lambda: self.looks_like(program, first), "the window as it was")


if __name__ == "__main__":
    unittest.main()
