"""A headless weston, which lasts as long as one test."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import output_of
from screen import end, open_screen, until

PLOT_PIXELS = 15000  # the oscillator's plots colour twice as many, and the buttons a third as many
COLOURED = ("-colorspace", "HCL", "-channel", "G", "-separate", "-threshold", "30%")


class Weston:
    def __init__(self, test: unittest.TestCase, scale: int = 1, outputs: int = 1) -> None:
        open_screen()  # for its session bus and its screen reader's
        self.folder = Path(test.enterContext(tempfile.TemporaryDirectory()))
        socket = self.folder / "wayland-0"
        # Without an X display, the program has nothing to fall back on.
        self.env = {"WAYLAND_DISPLAY": str(socket), "GDK_BACKEND": "wayland", "DISPLAY": ""}
        settings = self.folder / "weston.ini"
        settings.write_text("[shell]\nbackground-color=0xff808080\npanel-position=none\nstartup-animation=none\n")
        # --debug lets a client take screenshots.
        command = [
            "weston",
            "--use-pixman",
            "--debug",
            "--idle-time=0",
            f"--config={settings}",
            f"--socket={socket.name}",
        ]
        env = {**os.environ, "XDG_RUNTIME_DIR": str(self.folder)}
        if outputs == 1:
            command += ["--backend=headless-backend.so", "--width=1600", "--height=1000", f"--scale={scale}"]
        else:  # the headless back end has one output, so these are windows of another weston
            env["WAYLAND_DISPLAY"] = Weston(test).env["WAYLAND_DISPLAY"]
            command += ["--backend=wayland-backend.so", f"--output-count={outputs}", "--width=1280", "--height=720"]
        process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        test.addCleanup(end, process)
        until(socket.exists, "weston")

    def screenshot(self) -> Path:
        output_of("weston-screenshooter", env={**self.env, "XDG_PICTURES_DIR": str(self.folder)}, cwd=self.folder)
        (shot,) = self.folder.glob("wayland-screenshot*.png")
        return shot.replace(self.folder / "screen.png")

    def _count(self, *whitening: str) -> int:
        return round(float(output_of("convert", self.screenshot(), *whitening, "-format", "%[fx:mean*w*h]", "info:")))

    def coloured_pixels(self) -> int:
        """The desktop and the window's frame are grey, so these are mostly the plots'."""
        return self._count(*COLOURED)

    def coloured_pixels_on(self, output: int) -> int:
        return self._count("-crop", f"1280x720+{1280 * output}+0", "+repage", *COLOURED)

    def orange_pixels(self) -> int:
        """Those with much more red than blue."""
        red_less_blue = ("-channel", "R,B", "-separate", "+channel", "-compose", "minus_src", "-composite")
        return self._count(*red_less_blue, "-threshold", "30%")
