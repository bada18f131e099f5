"""The window on Wayland. Headless weston has no keyboard or pointer, so it is worked as a screen reader would."""

import unittest

from driver import Program, WindowTest, value_of
from weston import PLOT_PIXELS, Weston


class Wayland(WindowTest):
    def start_on(self, weston: Weston) -> Program:
        program = Program("oscillator", home=self.home, env=weston.env)
        self.addCleanup(program.quit)
        program.pause()
        program.label_with("6 half-cycles")
        return program

    def test_the_plots_follow_a_slider(self) -> None:
        weston = Weston(self)
        program = self.start_on(weston)
        program.until(lambda: weston.coloured_pixels() > PLOT_PIXELS, "the plots")
        # A block that never moves makes no heat, whose orange is most of the energy plot.
        program.until(lambda: weston.orange_pixels() > PLOT_PIXELS, "the heat")
        program.find("slider", "β").queryValue().currentValue = 1.1
        program.label_with("never moves")
        program.until(lambda: weston.orange_pixels() < PLOT_PIXELS / 4, "the heat to go")

    def test_it_plays(self) -> None:
        program = self.start_on(Weston(self))
        clock = program.find("slider", "Time")
        start = value_of(clock)
        program.activate("win.play")
        program.until(lambda: abs(value_of(clock) - start) > 0.5, "time to pass")

    def test_it_draws_at_scale_2(self) -> None:
        weston = Weston(self, scale=2)
        self.start_on(weston).until(lambda: weston.coloured_pixels() > 4 * PLOT_PIXELS, "the plots")

    def test_the_other_windows_open(self) -> None:
        program = self.start_on(Weston(self))
        program.activate("win.help")
        program.label_with("lies on a rough floor")
        program.activate("win.export")
        program.label_with(" px ")


if __name__ == "__main__":
    unittest.main()
