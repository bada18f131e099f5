"""The window in German, run from its build folder."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import Program, Widget

EXAMPLE = Path(__file__).resolve().parents[2] / "data/lectures/top.stiction"


class GermanProgram(Program):
    def plots(self) -> Widget:
        return self.find(("panel", "grouping"), "Diagramme")


class German(unittest.TestCase):
    def start(self, *arguments: str) -> Program:
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", home / "de_DE.UTF-8"], check=True)
        program = GermanProgram(*arguments, home=home, env={"LOCPATH": str(home), "LC_ALL": "de_DE.UTF-8"})
        self.addCleanup(program.quit)
        return program

    def test_an_example_is_translated_but_the_same_text_in_a_file_is_not(self) -> None:
        program = self.start(str(EXAMPLE))
        program.label_with("Was wird geschehen?")
        program.label_with("Predict: no spin, no friction")
        program.activate("win.open-example", "top")
        program.label_with("Vorhersage: ohne Drehung und Reibung")

    def test_the_desktops_decimal_comma_settles_a_typed_number(self) -> None:
        program = self.start("oscillator")
        program.focus_window("Stiction$")
        program.click(program.find("text"))
        program.keys("ctrl+a")
        program.type("1,125")
        program.keys("Return")
        program.wait_for_value("β", 1.125)


if __name__ == "__main__":
    unittest.main()
