"""Labs, settings, help, names for screen readers, and the command line."""

import os
import subprocess
import unittest
from pathlib import Path

from driver import WindowTest, cli, descendants, has_state, xdotool

CONTROLS = ("button", "slider", "text", "check box", "combo box", "switch")


def labs() -> list[str]:
    return [line.split()[0] for line in cli("labs").splitlines()]


class Desktop(WindowTest):
    def test_every_lab_opens_with_named_controls_and_has_its_page(self) -> None:
        program = self.start()
        for lab in labs():
            with self.subTest(lab):
                program.activate("win.lab", lab)
                program.until(lambda: f"'{lab}'" in program.settings(), "the lab to be remembered")
                program.find("image", within=program.plots())
                controls = program.all(CONTROLS)
                self.assertGreater(len(controls), 15)
                unnamed = [(w.getRoleName(), w.name) for w in controls if w.name[:3] in ("", "Gtk", "Adw")]
                self.assertEqual(unnamed, [])
                program.keys("F1")
                program.focus_window("Stiction Help")
                program.label_with("Presets")
                program.keys("Escape")
                program.focus_window("Stiction$")

    def test_the_choosers_work_with_the_keys_and_a_lab_comes_back_as_it_was_left(self) -> None:
        program = self.start()
        program.pick("ctrl+r", "One swing")
        program.wait_for_value("β", 0.65)
        program.pick("ctrl+l", "Stick")
        program.until(lambda: not program.all("slider", "β"), "other sliders")
        program.activate("win.lab", "oscillator")
        program.wait_for_value("β", 0.65)

    def test_size_and_lab_are_remembered(self) -> None:
        program = self.start(labs()[-1])
        title = program.find("button", "Lab:").name
        program.resize(1100, 650)
        program.until(lambda: program.box(program.root[0])[2] < 1120, "the new size")
        size = xdotool("getactivewindow", "getwindowgeometry").split()[-1]
        program.quit()
        program = self.start()
        program.find("button", title)
        self.assertEqual(xdotool("getactivewindow", "getwindowgeometry").split()[-1], size)

    def test_a_closed_window_takes_its_threads_with_it(self) -> None:
        program = self.start()
        threads = Path(f"/proc/{program.process.pid}/task")
        before, windows = len(list(threads.iterdir())), 3
        for _ in range(windows):
            subprocess.run([os.environ["STN_WINDOW"], "oscillator"], env=program.env, check=True)
            program.until(lambda: len(program.root) == 2 and program.all("image", within=program.root[1]), "a window")
            program.keys("ctrl+w")
            program.until(lambda: len(program.root) == 1, "it to close")
        program.until(lambda: len(list(threads.iterdir())) < before + windows - 1, "their threads to end")

    def test_in_a_narrow_window_the_sidebar_folds_away(self) -> None:
        program = self.start()
        program.resize(600, 700)
        program.until(lambda: not program.all("slider", "β"), "the sidebar to fold")
        self.assertGreater(program.box(program.plots())[2], 580)
        program.keys("F9")
        self.assertTrue(has_state(program.find("slider", "β"), "sensitive"))

    def test_the_manual_follows_its_links_and_the_other_dialogs_open(self) -> None:
        program = self.start()
        program.keys("F1")
        program.focus_window("Stiction Help")
        program.click(program.find("button", "Contents"))
        program.click(program.find("label", "The window"), 0.03)
        program.label_with("Space")
        program.keys("alt+Left")
        program.find("label", "The window:")
        program.keys("Escape")
        program.focus_window("Stiction$")
        program.keys("ctrl+question")
        program.until(lambda: [w for w in descendants(program.root) if w.name == "Play or pause"], "the shortcuts")
        program.keys("Escape")
        program.activate("app.about")
        program.label_with(cli("--version").split()[1])
        program.keys("Escape")


class CommandLine(unittest.TestCase):
    def attempt(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "DESKTOP" not in name}
        env.update(GSETTINGS_BACKEND="memory", GDK_BACKEND="x11")
        return subprocess.run([os.environ["STN_WINDOW"], *arguments], env=env, capture_output=True, text=True)

    def test_wrong_input_gets_one_sentence_without_a_display(self) -> None:
        cases = {
            ("oscilator",): "oscillator",
            ("oscillator", "beta=-1"): "beta",
            ("--nonsense",): "nonsense",
            ("--preset", "six-swings"): "lab",
            ("--scene", "2"): "lecture",
        }
        for arguments, word in cases.items():
            result = self.attempt(*arguments)
            self.assertEqual((result.returncode, result.stderr.count("\n")), (2, 1), result.stderr)
            self.assertIn(word, result.stderr)

    def test_help_version_and_no_display(self) -> None:
        self.assertIn("stiction oscillator beta=0.65", self.attempt("--help").stdout)
        self.assertEqual(self.attempt("--version").stdout.split()[1], cli("--version").split()[1])
        result = self.attempt()
        self.assertEqual(result.returncode, 1)
        self.assertIn("no display", result.stderr)


if __name__ == "__main__":
    unittest.main()
