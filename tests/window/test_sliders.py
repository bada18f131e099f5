"""The sliders, their fields, and the history."""

import time
import unittest

from driver import WindowTest, has_state, text_of, value_of, xdotool

MU_PER_BETA = 20 * 0.4 / (0.5 * 9.81)  # k x0 / (m g) at the defaults


class Sliders(WindowTest):
    def test_it_opens_playing_six_swings_with_the_focus_on_beta(self) -> None:
        program = self.start(playing=True)
        self.assertIn("6 half-cycles", program.label_with("Underdamped"))
        sliders = (("β", 0.08, 1.2), ("μ", 0.08 * MU_PER_BETA, 2), ("Fs/Fc", 1, 5), ("Load phase", 0, 360))
        for name, value, most in sliders:
            slider = program.find("slider", name)
            self.assertAlmostEqual(value_of(slider), value)
            self.assertEqual(slider.queryValue().maximumValue, most)
        program.keys("Right")
        program.wait_for_value("β", 0.09)
        clock = program.find("slider", "Time")
        program.until(lambda: value_of(clock) > 1, "time to pass")
        program.until(lambda: value_of(clock) < 1, "the loop to start again")

    def test_the_picture_follows_a_drag_and_one_undo_takes_it_back(self) -> None:
        program = self.start()
        spiral = program.find("image", "Phase plane")
        before = program.steady_pixels(spiral)
        program.drag_slider("β", 0.07, 0.6, release=False)
        program.label_with("1 half-cycle")  # while the button is still down
        self.assertNotEqual(program.pixels(spiral), before)
        xdotool("mouseup", 1)
        beta = value_of(program.find("slider", "β"))
        self.assertAlmostEqual(beta, 0.72, delta=0.05)
        self.assertAlmostEqual(beta, round(beta, 3), delta=1e-15)  # it is kept as μ
        program.wait_for_value("μ", beta * MU_PER_BETA)

        program.keys("ctrl+z")
        program.wait_for_value("β", 0.08)
        program.until(lambda: program.pixels(spiral) == before, "the first picture")
        self.assertFalse(has_state(program.find("button", "Reset β"), "sensitive"))
        program.keys("ctrl+shift+z")
        program.wait_for_value("β", beta)

    def test_load_phase_brings_a_changing_load_in_the_same_step(self) -> None:
        program = self.start()
        program.enter("Load phase", "90")
        program.label_with("8 half-cycles")
        program.label_with("ε\xa0=\xa00.7")
        program.find("image", "Normal load")
        program.enter("Load phase", "270°")
        program.label_with("5 half-cycles")
        program.keys("ctrl+z", "ctrl+z")
        program.find("button", "Preset: Six swings")
        program.until(lambda: not program.all("image", "Normal load"), "the load's plot to go")

    def test_a_field_takes_fractions_and_commas_and_stretches_its_slider(self) -> None:
        program = self.start()
        for typed, value in (("1/3", 1 / 3), ("0,25", 0.25), ("1e-4", 1e-4), ("7", 7)):
            program.enter("β", typed)
            program.wait_for_value("β", value)
        self.assertEqual(program.find("slider", "β").queryValue().maximumValue, 10)
        program.click(program.find("button", "Reset β"))
        program.wait_for_value("β", 0.08)
        self.assertEqual(program.find("slider", "β").queryValue().maximumValue, 1.2)

    def test_bad_input_is_named_and_the_run_stays(self) -> None:
        program = self.start()
        program.enter("Fs/Fc", "0.5")
        self.assertRegex(program.label_with("Fs/Fc must be"), r"1 .*0\.5")
        program.enter("β", "<b>&")
        program.label_with("<b>&")
        program.keys("Escape")
        program.until(lambda: text_of(program.find("text", "Exact value of β")) == "0.080", "the old value")
        program.label_with("6 half-cycles")

    def test_a_scene_past_a_limit_is_refused_and_the_last_good_one_stays(self) -> None:
        program = self.start("oscillator", "beta=0.5", "duration=1e7")
        program.enter("β", "0")
        program.label_with("limit")
        program.wait_for_value("β", 0.5)
        program.label_with("1 half-cycle")

    def test_a_slider_that_means_nothing_is_dimmed_with_the_reason(self) -> None:
        program = self.start("oscillator", "beta=0")
        self.assertFalse(has_state(program.find("slider", "Fs/Fc"), "sensitive"))
        row = program.find("list", "Friction")[2]
        self.assertTrue([label for label in program.all("label", within=row) if "friction" in label.name])

    def test_a_pair_of_materials_sets_both_coefficients(self) -> None:
        program = self.start()
        button = program.find("button", "Pair of Materials")

        def opens() -> bool:  # a click is lost while the sidebar is still being laid out
            program.click(button)
            time.sleep(1)
            return bool(program.all("list item", "Steel on steel, dry"))

        program.until(opens, "the materials")
        program.tab_to("list item", "Steel on steel, dry", "Down")
        program.keys("Return")
        program.wait_for_value("μ", 0.3)
        program.wait_for_value("Fs/Fc", 2)
        program.find("button", "Pair of Materials: Steel on steel, dry")

    def test_a_screen_reader_sets_the_true_value_of_a_logarithmic_slider(self) -> None:
        program = self.start()
        program.click(program.find("list item", "Time"))
        program.find("slider", "Duration").queryValue().currentValue = 20.0
        program.wait_for_value("Duration", 20)
        program.until(lambda: program.find("slider", "Time").queryValue().maximumValue == 20, "a longer run")


if __name__ == "__main__":
    unittest.main()
