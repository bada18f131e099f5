"""The camera and the cue diagram under a real pointer."""

import unittest

from driver import WindowTest, value_of, xdotool


class RigidBodies(WindowTest):
    def test_a_drag_turns_the_view_the_wheel_zooms_and_a_double_click_resets(self) -> None:
        program = self.start("top")
        body, globe = program.find("image", "Top and forces"), program.find("image", "Axis on the unit sphere")
        usual = program.steady_pixels(globe)
        program.drag(program.point(body, 0.3, 0.4), program.point(body, 0.6, 0.6))
        program.find("button", "Reset Zoom")
        turned = program.steady_pixels(globe)
        self.assertNotEqual(turned, usual)
        xdotool("click", "--repeat", 2, 4)
        program.until(lambda: program.pixels(globe) != turned, "the view to zoom")
        program.steady_pixels(globe)
        program.double_click_until(lambda: not program.all("button", "Reset Zoom"), "the first view")

    def test_a_switch_makes_the_camera_follow_the_body(self) -> None:
        program = self.start("disc")
        body = program.find("image", "Disc and forces")
        table = program.steady_pixels(body)
        program.tab_to("", "Camera follows")  # versions of GTK differ on a switch's role
        program.keys("space")
        program.until(lambda: program.pixels(body) != table, "the other camera")

    def test_the_cue_sets_the_spin(self) -> None:
        program = self.start("sphere")
        cue, spin = program.find("image", "Cue diagram"), program.find("slider", "Topspin")
        x, y = program.point(cue, 0.57, 0.6)
        program.drag((x, y), (x, y + 200))
        program.until(lambda: value_of(spin) < -100, "backspin")


if __name__ == "__main__":
    unittest.main()
