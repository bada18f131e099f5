"""The window in the sandbox, started by the launcher that Flatpak exports."""

import os
import unittest
from pathlib import Path
from unittest import mock

from checkout import APP_ID
from driver import Program, Widget
from installation import installed
from portals import start_portals
from programs import output_of
from weston import PLOT_PIXELS, Weston


class Sandboxed(Program):
    def _is_ours(self, application: Widget) -> bool:
        """Its process is hidden behind Flatpak's proxy."""
        return bool(application and application.name.lower() == "stiction")


class Window(unittest.TestCase):
    def setUp(self) -> None:
        self.flatpak = installed()
        self.env = start_portals(self, self.flatpak)

    def start(self, env: dict[str, str] | None = None) -> Program:
        launcher = self.flatpak.home / f".local/share/flatpak/exports/bin/{APP_ID}"
        with mock.patch.dict(os.environ, STN_WINDOW=str(launcher)):
            program = Sandboxed("oscillator", "beta=0.65", home=self.flatpak.home, env={**self.env, **(env or {})})
        self.addCleanup(program.quit)
        program.pause()
        program.label_with("1 half-cycle")
        return program

    def export(self, program: Program, file: Path) -> None:
        program.activate("win.export")
        program.label_with(" px ")
        program.find("button", "Save").queryAction().doAction(0)
        program.choose_file("Save Figure", file)
        program.until(lambda: file.exists() and file.stat().st_size > 0, f"{file.name} on the host")

    def test_exports_reach_the_host_under_exactly_the_chosen_names(self) -> None:
        folder = self.flatpak.home / "figures"
        folder.mkdir()
        program = self.start()
        for name in ("spiral.png", "spiral.svg", "no extension"):
            self.export(program, folder / name)
        self.assertEqual({file.name for file in folder.iterdir()}, {"spiral.png", "spiral.svg", "no extension"})
        output_of("rsvg-convert", folder / "spiral.svg", "-o", folder / "rendered.png")
        for name in ("spiral.png", "rendered.png", "no extension"):
            kind, colours = output_of("identify", "-format", "%m %k", folder / name).split()
            self.assertEqual(kind, "PNG")
            self.assertGreater(int(colours), 100, name)

    def test_f1_opens_the_manual(self) -> None:
        program = self.start()
        program.focus_window("Stiction$")
        program.keys("F1")
        program.label_with("lies on a rough floor")

    def test_it_draws_on_wayland(self) -> None:
        weston = Weston(self)
        program = self.start(weston.env)
        program.until(lambda: weston.coloured_pixels() > PLOT_PIXELS, "the plots")
