"""Choosing a map, steering by it, and stopping a slow one."""

import unittest

from driver import WindowTest, has_state, value_of

BETA, RATIO = "β", "Fs/Fc"


class Maps(WindowTest):
    def test_a_drag_moves_both_sliders_as_one_step_and_so_do_the_keys(self) -> None:
        program = self.start()
        program.pick("ctrl+m", "Swings and static grip")
        chart = program.find("image", "Map")
        beta, ratio = program.find("slider", BETA), program.find("slider", RATIO)
        program.steady_pixels(chart)
        program.drag(program.point(chart, 0.4, 0.6), program.point(chart, 0.85, 0.2))
        program.until(lambda: value_of(beta) > 0.4 and value_of(ratio) > 3.5, "both sliders to follow")
        program.label_with("ever moves")
        program.keys("ctrl+z")
        program.wait_for_value(BETA, 0.08)
        program.wait_for_value(RATIO, 1)
        program.tab_to("image", "Map")
        program.keys("Right", "Up")
        program.wait_for_value(BETA, 0.09)
        program.wait_for_value(RATIO, 1.05)
        program.keys("ctrl+m")
        program.tab_to("list item", "No map", "Up")
        program.keys("Return")
        program.until(lambda: not program.all("image", "Map"), "the map to close")
        program.find("image", "Energy")

    def test_a_custom_map_that_is_slow_can_be_stopped_and_continued(self) -> None:
        program = self.start("stickslip", "law=lugre")
        program.pick("ctrl+m", "Custom map")
        program.until(lambda: any(has_state(w, "focused") for w in program.all("button", "Result")), "the settings")
        program.tab_to("text", "Points along the first parameter")
        for button in program.all("button", "Stop the Map"):  # or the click below might stop this first map
            button.queryAction().doAction(0)
        program.until(lambda: not program.all("button", "Stop the Map"), "the first map to stop")
        program.type("9000")  # times 101: minutes of work
        program.keys("Return")
        program.click(program.find("button", "Stop the Map"))
        program.find("button", "Continue the Map").queryAction().doAction(0)
        program.find("button", "Stop the Map")
        program.activate("win.copy")  # which waits for the whole map, but must not keep the program from ending
        program.activate("win.map", "none")
        program.until(lambda: not program.all("button", "Stop the Map"), "the progress to go")


if __name__ == "__main__":
    unittest.main()
