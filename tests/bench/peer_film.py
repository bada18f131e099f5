"""Matplotlib's animation of the position, velocity and phase plane: the curves stand, and a cursor moves along them.

Its arguments are the run as CSV, the seconds, the frames a second and the film to write.
"""

import sys

import matplotlib  # type: ignore
import numpy as np
from matplotlib.animation import FFMpegWriter  # type: ignore
from matplotlib.backends.backend_agg import FigureCanvasAgg  # type: ignore
from matplotlib.figure import Figure  # type: ignore

from swings import OMEGA

DPI = 72  # a point is then a pixel
ENCODER = ["-preset", "veryfast", "-crf", "18", "-movflags", "+faststart", "-pix_fmt", "yuv420p"]  # as in io/video/


def write_film(samples: str, seconds: int, fps: int, path: str) -> None:
    """It grabs each frame itself, since FuncAnimation would draw each one twice."""
    run = np.genfromtxt(samples, delimiter=",", names=True)
    t, x, v = run["t"], run["x"], run["v"]
    matplotlib.rcParams.update({"font.size": 28, "lines.linewidth": 4, "lines.markersize": 16})
    figure = Figure(figsize=(1920 / DPI, 1080 / DPI), dpi=DPI)
    FigureCanvasAgg(figure)
    grid = figure.add_gridspec(2, 2, width_ratios=(59, 41), left=0.07, right=0.99, bottom=0.08, top=0.98)
    position = figure.add_subplot(grid[0, 0], ylabel="x / m")
    velocity = figure.add_subplot(grid[1, 0], xlabel="t / s", ylabel="v / (m/s)", sharex=position)
    phase = figure.add_subplot(grid[:, 1], xlabel="x / m", ylabel="(v/ω) / m", aspect="equal")
    position.tick_params(labelbottom=False)
    curves = ((position, t, x), (velocity, t, v), (phase, x, v / OMEGA))
    dots = [axes.plot(across, up, "-", across[:1], up[:1], "o")[1] for axes, across, up in curves]
    cursors = [axes.axvline(0, color="black", linewidth=2) for axes in (position, velocity)]
    writer = FFMpegWriter(fps=fps, codec="libx264", extra_args=ENCODER)
    with writer.saving(figure, path, DPI):
        for frame in range(seconds * fps):
            now = frame / fps
            for dot, (_, across, up) in zip(dots, curves):
                dot.set_data([np.interp(now, t, across)], [np.interp(now, t, up)])
            for cursor in cursors:
                cursor.set_xdata([now, now])
            writer.grab_frame()


if __name__ == "__main__":
    write_film(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
