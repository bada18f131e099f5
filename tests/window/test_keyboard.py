"""Keys that are held, and keys that have nothing to do."""

import contextlib
import unittest
from pathlib import Path

from driver import WindowTest, has_state, text_of, value_of, xdotool

LECTURE = Path(__file__).resolve().parents[2] / "data/lectures/oscillator.stiction"


class Keyboard(WindowTest):
    def test_a_shortcut_with_nothing_to_do_leaves_the_slider_in_focus_alone(self) -> None:
        program = self.start()
        pages = [
            f"{held}+{page}" for held in ("ctrl", "ctrl+shift") for page in ("Prior", "Next", "KP_Prior", "KP_Next")
        ]
        program.keys(*pages, "ctrl+g", "alt+Left", "alt+Right", "ctrl+g", "Right")
        program.wait_for_value("β", 0.09)

    def test_space_pauses_unless_the_keys_have_led_to_a_button(self) -> None:
        program = self.start("stickslip", playing=True)
        laws = program.find("combo box", "Friction law")
        program.keys("F6", "space")
        program.find("button", "Play")
        self.assertFalse(program.all("list item", within=laws))
        program.keys("Tab", "shift+Tab", "space")
        program.find("list item", within=laws)
        program.keys("Escape")

    def test_a_held_shortcut_acts_once_but_a_held_step_repeats(self) -> None:
        program = self.start()
        program.hold("Right")
        program.until(lambda: value_of(program.find("slider", "β")) > 0.105, "several steps")
        program.hold("ctrl+t")
        self.assertEqual(len(program.find("list", "Scenes")), 1)
        program.keys("ctrl+t", "ctrl+t")
        program.until(lambda: len(program.find("list", "Scenes")) == 3, "three scenes")
        program.hold("ctrl+shift+d")
        self.assertEqual(len(program.find("list", "Scenes")), 2)

        def is_all_undone() -> bool:
            program.hold("ctrl+z")
            return not has_state(program.find("button", "Reset β"), "sensitive")

        program.until(is_all_undone, "the first scene")

    def test_a_text_is_selected_whenever_the_focus_comes_from_another_field(self) -> None:
        program = self.start(str(LECTURE), "--scene=2")
        title, field = program.find("text", "Title of the scene"), program.point(program.find("text", "Exact value"))
        for _ in range(30):  # the fault needs both selections to fall in one millisecond
            xdotool("mousemove", *field, "click", 1, "key", "ctrl+a", "F2")
            program.settle()
            program.until(lambda: title.queryText().getNSelections() == 1, "the title to be selected")

    def test_a_number_typed_after_enter_or_undo_replaces_the_last(self) -> None:
        program = self.start()
        program.activate("win.map", "staircase")
        program.enter("β", "0.3")
        program.wait_for_value("β", 0.3)
        program.keys("ctrl+z")
        program.wait_for_value("β", 0.08)
        program.keys("0", "period", "2", "Return")
        program.wait_for_value("β", 0.2)
        program.click(program.find("list item", "Map"))
        program.tab_to("text", "Points along the first parameter")
        program.keys("5", "0", "Return", "6", "0", "Return")
        points = program.find("text", "Points along the first parameter")
        program.until(lambda: text_of(points) == "60", "the second number alone")

    def test_a_field_that_is_dimmed_under_the_cursor_gives_no_warning(self) -> None:
        scenes = "[Scene 1]\nlab=oscillator\n[Scene 2]\nlab=oscillator\nbeta=0\n[Scene 3]\ntitle=Words\n"
        (self.home / "talk.stiction").write_text(scenes)
        program = self.start("talk.stiction")
        for name in ("Fs/Fc", "β"):
            program.click(program.find("text", f"Exact value of {name}"))
            program.keys("1", "ctrl+Page_Down")
            program.steady_pixels(program.find("list", "Scenes"))  # the cursor has had time to blink
        program.find("image", "Words")
        self.assertEqual(program.errors(), "")

    def test_a_screen_reader_may_ask_for_a_window_that_has_just_closed(self) -> None:
        program = self.start()
        program.keys("ctrl+question")
        program.label_with("Play or pause")
        program.until(lambda: program.keys("Escape") or program.root.childCount == 1, "the shortcuts to close")
        with contextlib.suppress(RuntimeError):  # new versions of GTK refuse
            program.root.getChildAtIndex(1)
        program.find("button", "Play")
        self.assertEqual(program.errors(), "")


if __name__ == "__main__":
    unittest.main()
