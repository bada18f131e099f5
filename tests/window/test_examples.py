"""Every example lecture, given with a clicker on an old projector."""

import unittest
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from driver import Box, Program, Widget, WindowTest, cli, has_state, output_of, value_of
from screen import PROJECTORS

LECTURES = Path(__file__).resolve().parents[2] / "data" / "lectures"


def extents(widget: Widget) -> Box:
    """Within the window, which fills the screen. This is much quicker than Program.box."""
    box = widget.queryComponent().getExtents(1)
    return box.x, box.y, box.width, box.height


def click_through_examples(program: Program, playing: bool) -> Iterator[tuple[str, list[Widget]]]:
    """The name and the sliders of each scene, once it is laid out and revealed."""
    program.present()
    bar, predict = program.find(("panel", "grouping"), "Sliders"), program.find("button", "Predict")
    place = None
    for lab in (line.split()[0] for line in cli("labs").splitlines()):
        program.activate("win.open-example", lab)
        place = place or program.find("label", "1 / ")
        program.until(lambda: place.name.startswith("1 / "), f"the example of {lab}")
        sections = (LECTURES / f"{lab}.stiction").read_text("utf-8").split("\n[Scene ")
        count = len(sections) - 1
        for number in range(1, count + 1):
            program.until(lambda: place.name == f"{number} / {count}", f"scene {number} of {lab}")
            if "\nlab=" not in sections[number]:  # a slide of text
                program.keys("Right")
                continue
            if predict.name == "Reveal":
                program.keys("Right", *([] if playing else ["space"]))  # an answer starts to play
                program.until(lambda: predict.name == "Predict", "the answer")
            controls = program.until(lambda: program.all(("slider", "combo box"), within=bar), "the controls")
            yield f"{lab} {number}", [control for control in controls if control.getRoleName() == "slider"]
            program.keys("Right")
    program.keys("Left", "Left", "Escape")
    program.find("button", "Lab:")  # the header is back
    program.find("button", "Export")


class Examples(WindowTest):
    def assert_on_screen(self, program: Program, widgets: list[Widget], scene: str) -> None:
        for widget in widgets:
            x, y, width, height = extents(widget)
            inside = 0 <= x <= program.screen_width - width and 0 <= y <= program.screen_height - height
            self.assertTrue(inside, f"“{widget.name}” is at {x, y, width, height} in {scene}")

    def test_every_slider_is_dragged_past_both_ends_and_figures_are_exported(self) -> None:
        program = self.start(screen=PROJECTORS[0])
        timeline = [program.find("button", "Play"), program.find("button", "Speed")]
        dragged = []
        for scene, sliders in click_through_examples(program, playing=True):
            self.assert_on_screen(program, timeline + sliders, scene)
            for slider in sliders:
                if has_state(slider, "sensitive"):
                    before, (x, y, width, height) = value_of(slider), extents(slider)
                    program.drag_past_both_ends(x + width // 2, y + height // 2)
                    program.settle()
                    dragged.append(value_of(slider) != before)
        self.assertGreater(sum(dragged), len(dragged) / 2)  # the rest began at their left end, or refused it
        for name in ("figure.png", "figure.svg"):
            program.focus_window("Stiction$")
            program.open_export("ctrl+e")
            program.keys("alt+s")
            program.choose_file("Save Figure", self.home / name)
            program.until(lambda: (self.home / name).exists(), name)
        self.assertEqual(output_of("identify", "-format", "%m", self.home / "figure.png"), "PNG")
        self.assertTrue(ElementTree.parse(self.home / "figure.svg").getroot().tag.endswith("svg"))
        self.assertEqual(program.errors(), "")

    def test_the_timeline_is_on_other_projectors_too(self) -> None:
        for screen in PROJECTORS[1:]:
            program = self.start(screen=screen)
            timeline = [program.find("button", "Play"), program.find("button", "Speed")]
            for scene, sliders in click_through_examples(program, playing=False):
                self.assert_on_screen(program, timeline + sliders, f"{scene} at {screen}")
            program.quit()

    def test_the_timeline_stays_on_screen_under_any_number_of_sliders(self) -> None:
        parameters = cli("describe", "oscillator").split("\nParameters\n")[1].split("\n\n")[0].splitlines()
        names = [line.split()[0] for line in parameters if line[2] != " "]
        scenes = [f"[Scene {n}]\nlab=oscillator\nsliders={','.join(names[:n])}\n" for n in range(1, len(names) + 1)]
        (self.home / "many.stiction").write_text("[Stiction]\nformat=1\n" + "".join(scenes))
        program = self.start("many.stiction", screen=PROJECTORS[0])
        timeline = [program.find("button", "Play"), program.find("button", "Speed")]
        program.present()
        bar = program.find(("panel", "grouping"), "Sliders")
        for number in range(1, len(names) + 1):
            program.find("slider", within=bar)
            self.assert_on_screen(program, timeline, f"scene {number}")
            program.keys("Page_Down")
            program.settle()
        program.find("label", f"{len(names)} / {len(names)}")


if __name__ == "__main__":
    unittest.main()
