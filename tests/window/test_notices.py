"""Notices that follow each other faster than a toast slides in."""

import shutil
import unittest
from pathlib import Path

from driver import WindowTest, xdotool

LECTURE = Path(__file__).resolve().parents[2] / "data/lectures/oscillator.stiction"


class Notices(WindowTest):
    def test_held_and_hurried_keys_leave_one_notice_which_is_the_last(self) -> None:
        shutil.copy(LECTURE, self.home / "own.stiction")
        program = self.start("own.stiction", "--scene", "2")
        xdotool("key", "--delay", 150, *["ctrl+s"] * 4)
        program.hold("ctrl+s")
        program.label_with("Lecture saved")
        program.keys(*["ctrl+p"] * 20)
        program.label_with("pinned already")
        self.assertEqual(len(program.all("label", words="pinned already")), 1)
        self.assertFalse(program.all("label", words="Lecture saved"))
        program.keys("ctrl+z")

    def test_a_drag_through_refused_values_is_told_of_them(self) -> None:
        program = self.start("stickslip", "law=lugre")
        program.drag_slider("Sliding friction", 0.3, -0.3)
        program.label_with("sliding friction above 0")


if __name__ == "__main__":
    unittest.main()
