"""The labs of a first course, worked by hand in the real window."""

import unittest

from driver import Program, Widget, WindowTest, value_of, xdotool

CLOTH = "#b07a00"


def wait_for_words(program: Program, headline: Widget, words: str) -> None:
    def says() -> bool:
        headline.clear_cache()
        return words in headline.name

    program.until(says, f"a headline with “{words}”")


class FirstCourse(WindowTest):
    def test_typing_one_coefficient_keeps_the_other(self) -> None:
        program = self.start("ramp")
        program.enter("μs", "0.6")
        program.wait_for_value("μs", 0.6)
        program.enter("μk", "0.5")
        program.wait_for_value("μk", 0.5)
        self.assertAlmostEqual(value_of(program.find("slider", "μs")), 0.6)

    def test_the_cloth_is_jerked_out_and_the_dish_put_back(self) -> None:
        program = self.start("stack", "--preset", "cloth-by-hand")
        headline = next(label for label in program.all("label") if "\u2003" in label.name)
        drawing = program.find("image", "Blocks and forces")
        program.activate("win.mode", "live")
        program.steady_pixels(drawing)
        x, y = program.until(lambda: program.centre_of_colour(drawing, CLOTH), "the cloth")
        width = program.box(drawing)[2]
        xdotool("mousemove", x, y, "sleep", 0.1, "mousedown", 1, "sleep", 0.2, "mousemove", x + width // 3, y)
        wait_for_words(program, headline, "The cloth is out")
        xdotool("sleep", 0.5, "mouseup", 1)
        clock = program.find("slider", "Time")
        released = value_of(clock)
        program.until(lambda: value_of(clock) > released + 0.5, "some time without the hand")
        program.keys("alt+comma")
        wait_for_words(program, headline, "Both stay put")


if __name__ == "__main__":
    unittest.main()
