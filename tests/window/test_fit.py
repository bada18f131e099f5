"""From a table to a friction coefficient, and on into the lab."""

import math
import subprocess
import unittest
from pathlib import Path

from driver import Program, WindowTest, cli, has_state, text_of, value_of

OMEGA, START, MU = 5.0, 0.4, 0.05  # rad/s, m


def position(t: float) -> float:
    """Coulomb's decay: half-circles about ±μg/ω², until a turn falls between them."""
    band = MU * 9.81 / OMEGA**2
    turns = min(math.floor(OMEGA * t / math.pi), math.ceil((START - band) / (2 * band)))
    size = START - 2 * turns * band
    return (-1.0) ** turns * size if size <= band else (-1.0) ** turns * band + (size - band) * math.cos(OMEGA * t)


def table(heading: str = "t (s)\tx (cm)") -> str:
    rows = [f"{i / 30:.4f}\t{100 * position(i / 30) + 0.05 * math.sin(i * i):.3f}" for i in range(240)]
    return "\n".join([heading, *rows]).replace(".", ",") + "\n"


def show_fit(program: Program) -> None:
    program.focus_window("Measurement$")
    button = program.find("button", "Show in Lab")
    program.until(lambda: has_state(button, "sensitive"), "the fit")


class Measurements(WindowTest):
    def write(self, name: str, text: str) -> Path:
        (self.home / name).write_text(text)
        return self.home / name

    def test_a_dropped_table_ends_as_the_sliders_of_the_lab(self) -> None:
        program = self.start()
        program.drop(self.write("block.txt", table("t (s)\t<b>$x_1 (cm)")), program.point(program.plots()))
        show_fit(program)
        program.label_with("240 rows")
        program.label_with("<b>$x_1")
        program.keys("alt+l")
        program.focus_window("Stiction$")
        slider = program.find("slider", "μ")
        program.until(lambda: abs(value_of(slider) - MU) < 0.01 * MU, "the coefficient")  # the noise is 0.1 %
        program.find("button", "Remove the Measured Data").queryAction().doAction(0)
        program.until(lambda: not program.all("button", "Remove the Measured Data"), "the data to go")
        program.activate("win.undo")
        program.find("button", "Remove the Measured Data")

    def test_a_span_is_dragged_or_typed_and_the_figure_is_that_of_the_command_line(self) -> None:
        path = self.write("block.csv", table())
        program = self.start(str(path), focus=False)
        show_fit(program)
        plot, end = program.find("image", "The chosen columns"), program.find("text", "To")
        program.steady_pixels(plot)
        program.drag(program.point(plot, 0.3), program.point(plot, 0.8))
        program.until(lambda: 5 < float(text_of(end)) < 7.5, "the dragged span")
        for name, text in (("From", "0,5"), ("To", "7")):
            program.click(program.find("text", name))
            program.keys("ctrl+a")
            program.type(text)
            program.keys("Return")
        program.until(lambda: text_of(end) == "7", "the typed span")
        program.settle()
        show_fit(program)
        program.open_export("ctrl+e")
        program.keys("alt+s")
        program.choose_file("Save Figure", self.home / "fit.csv")
        program.until((self.home / "fit.csv").exists, "the file")
        cli("fit", "decay", path, "--from=0.5", "--to=7", "-o", self.home / "same.csv")
        self.assertEqual((self.home / "fit.csv").read_text(), (self.home / "same.csv").read_text())

    def test_runs_of_a_pull_are_guessed_picked_and_kept_in_the_figure(self) -> None:
        def force(t: float, kinetic: float) -> str:
            return f"{(2.5 * max(t - 1, 0) if t <= 2 else kinetic) + 0.005 * math.sin(9e3 * t * t):.3f}"

        rows = [f"{i / 50},{force(i / 50, 1.5)},{i / 50},{force(i / 50, 2)}" for i in range(250)]
        path = self.write("pulls.csv", "\n".join(["t1 (s),F1 (N),t2 (s),F2 (N)", *rows]))
        figure = self.home / "fit.svg"
        cli("fit", "pull", path, "load=5", "--run=2", "-o", figure)
        program = self.start(str(path), focus=False)
        show_fit(program)
        program.label_with("Guessed from the table: “Pull”, with “F1 (N)” against “t1 (s)”.")
        program.label_with("Peak 2.")
        program.choose("Run", 1)
        program.label_with("run 2 of 2")
        program.choose("Run", 0)
        program.label_with("run 1 of 2")
        program.drop(figure, program.point(program.find("image", "The chosen columns")))
        program.label_with("run 2 of 2")
        show_fit(program)
        program.keys("alt+l")
        program.focus_window("Stiction$")
        slider = program.find("slider", "μk")
        program.until(lambda: abs(value_of(slider) - 0.4) < 0.004, "the second run's coefficient")

    def test_a_table_is_chosen_and_its_folder_is_remembered(self) -> None:
        program = self.start(str(self.write("first.csv", table())), focus=False)
        show_fit(program)
        program.keys("ctrl+o")
        program.choose_file("Open a Table", self.write("second.csv", table("t (s)\tsecond (cm)")))
        program.label_with("second (cm)")
        program.until(lambda: f"measurement-folder='{self.home.as_uri()}'" in program.settings(), "its folder")

    def test_a_pasted_table_stays_when_the_next_is_refused(self) -> None:
        program = self.start()
        quiet = subprocess.DEVNULL
        subprocess.run(
            ["xclip", "-selection", "clipboard"], input=table().encode(), stdout=quiet, stderr=quiet, check=True
        )
        program.keys("ctrl+v")
        show_fit(program)
        program.activate("win.open-recent", self.write("nothing.csv", "").as_uri())
        program.label_with("“nothing.csv”")
        program.answer("The Table Could Not Be Read", "Close")
        program.label_with("240 rows")


if __name__ == "__main__":
    unittest.main()
