"""The keys of a clicker, and the speed of a scene."""

import math
import unittest

from driver import Program, WindowTest, has_state, output_of, value_of, xdotool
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
TEXTS = f"""[Scene 1]
title={"Long long title " * 8}
caption=$\\mu$ costs $5 and $6 <b>
notes=A secret
lab=oscillator
[Scene 2]
title=Words
caption=One\\nTwo
[Scene 3]
lab=oscillator
sliders=mass
"""
CONTROLS_HEIGHT = 14.0  # in the presented text's size, as tests/lecture/test_back_row.c takes it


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
        for blank, wake in (
            ("b", ("key", "b")),
            ("period", ("key", "Right")),
            ("B", ("key", "Escape")),
            ("b", ("click", 1)),
        ):
            program.keys(blank)
            program.until(is_black, "a black screen")
            xdotool(*wake)
            program.until(lambda: not is_black(), "the picture")
            program.find("label", "1 / 3")
        program.hold("period")
        program.until(is_black, "a black screen")

    def test_the_key_that_renames_leaves_the_clicker_in_charge(self) -> None:
        program = self.present()
        program.keys("F2", "x", "Right")
        program.find("label", "2 / 3")
        program.focus_window("^talk – Stiction$")  # with no mark of a change

    def test_texts_are_shown_whole_and_a_slide_takes_the_place_of_the_plots(self) -> None:
        (self.home / "talk.stiction").write_text(TEXTS)
        program = self.start("talk.stiction", screen=PROJECTORS[0])
        program.present()
        program.label_with("μ costs $5 and $6 <b>")
        title = program.box(program.find("label", "Long long"))
        self.assertGreater(title[3], 2 * 1.7 * program.screen_height / 45)  # it wraps
        self.assertFalse(program.all("label", words="secret"))
        program.keys("Right")
        self.assertEqual(program.find("image", "Words").description, "One\nTwo")
        self.assertFalse(program.all("slider"))
        program.keys("Right")
        program.find("label", "3 / 3")
        program.plots()

    def test_sliders_take_one_row_and_leave_each_plot_its_height(self) -> None:
        program = self.start("sphere", screen=PROJECTORS[1])
        program.present()
        sliders = program.all("slider", within=program.find(("panel", "grouping"), "Sliders"))
        self.assertEqual({program.box(slider)[1] for slider in sliders}, {program.box(sliders[0])[1]})
        self.assertTrue(all(has_state(slider, "sensitive") for slider in sliders))
        text = math.ceil(program.screen_height / 45)
        self.assertGreaterEqual(program.box(program.plots())[3], program.screen_height - CONTROLS_HEIGHT * text)
        least = 150 * program.screen_height / 720
        program.until(
            lambda: all(
                program.box(plot)[3] >= least
                for plot in program.all("image", within=program.plots())
                if plot.description
            ),
            "plots for the back row",
        )

    def test_a_pointer_at_rest_hides_its_readout(self) -> None:
        program = self.present()
        plot = program.find("image", "Position")
        xdotool("mousemove", 2, 2)
        bare = program.steady_pixels(plot)
        x, y = program.point(plot)

        def shows_readout() -> bool:
            xdotool("mousemove", x + 1, y, "mousemove", x, y)
            return program.pixels(plot) != bare

        program.until(shows_readout, "the readout")
        program.until(lambda: program.pixels(plot) == bare, "the readout to go")

    def test_a_question_leaves_the_answer_out_of_the_timeline(self) -> None:
        program = self.start("top", "spin=5")
        clock = program.find("slider", "Time").queryValue()
        end = clock.maximumValue
        program.keys("ctrl+g")
        program.until(lambda: clock.maximumValue == 1, "a timeline that tells nothing")
        program.find("button", "Speed: 1×")
        program.keys("ctrl+g")
        program.until(lambda: clock.maximumValue == end, "the answer")

    def test_the_presenter_view_opens_as_a_window_on_one_screen(self) -> None:
        (self.home / "talk.stiction").write_text(TEXTS)
        program = self.start("talk.stiction")
        program.keys("ctrl+F5")
        view = program.find("frame", "Presenter View")
        program.find("label", "A secret", within=view)
        program.find("label", "Next: Words", within=view)
        program.focus_window("Presenter View")
        program.keys("Page_Down", "Page_Down")
        program.find("label", "This is the last scene", within=view)
        program.find("slider", "Mass", within=view).queryValue().currentValue = 1.0
        program.until(lambda: program.all("label", words="1\u00a0kg"), "the new mass in the sidebar")
        program.focus_window("Stiction$")
        program.keys("ctrl+z")

    def test_in_a_narrow_window_the_sliders_do_not_cover_the_plots(self) -> None:
        program = self.start("oscillator")

        def is_clear() -> bool:
            left, top, _, height = program.box(program.plots())
            x, y, width, _ = program.box(program.find("slider", "β"))
            return x + width <= left or y >= top + height

        for width in (860, 640):
            program.resize(width, 700)
            program.until(lambda: not program.all("slider", "β"), "the sidebar to fold")
            program.keys("F9")
            program.until(is_clear, f"plots beside the sliders at {width}")
            program.resize(1300, 700)
            program.find("button", "Export")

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
