"""`meson install` into an unusual prefix gives programs that work after their checkout is deleted."""

import os
import shlex
import shutil
import tempfile
import unittest
from configparser import ConfigParser
from pathlib import Path
from unittest import mock

from checkout import APP_ID, GERMAN_HELP, GERMAN_SUMMARY, copy_checkout
from driver import Program
from programs import output_of


class Installed(unittest.TestCase):
    scratch: Path
    prefix: Path
    cli: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.prefix = cls.scratch / "Hörsaal 1"
        cls.cli = cls.prefix / "bin/stiction-cli"
        source = copy_checkout(cls.scratch / "checkout")
        options = (f"--prefix={cls.prefix}", "--buildtype=plain", "-Dtests=disabled")
        output_of("meson", "setup", "build", *options, cwd=source)
        output_of("meson", "install", "-C", "build", cwd=source)
        shutil.rmtree(source)

    def test_the_command_line_solves_and_draws(self) -> None:
        self.assertIn("\nhalf_cycles=6\n", output_of(self.cli, "solve", "oscillator", "beta=0.08"))
        output_of(self.cli, "figure", "oscillator", "--size=800x600px", "-o", "figure.png", cwd=self.scratch)
        self.assertEqual(output_of("identify", "-format", "%m %wx%h", self.scratch / "figure.png"), "PNG 800x600")

    def test_the_window_finds_its_settings_and_its_manual(self) -> None:
        with mock.patch.dict(os.environ, STN_WINDOW=str(self.prefix / "bin/stiction")):
            program = Program("oscillator", "beta=0.65", home=self.scratch)
            try:
                program.pause()
                program.label_with("1 half-cycle")
                program.activate("win.help")
                program.label_with("lies on a rough floor")
            finally:
                program.quit()

    def test_translations_are_found(self) -> None:
        output_of("localedef", "-i", "de_DE", "-f", "UTF-8", self.scratch / "de_DE.UTF-8")
        german = {"LOCPATH": str(self.scratch), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": ""}
        self.assertIn(GERMAN_HELP, output_of(self.cli, "--help", env=german))
        self.assertIn(GERMAN_SUMMARY, (self.prefix / f"share/metainfo/{APP_ID}.metainfo.xml").read_text("utf-8"))

    def test_the_launcher_names_what_was_installed(self) -> None:
        launcher = ConfigParser(interpolation=None)
        launcher.read(self.prefix / f"share/applications/{APP_ID}.desktop", encoding="utf-8")
        entry = launcher["Desktop Entry"]
        self.assertEqual(shlex.split(entry["Exec"])[0], str(self.prefix / "bin/stiction"))
        self.assertEqual(entry["Comment[de]"], GERMAN_SUMMARY)
        for icon in (f"scalable/apps/{entry['Icon']}.svg", f"symbolic/apps/{entry['Icon']}-symbolic.svg"):
            self.assertTrue((self.prefix / "share/icons/hicolor" / icon).is_file(), icon)

    def test_lectures_have_a_type_that_the_launcher_takes(self) -> None:
        lecture = self.scratch / "a.stiction"
        lecture.write_text("# A comment comes first.\n[Stiction]\n", "utf-8")
        places = {"XDG_DATA_DIRS": str(self.prefix / "share")}
        kind = output_of("gio", "info", "-a", "standard::content-type", lecture, env=places).split()[-1]
        self.assertEqual(kind, "application/x-stiction")
        handlers = (self.prefix / "share/applications/mimeinfo.cache").read_text("utf-8")
        self.assertIn(f"{kind}={APP_ID}.desktop;", handlers)

    def test_each_program_has_its_man_page_and_completion(self) -> None:
        for program in (self.prefix / "bin").iterdir():
            version = output_of(program, "--version").split()[-1]
            self.assertIn(f"Stiction {version}", (self.prefix / f"share/man/man1/{program.name}.1").read_text("utf-8"))
            self.assertTrue((self.prefix / "share/bash-completion/completions" / program.name).is_file())


if __name__ == "__main__":
    unittest.main()
