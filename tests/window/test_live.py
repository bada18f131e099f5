"""Live mode in the real window. Widgets are found before time runs, since a busy window answers slowly."""

import re
import time
import unittest
from pathlib import Path

from driver import Program, Widget, WindowTest, has_state, value_of, xdotool

STICK_BAND = 0.032  # m, of the opening scene


class Bench:
    """A paused window, with the widgets that the tests read."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.clock = program.find("slider", "Time")
        self.drawing = program.find("image", "Block and forces")
        self.headline: Widget = next(label for label in program.all("label") if "\u2003" in label.name)

    def says(self, words: str) -> str:
        def read() -> str | None:
            self.headline.clear_cache()
            return str(self.headline.name) if words in self.headline.name else None

        return str(self.program.until(read, f"a headline with “{words}”"))

    def play_until(self, t: float) -> None:
        self.program.until(lambda: value_of(self.clock) >= t, f"t = {t}")

    def resting_place(self, words: str = "At rest") -> float:
        self.says(words)
        found = re.search(r"x\s=\s(\S+)\s(m?)m", self.says("At rest"))
        assert found, self.headline.name
        return float(found[1].replace("−", "-")) * (1e-3 if found[2] else 1)

    def block(self) -> tuple[int, int]:
        """Where it is at x = 0."""
        return self.program.point(self.drawing, 0.57, 0.55)


def processor_ticks(program: Program) -> int:
    fields = Path(f"/proc/{program.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return int(fields[11]) + int(fields[12])


class LiveTest(WindowTest):
    def live(self, *arguments: str) -> Bench:
        bench = Bench(self.start(*arguments))
        bench.program.activate("win.mode", "live")
        bench.says("nothing changed since the start")
        return bench

    def test_time_runs_past_the_duration_and_a_pause_costs_nothing(self) -> None:
        bench = self.live("oscillator", "duration=1")
        bench.play_until(3.2)
        self.assertAlmostEqual(bench.resting_place(), 0.016)
        bench.program.activate("win.play")
        bench.program.steady_pixels(bench.drawing)
        before = processor_ticks(bench.program)
        time.sleep(2)
        self.assertLessEqual(processor_ticks(bench.program) - before, 1)
        bench.program.keys("ctrl+shift+l")
        bench.says("Underdamped")

    def test_a_change_acts_from_now_on(self) -> None:
        bench = self.live()
        self.assertAlmostEqual(bench.resting_place(), 0.016)
        bench.program.activate("win.play")
        bench.program.enter("β", "0.65")  # whose whole run rests at 0.12 m
        self.assertAlmostEqual(bench.resting_place("last changed"), 0.016)

    def test_the_block_is_held_and_swings_back_when_let_go(self) -> None:
        bench = self.live()
        bench.says("At rest")
        x, y = bench.block()
        bench.program.drag((x, y), (x + 120, y), release=False)
        bench.says("In the hand")
        bench.play_until(value_of(bench.clock) + 0.5)
        xdotool("mouseup", 1)
        bench.says("Slides to and fro")
        self.assertLessEqual(abs(bench.resting_place()), STICK_BAND)

    def test_a_flicked_block_slides_on_and_a_placed_one_stays(self) -> None:
        places = []
        for pause in (1.0, 0.0):
            bench = self.live("oscillator", "x0=0", "stiffness=0", "mu=0.05")
            x, y = bench.block()
            steps = [word for step in range(1, 11) for word in ("sleep", 0.03, "mousemove", x + 8 * step, y)]
            xdotool("mousemove", x, y, "sleep", 0.3, "mousedown", 1, "sleep", 0.5, *steps, "sleep", pause, "mouseup", 1)
            places.append(bench.resting_place("last changed"))
            bench.program.quit()
        self.assertGreater(places[0], 0)
        self.assertGreater(places[1], 1.5 * places[0])

    def test_the_keys_move_the_block(self) -> None:
        bench = self.live("oscillator", "x0=0", "stiffness=0")
        bench.program.keys("alt+comma", "alt+comma")
        bench.says("In the hand")
        bench.play_until(value_of(bench.clock) + 1)
        bench.program.keys("alt+Return")
        self.assertLess(bench.resting_place("last changed"), -0.1)

    def test_a_change_without_a_solution_is_taken_back(self) -> None:
        bench = self.live(
            "stickslip", "method=euler", "step=0.01", "law=viscous", "ratio=1", "mass=0.2", "stiffness=150"
        )
        bench.play_until(0.5)
        bench.program.keys("alt+period")  # the hand is too stiff for these steps
        bench.program.until(lambda: bench.program.all("button", "Play"), "a pause")
        paused = value_of(bench.clock)
        bench.program.activate("win.play")
        bench.play_until(paused + 1)
        bench.says("nothing changed since the start")

    def test_only_a_lab_that_can_run_live_has_the_switch(self) -> None:
        program = self.start("stickslip")
        self.assertTrue(has_state(program.find("button", "Whole Run"), "pressed"))
        switch = program.find("button", "Live")
        program.steady_pixels(switch)
        program.click(switch)
        program.until(lambda: has_state(switch, "pressed"), "live mode")
        program.activate("win.lab", "contact")
        program.until(lambda: not program.all("button", "Live"), "the switch to go")


if __name__ == "__main__":
    unittest.main()
