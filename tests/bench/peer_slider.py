"""The oscillator's position, velocity and phase plane in a window of matplotlib, with its Slider for β. The arguments
are "redraw" or "blit", and the size of the figure. It tells the time as src/app/picture/stopwatch.h does. The slider
lies in the window's top left corner."""

import sys
import time
from typing import Any

import matplotlib  # type: ignore
import numpy as np
from matplotlib import pyplot
from matplotlib.widgets import Slider  # type: ignore

from swings import OMEGA

DPI = 72  # a point is then a pixel
START = 0.4  # m
TIMES = np.linspace(0, 5, 640)  # s, 64 to a half-cycle
SLIDER_WIDTH, SLIDER_HEIGHT = 300, 40  # px


def motion(beta: float) -> tuple[Any, Any]:
    """Half-cycle n swings about (−1)ⁿ β x₀, with an amplitude of (1 − (2n + 1) β) x₀, while that is positive."""
    count = max(0, np.ceil((1 / beta - 1) / 2))
    phase = np.minimum(OMEGA * TIMES, count * np.pi)
    n = np.minimum(phase // np.pi, max(0, count - 1))
    amplitude = START * (1 - (2 * n + 1) * beta)
    return START * beta * (-1) ** n + amplitude * np.cos(phase), -OMEGA * amplitude * np.sin(phase)


def note(what: str, serial: int) -> None:
    print(what, serial, time.monotonic_ns() // 1000, file=sys.stderr, flush=True)


class Window:
    """Its axes hold still, as Stiction's do under the hand."""

    def __init__(self, blits: bool, width: int, height: int) -> None:
        matplotlib.use("QtAgg")
        matplotlib.rcParams.update({"font.size": 16, "lines.linewidth": 2, "toolbar": "None"})
        self.figure = figure = pyplot.figure("Peer", figsize=(width / DPI, height / DPI), dpi=DPI)
        grid = figure.add_gridspec(2, 2, width_ratios=(59, 41), left=0.05, right=0.99, bottom=0.06, top=0.94)
        reach, speed = (-1.1 * START, 1.1 * START), (-1.1 * START * OMEGA, 1.1 * START * OMEGA)
        position = figure.add_subplot(grid[0, 0], ylabel="x / m", xlim=(0, TIMES[-1]), ylim=reach)
        velocity = figure.add_subplot(grid[1, 0], xlabel="t / s", ylabel="v / (m/s)", sharex=position, ylim=speed)
        phase = figure.add_subplot(grid[:, 1], xlabel="x / m", ylabel="(v/ω) / m", aspect=1, xlim=reach, ylim=reach)
        position.tick_params(labelbottom=False)
        self.lines = [axes.plot([], [], animated=blits)[0] for axes in (position, velocity, phase)]
        box = (0, 1 - SLIDER_HEIGHT / height, SLIDER_WIDTH / width, SLIDER_HEIGHT / height)
        self.slider = Slider(figure.add_axes(box, animated=blits), "", 0.01, 1.2, valinit=0.08)
        self.slider.drawon = False
        self.slider.on_changed(self.follow)
        self.blits, self.serial, self.background = blits, 0, None
        figure.canvas.mpl_connect("draw_event", self.keep_background)

    def keep_background(self, _: object) -> None:
        if self.blits:
            self.background = self.figure.canvas.copy_from_bbox(self.figure.bbox)
        if self.serial == 0:
            note("shown", 0)

    def follow(self, beta: float) -> None:
        self.serial += 1
        note("changed", self.serial)
        x, v = motion(beta)
        for line, data in zip(self.lines, ((TIMES, x), (TIMES, v), (x, v / OMEGA))):
            line.set_data(*data)
        canvas = self.figure.canvas
        if self.blits:
            canvas.restore_region(self.background)
            for artist in (*self.lines, self.slider.ax):
                self.figure.draw_artist(artist)
        else:
            canvas.draw()
        canvas.blit(self.figure.bbox)
        note("shown", self.serial)


if __name__ == "__main__":
    window = Window(sys.argv[1] == "blit", int(sys.argv[2]), int(sys.argv[3]))
    pyplot.show()
