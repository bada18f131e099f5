"""Time, and what the pointer and the keys do in the plots."""

import math
import time
import unittest
from pathlib import Path

from driver import Program, WindowTest, value_of, xdotool

HALF_CYCLE = math.pi / math.sqrt(20 / 0.5)


def wake_ups(pid: int) -> int:
    lines = "".join(status.read_text() for status in Path(f"/proc/{pid}/task").glob("*/status")).splitlines()
    return sum(int(line.split()[1]) for line in lines if "ctxt_switches" in line)


class Plots(WindowTest):
    def test_jumps_land_on_the_turning_points_and_the_cursor_stays_under_a_change(self) -> None:
        program = self.start()
        program.keys("alt+Right", "alt+Right", "alt+Right", "alt+Left")
        program.wait_for_value("Time", 2 * HALF_CYCLE)
        program.keys("End")
        program.label_with("ever moves")
        program.wait_for_value("Time", 2 * HALF_CYCLE)

    def test_the_timeline_scrubs_both_ways_and_space_plays(self) -> None:
        program = self.start()
        clock, block = program.find("slider", "Time"), program.find("image", "Block")
        at_start = program.steady_pixels(block)
        program.drag_slider("Time", 0.02, 0.8)
        program.until(lambda: 3.8 < value_of(clock) < 4.2, "a later time")
        program.until(lambda: program.pixels(block) != at_start, "the block to move")
        program.drag_slider("Time", 0.8, 0.2)
        program.until(lambda: 0.8 < value_of(clock) < 1.2, "an earlier time")
        program.keys("space")
        program.until(lambda: value_of(clock) > 1.5, "time to pass")
        program.keys("alt+Down", "alt+Down")
        program.find("button", "Speed: 0.2×")

    def test_it_opens_paused_on_a_desktop_that_asks_for_less_motion(self) -> None:
        program = Program(home=self.home, settings="gtk-enable-animations=false\n")
        self.addCleanup(program.quit)
        program.find("button", "Play")
        self.assertEqual(value_of(program.find("slider", "Time")), 0)

    def test_paused_it_sleeps(self) -> None:
        program = self.start(playing=True)
        program.keys("Right", "space")
        program.find("button", "Play")

        def slept() -> bool:
            before = wake_ups(program.process.pid)
            time.sleep(1.5)
            return wake_ups(program.process.pid) == before

        program.until(slept, "a time without a single wake-up")

    def test_zoom_moves_the_time_axes_together_and_a_double_click_resets_it(self) -> None:
        program = self.start()
        position, velocity = program.find("image", "Position"), program.find("image", "Velocity")
        whole = program.steady_pixels(velocity)
        xdotool("mousemove", *program.point(position), "sleep", 0.1, "click", "--repeat", 4, 4)
        program.find("button", "Reset Zoom")
        zoomed = program.steady_pixels(velocity)
        self.assertNotEqual(zoomed, whole)
        program.drag(program.point(position, 0.4), program.point(position, 0.7))
        self.assertNotIn(program.steady_pixels(velocity), (whole, zoomed))
        program.double_click_until(lambda: program.pixels(velocity) == whole, "the whole run")

    def test_hovering_draws_a_reading_that_goes_with_the_pointer(self) -> None:
        program = self.start()
        position = program.find("image", "Position")
        xdotool("mousemove", 0, 0)
        bare = program.steady_pixels(position)
        xdotool("mousemove", *program.point(position, 0.3))
        here = program.steady_pixels(position)
        xdotool("mousemove", *program.point(position, 0.6))
        self.assertEqual(len({bare, here, program.steady_pixels(position)}), 3)

    def test_dragging_the_start_point_sets_the_start(self) -> None:
        program = self.start("oscillator", "x0=0", "mu=0.1")  # so the point is in the middle
        program.click(program.find("label", "Block and spring"))
        plane = program.find("image", "Phase plane")
        start = program.centre_of_colour(plane, "#0072b2")
        assert start
        program.drag(start, (start[0] + 60, start[1] - 60))
        x0, v0 = program.find("slider", "Starting position"), program.find("slider", "Starting velocity")
        program.until(lambda: value_of(x0) > 0 and value_of(v0) > 0, "a new start")
        program.keys("ctrl+z")
        program.until(lambda: value_of(x0) == 0 and value_of(v0) == 0, "the old start")

    def test_dragging_the_block_sets_the_start_and_the_run_plays_on(self) -> None:
        program = self.start("oscillator", "x0=0", "mu=0.1", playing=True)  # so it stays where it is found
        program.click(program.find("label", "Block and spring"))
        block = program.centre_of_colour(program.find("image", "Block and forces"), "#0072b2")
        assert block
        program.drag((block[0] + 15, block[1]), (block[0] + 95, block[1]), release=False)
        x0 = program.find("slider", "Starting position")
        program.until(lambda: value_of(x0) > 0, "a new start")
        program.find("button", "Play")
        xdotool("mouseup", 1)
        program.find("button", "Pause")
        program.keys("ctrl+z")
        program.until(lambda: value_of(x0) == 0, "the old start")

    def test_a_plot_is_reached_enlarged_and_zoomed_with_the_keys(self) -> None:
        program = self.start()
        program.tab_to("image", "Phase plane", "shift+Tab")
        self.assertIn("Velocity against position", program.find("image", "Phase plane").description)
        program.keys("Return")
        program.until(lambda: not program.all("image", "Position"), "one plot")
        program.keys("plus")
        program.find("button", "Reset Zoom")
        program.keys("0", "Escape")
        program.find("image", "Position")
        self.assertFalse(program.all("button", "Reset Zoom"))


if __name__ == "__main__":
    unittest.main()
