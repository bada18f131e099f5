"""The window on Wayland. Headless weston has no keyboard or pointer, so it is worked as a screen reader would."""

import unittest

from driver import Program, WindowTest, value_of
from weston import PLOT_PIXELS, Weston

TALK = """[Scene 1]
caption=Watch the heat.
notes=Take a vote.
lab=oscillator
preset=six-swings
plots=energy
[Scene 2]
title=The end
"""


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

    def test_with_two_outputs_the_class_gets_the_picture_and_the_lecturer_the_rest(self) -> None:
        weston = Weston(self, outputs=2)
        (self.home / "talk.stiction").write_text(TALK)
        program = Program("talk.stiction", home=self.home, env=weston.env)
        self.addCleanup(program.quit)
        program.pause()
        shown = program.find("frame", "talk")
        program.activate("win.present")
        own = program.find("frame", "Presenter View")
        for words in ("Take a vote", "Next: The end", "0:"):
            program.find("label", words, within=own)
        program.find("label", "Watch the heat", within=shown)
        program.until(lambda: not program.all("slider", within=shown), "a picture without controls")
        self.assertFalse(program.all("label", "Take a vote", within=shown))

        def class_output() -> list[int]:
            """Each output shows the picture, but the lecturer's is a small copy."""
            counts = [weston.coloured_pixels_on(output) for output in (0, 1)]
            return [counts.index(max(counts))] if max(counts) > 2 * min(counts) > PLOT_PIXELS else []

        def steady_class_output() -> list[int]:
            """A window on its way may be caught on either output."""
            before = class_output()
            return before if before == class_output() == class_output() else []

        (first,) = program.until(steady_class_output, "a window on each output")
        for output in (1 - first, first):
            program.activate("win.swap-screens")
            program.until(lambda: steady_class_output() == [output], "the screens to swap")
            program.find("button", "Stop Presenting", within=own)
        program.find("slider", "β", within=own).queryValue().currentValue = 1.1
        program.label_with("never moves")
        program.activate("win.revert-scene")
        program.activate("win.present")
        program.until(lambda: not program.all("frame", "Presenter View"), "the presenter view to close")
        self.assertEqual(program.errors(), "")

    def test_the_other_windows_open(self) -> None:
        program = self.start_on(Weston(self))
        program.activate("win.help")
        program.label_with("lies on a rough floor")
        program.activate("win.export")
        program.label_with(" px ")


if __name__ == "__main__":
    unittest.main()
