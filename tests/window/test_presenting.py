"""The keys of a clicker, and the speed of a scene."""

import unittest

from driver import Program, WindowTest, output_of, value_of, xdotool
from screen import PROJECTORS

LECTURE = """[Stiction]
format=1
[Scene 1]
lab=oscillator
sliders=mass
[Scene 2]
lab=oscillator
sliders=mass
playback_speed=0.25
[Scene 3]
lab=stickslip
sliders=law
"""


def is_black() -> bool:
    return output_of("import", "-window", "root", "-format", "%[max]", "info:") == "0"


class Presenting(WindowTest):
    def present(self, playing: bool = False) -> Program:
        (self.home / "talk.stiction").write_text(LECTURE)
        program = self.start("talk.stiction", screen=PROJECTORS[0], playing=playing)
        program.present()
        return program

    def test_arrows_step_through_the_scenes_unless_tab_has_led_to_a_slider(self) -> None:
        program = self.present()
        program.keys("Left", "Up", "Home", "End", "ctrl+Page_Up", "ctrl+KP_Prior")
        program.settle()
        self.assertEqual(value_of(program.find("slider", "Mass")), 0.5)
        for key, place in (("Right", 2), ("Down", 3), ("Right", 3), ("Up", 2), ("Left", 1)):
            program.keys(key)
            program.find("label", f"{place} / 3")

        program.keys("Tab", "Right")
        program.until(lambda: value_of(program.find("slider", "Mass")) > 0.5, "a larger mass")
        program.find("label", "1 / 3")
        program.keys("Page_Down", "Left")
        program.wait_for_value("Mass", 0.5)
        program.find("label", "1 / 3")

    def test_the_clicker_works_on_after_the_pointer_has_set_a_value(self) -> None:
        program = self.present()
        program.drag_slider("Mass", 0.5, 0.9)
        program.keys("Right")
        program.find("label", "2 / 3")
        program.enter("Mass", "1.5")  # whose full stop does not blank the screen
        program.wait_for_value("Mass", 1.5)
        program.keys("Left")
        program.find("label", "1 / 3")
        program.drag_slider("Mass", 0.5, 0.9)
        program.activate("win.lab", "top")  # which removes the slider in focus
        program.until(lambda: not program.all("slider", "Mass"), "other sliders")
        program.keys("Right")
        program.find("label", "2 / 3")

    def test_the_screen_is_blank_until_any_key_or_click_which_does_nothing_else(self) -> None:
        program = self.present()
        xdotool("mousemove", *program.point(program.find("button", "Next Scene")))
        for blank, wake in (("b", ("key", "b")), ("period", ("key", "Right")), ("B", ("key", "Escape")), ("b", ("click", 1))):
            program.keys(blank)
            program.until(is_black, "a black screen")
            xdotool(*wake)
            program.until(lambda: not is_black(), "the picture")
            program.find("label", "1 / 3")
        program.hold("period")
        program.until(is_black, "a black screen")

    def test_space_pauses_over_a_list_of_choices(self) -> None:
        program = self.present(playing=True)
        program.keys("Right", "Right", "space")
        program.find("button", "Play")
        self.assertFalse(program.all("list item", within=program.find("combo box")))

    def test_the_speed_is_true_and_is_kept_with_its_scene(self) -> None:
        program = self.present()
        program.keys("Right")
        program.find("button", "Speed: 0.25×")
        program.keys("Left")
        program.find("button", "Speed: 1×")
        program.keys("Escape", "alt+Up", "ctrl+u", "ctrl+s")
        program.until(lambda: "playback_speed=2\n" in (self.home / "talk.stiction").read_text(), "the saved speed")
        program.activate("win.lab", "top")
        program.find("button", "Speed: 0.")
        program.keys("ctrl+z")


if __name__ == "__main__":
    unittest.main()
