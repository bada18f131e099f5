"""Nothing that was typed, changed or opened is lost."""

import os
import shutil
import signal
import time
import unittest
from pathlib import Path

from driver import Program, WindowTest, cli, text_of

TALK = "[Stiction]\nformat=1\n\n[Scene 1]\ntitle=First\nlab=oscillator\nbeta=0.3\n"


def type_over(program: Program, field: str, text: str) -> None:
    """With no Enter after it."""
    program.click(program.find("text", field))
    program.keys("ctrl+a")
    program.type(text)


def save_figure(program: Program, path: Path) -> None:
    program.focus_window("^Export")
    program.label_with(" mm")
    program.find("button", "Save").queryAction().doAction(0)
    program.choose_file("Save Figure", path)


class Saving(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        (self.home / "week 1").mkdir()
        self.talk = self.home / "week 1/talk.stiction"
        self.talk.write_text(TALK)

    def test_closing_offers_to_keep_sliders_and_pins(self) -> None:
        program = self.start(str(self.talk))
        program.keys("ctrl+p")
        type_over(program, "Exact value of β", "0.5")
        program.keys("ctrl+q")
        program.label_with("differs from the scene “First”")
        program.answer("Save the Lecture?", "Save")
        self.assertEqual(program.process.wait(60), 0)
        self.assertIn("beta=0.5\n", cli("solve", self.talk))
        self.assertIn("pin.1.", self.talk.read_text())

    def test_closing_with_other_edits_can_leave_the_screen_out(self) -> None:
        program = self.start(str(self.talk))
        program.enter("β", "0.5")
        program.wait_for_value("β", 0.5)
        program.keys("F2")
        program.settle()
        program.keys("N", "e", "w", "ctrl+q")
        program.focus_window("Save the Lecture")
        program.keys("alt+k")
        time.sleep(0.5)
        program.answer("Save the Lecture?", "Save")
        self.assertEqual(program.process.wait(60), 0)
        self.assertIn("title=New\n", self.talk.read_text())
        self.assertIn("beta=0.3\n", cli("solve", self.talk))

    def test_typed_values_reach_update_save_and_export_and_refused_ones_stop_them(self) -> None:
        program = self.start(str(self.talk))
        type_over(program, "Exact value of β", "much")
        program.keys("ctrl+s")
        program.label_with("“much”")
        self.assertEqual(self.talk.read_text(), TALK)
        type_over(program, "Exact value of β", "0.25")
        program.keys("ctrl+u", "ctrl+s")
        program.label_with("Lecture saved")
        self.assertIn("beta=0.25\n", cli("solve", self.talk))
        type_over(program, "Exact value of β", "0.125")
        program.open_export("ctrl+e")
        program.tab_to("spin button", "Width")
        program.type("wide")
        program.keys("alt+s")
        program.until(lambda: text_of(program.find("spin button", "Width")) == "170", "the width to be put back")
        program.type("150")
        program.keys("alt+s")
        program.choose_file("Save Figure", self.home / "a.svg")
        program.label_with("Figure saved")
        self.assertIn("beta=0.125\n", cli("solve", self.home / "a.svg"))
        self.assertIn('width="150mm"', (self.home / "a.svg").read_text())

    def test_values_typed_while_presenting_and_for_a_map_are_taken(self) -> None:
        self.talk.write_text(TALK + "sliders=stiffness\nmap.x=mass=1:2:5\n")
        program = self.start(str(self.talk))
        program.click(program.find("list item", "Map"))
        program.tab_to("text", "End of the first parameter")
        program.type("3")
        program.keys("ctrl+u", "F5")
        program.until(lambda: not program.all("button", "Present"), "the presentation")
        time.sleep(1)
        type_over(program, "Exact value of", "1,500")  # this desktop's decimal mark is a point
        program.keys("ctrl+u", "ctrl+s")
        program.label_with("Lecture saved")
        self.assertIn("map.x=mass=1:3:5", self.talk.read_text())
        self.assertIn("stiffness=1500\n", self.talk.read_text())

    def test_a_typed_span_is_fitted_before_its_export_which_spares_the_data(self) -> None:
        data = self.home / "swing.csv"
        cli("series", "oscillator", "beta=0.03", "-o", data)
        before = data.read_text()
        program = self.start(str(data), focus=False, playing=True)
        program.focus_window("Measurement$")
        program.label_with("friction")
        program.tab_to("text", "To")
        program.type("3")
        program.keys("ctrl+e")
        save_figure(program, self.home / "fit.csv")
        program.label_with("Figure saved")
        last_time = float((self.home / "fit.csv").read_text().splitlines()[-1].split(",")[0])
        self.assertAlmostEqual(last_time, 3, delta=0.02)

        (self.home / "link.csv").symlink_to(data)
        program.focus_window("Measurement$")
        program.keys("ctrl+e")
        save_figure(program, self.home / "link.csv")
        replace = program.until(lambda: program.all("button", words="Replace"), "the chooser's question")
        replace[0].queryAction().doAction(0)
        program.label_with("read as input")
        self.assertEqual(data.read_text(), before)

    def test_a_file_out_of_reach_is_chosen_again_in_its_real_folder(self) -> None:
        """The granted file stands for one in the document portal, which has gone after a logout."""
        granted = self.home / "doc/talk.stiction"
        granted.parent.mkdir()
        granted.write_text(TALK)
        folder = self.talk.parent.rename(self.home / "Übung 50%")
        os.setxattr(granted, "user.document-portal.host-path", bytes(folder / "talk.stiction"))
        program = self.start(str(granted))
        program.keys("ctrl+d")
        program.until(lambda: list(self.home.glob(".local/state/stiction/unsaved/*.stiction")), "the copy")
        program.until(lambda: folder.as_uri() in program.settings(), "the real folder to be noted")
        program.process.send_signal(signal.SIGKILL)
        program.process.wait()
        program.log.close()
        shutil.rmtree(granted.parent)

        program = self.start(focus=False, playing=True)
        program.answer("Restore the Unsaved Lecture?", "Restore")
        program.focus_window("talk – Stiction$")
        program.activate("win.open-recent", granted.as_uri())
        program.answer("Choose the File Again?", "Choose")
        program.focus_window("Open Lecture")
        program.label_with(folder.name)
        program.keys("Escape")
        program.focus_window("talk – Stiction$")
        program.keys("ctrl+s")
        program.focus_window("Save Lecture")
        program.label_with(folder.name)
        program.choose_file("Save Lecture", Path("again.stiction"))
        program.label_with("Lecture saved")
        self.assertIn("[Scene 2]", (folder / "again.stiction").read_text())


if __name__ == "__main__":
    unittest.main()
