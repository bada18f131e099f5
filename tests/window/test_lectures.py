"""Pins, predictions, and a lecture from its first scene to its handout."""

import os
import signal
import time
import unittest
from unittest import mock

from driver import Program, WindowTest, cli, output_of, xdotool
from inhibit_service import inhibit_service

TYPED = """[Stiction]
format=1

[Scene 1]
title=First <&>
lab=oscillator
beta=0,3

[Scene 2]
title=Second
lab=oscillator
"""


def scenes(program: Program) -> list[str]:
    return [row.name for row in program.find("list", "Scenes")]


class Lectures(WindowTest):
    def expect_scenes(self, program: Program, *titles: str) -> None:
        numbered = [f"{number}. {title}" for number, title in enumerate(titles, 1)]
        program.until(lambda: scenes(program) == numbered, f"the scenes {numbered}")

    def test_five_scenes_are_prepared_presented_and_exported_with_the_keys_alone(self) -> None:
        program = self.start()
        xdotool("mousemove", 0, 0)
        steps = (
            ("Six", ()),
            ("Three", ("ctrl+p", "Page_Up")),
            ("Guess", ("Page_Up", "ctrl+g")),
            ("None", ("ctrl+g", "ctrl+alt+p", "End")),
            ("Free/ever", ("Home",)),
        )
        for title, keys in steps:
            program.keys("F6", *keys, "ctrl+t", "F2")
            program.type(title)
            program.keys("Tab")
            program.type(f"Say why: {title}")
        self.expect_scenes(program, *(title for title, _ in steps))
        program.keys("ctrl+s")
        program.choose_file("Save Lecture", self.home / "walk.stiction")
        program.focus_window("^walk – Stiction$")
        self.assertIn("half_cycles=3", cli("solve", self.home / "walk.stiction", "--scene=2"))
        self.assertIn("Say why: Guess", (self.home / "walk.stiction").read_text())

        program.keys("F5")
        program.find("label", "5 / 5")
        program.keys(*["Page_Up"] * 4)
        program.label_with("6 half-cycles")
        program.keys("Tab", "Right", "Page_Down")  # what is done on the way is not kept
        program.label_with("3 half-cycles")
        program.keys("Page_Down")
        program.label_with("What will happen?")
        program.keys("Page_Down")
        program.label_with("2 half-cycles")
        program.find("label", "3 / 5")
        program.keys("Page_Down")
        program.wait_for_value("β", 1.2)
        program.keys("Escape")
        program.find("button", "Present")

        (self.home / "handout").mkdir()
        program.open_export("ctrl+shift+e")
        program.tab_to("button", "Format")
        program.keys("space")
        program.find("list item", within=program.find("combo box", "Format"))
        program.keys("Down", "Return")
        program.label_with(" px")
        program.keys("alt+s")
        program.choose_file("Choose a Folder", self.home / "handout")
        program.label_with("5 figures saved")
        figures = sorted((self.home / "handout").iterdir())
        betas = [round(float(cli("solve", figure).split()[0].split("=")[1]), 9) for figure in figures]
        self.assertEqual(betas, [0.08, 0.18, 0.28, 1.2, 0])

    def test_scenes_are_duplicated_moved_updated_and_deleted_with_undo(self) -> None:
        (self.home / "typed.stiction").write_text(TYPED)
        program = self.start("typed.stiction")
        program.wait_for_value("β", 0.3)
        program.keys("ctrl+d", "F2", "C", "o", "p", "y", "Return", "ctrl+shift+Page_Down")
        self.expect_scenes(program, "First <&>", "Second", "Copy")
        program.keys("Up")
        program.wait_for_value("β", 0.08)
        program.keys("Down", "Delete")
        self.expect_scenes(program, "First <&>", "Second")
        program.keys(*["ctrl+z"] * 4)
        self.expect_scenes(program, "First <&>", "Copy", "Second")
        program.keys("ctrl+z", "ctrl+z")
        self.expect_scenes(program, "First <&>", "Second")
        program.focus_window("^typed – Stiction$")

        rows = list(program.find("list", "Scenes"))
        program.drag(program.point(rows[0]), program.point(rows[1]))
        self.expect_scenes(program, "Second", "First <&>")
        program.enter("β", "0.5")
        program.click(program.find("button", "Update Scene"))
        program.keys("ctrl+s")
        program.label_with("Lecture saved")
        self.assertIn("beta=0.5", cli("solve", self.home / "typed.stiction", "--scene=2"))

    def test_closing_asks_first_and_a_crash_loses_nothing(self) -> None:
        program = self.start("oscillator", "beta=0.65")
        program.keys("ctrl+t", "ctrl+w")
        program.answer("Save the Lecture?", "Cancel")
        program.until(lambda: list(self.home.glob(".local/state/stiction/unsaved/*.stiction")), "the copy")
        program.process.send_signal(signal.SIGKILL)
        program.process.wait()
        program.log.close()

        program = self.start(focus=False)
        program.answer("Restore the Unsaved Lecture?", "Restore")
        self.expect_scenes(program, "One swing")
        program.wait_for_value("β", 0.65)
        program.activate("app.quit")
        program.answer("Save the Lecture?", "Discard")
        self.assertEqual(program.process.wait(60), 0)
        self.assertEqual(list(self.home.glob(".local/state/stiction/unsaved/*")), [])

    def test_a_damaged_lecture_gets_its_line_and_a_figure_brings_its_scene(self) -> None:
        damaged = TYPED.replace("0,3", "much")
        (self.home / "damaged.stiction").write_text(damaged)
        cli("figure", "oscillator", "beta=1/3", "--plots=phase", "-o", self.home / "figure.png")
        program = self.start()
        program.keys("ctrl+o")
        program.choose_file("Open Lecture", self.home / "damaged.stiction")
        self.assertIn("7", program.label_with("much"))
        program.answer("The File Could Not Be Opened", "Close")
        program.focus_window("^Stiction$")
        program.keys("ctrl+o")
        program.choose_file("Open Lecture", self.home / "figure.png")
        program.wait_for_value("β", 1 / 3)
        program.until(lambda: not program.all("image", "Position"), "the figure's own plots")
        self.assertEqual((self.home / "damaged.stiction").read_text(), damaged)
        self.assertIn("figure.png", program.settings())

    def test_a_file_that_changed_meanwhile_is_not_replaced_unasked(self) -> None:
        path = self.home / "typed.stiction"
        path.write_text(TYPED)
        program = self.start(str(path), "--scene=2")
        time.sleep(0.05)
        path.write_text(TYPED + "beta=0.7\n")
        program.keys("ctrl+d", "ctrl+s")
        program.answer("Replace the File?", "Cancel")
        self.assertEqual(path.read_text(), TYPED + "beta=0.7\n")
        program.focus_window("Stiction$")
        program.keys("ctrl+z")

    def test_a_long_lecture_shows_the_thumbnail_of_a_late_scene(self) -> None:
        (self.home / "long.stiction").write_text("".join(f"[Scene {n}]\nlab=oscillator\n" for n in range(1, 61)))
        program = self.start("long.stiction", "--scene=58")
        row = list(program.find("list", "Scenes"))[57]
        program.until(lambda: program.box(row)[1] < program.screen_height - 100, "the list to scroll")
        x, y, width, height = program.box(row)
        crop = ("-window", "root", "-crop", f"{width // 2}x{height}+{x}+{y}", "-format", "%k", "info:")
        program.until(lambda: int(output_of("import", *crop)) > 200, "the colours of a drawn curve")

    def test_a_dropped_figure_opens(self) -> None:
        cli("figure", "oscillator", "beta=0.25", "-o", self.home / "figure.svg")
        program = self.start()
        program.drop(self.home / "figure.svg", program.point(program.find("image", "Position")))
        program.wait_for_value("β", 0.25)

    def test_a_sketch_is_drawn_on_bare_axes_and_stays_over_the_motion(self) -> None:
        program = self.start()
        position = program.find("image", "Position")
        program.keys("ctrl+g")
        program.label_with("What will happen?")
        program.until(lambda: not program.centre_of_colour(position, "#0072b2"), "the curve to go")
        program.drag(program.point(position, 0.3, 0.3), program.point(position, 0.9, 0.7))
        program.find("button", "Clear the Sketch")
        self.assertFalse(program.all("button", "Reset Zoom"))
        program.click(program.find("button", "Reveal"))
        program.until(lambda: program.centre_of_colour(position, "#0072b2"), "the curve")
        program.pause()
        sketched = program.steady_pixels(position)
        program.keys("ctrl+shift+g")
        program.until(lambda: program.pixels(position) != sketched, "the sketch to go")

    def test_every_lab_has_an_example_lecture(self) -> None:
        program = self.start()
        seen = [[""]]
        for line in cli("labs").splitlines():
            program.activate("win.open-example", line.split()[0])
            seen.append(program.until(lambda: (now := scenes(program)) != seen[-1] and now, f"the example of {line}"))
            self.assertGreaterEqual(len(seen[-1]), 6)

    def test_a_question_is_exported_with_or_without_its_answer(self) -> None:
        program = self.start()
        program.keys("ctrl+g")
        program.open_export("ctrl+e")
        preview = program.find("image", "Preview")
        blank = program.steady_pixels(preview)
        program.tab_to("", "Reveal what")  # versions of GTK differ on a switch's role
        program.keys("space")
        program.until(lambda: program.pixels(preview) != blank, "the curves")

    def test_the_screen_is_kept_awake_while_presenting(self) -> None:
        with inhibit_service(self.home / "calls") as calls, mock.patch.dict(os.environ, GDK_DEBUG="portals"):
            program = self.start()
            program.keys("F5")
            program.until(lambda: calls() == ["Inhibit 8"], "idling to be inhibited")
            program.keys("Escape")
            program.until(lambda: calls() == ["Inhibit 8", "Uninhibit"], "the end of that")
            program.quit()

    def test_a_title_narrower_than_an_ellipsis_gives_no_warning(self) -> None:
        (self.home / "short.stiction").write_text(TYPED.replace("Second", "i"))
        program = self.start("short.stiction")
        self.expect_scenes(program, "First <&>", "i")
        program.resize(700, 500)
        program.steady_pixels(program.find("list", "Scenes"))

    def test_a_title_that_wraps_gives_no_warning_at_any_letter(self) -> None:
        program = self.start()
        program.keys("ctrl+shift+t")
        program.find("text", "Title of the scene")
        for letter in "Friction costs $5 and $6, a very long title that has to wrap on the page":
            program.type(letter)
            program.settle()
        program.label_with("wrap on the page")
        program.keys("ctrl+q")
        program.answer("Save the Lecture?", "Discard")

    def test_a_scene_that_is_added_after_a_slide_can_be_predicted(self) -> None:
        (self.home / "slide.stiction").write_text("[Scene 1]\nlab=oscillator\n[Scene 2]\ntitle=Words\n")
        program = self.start("slide.stiction")
        program.keys("ctrl+Page_Down")
        program.find("image", "Words")
        program.keys("ctrl+t", "ctrl+g")
        program.label_with("What will happen?")
        program.keys("ctrl+q")
        program.answer("Save the Lecture?", "Discard")

    def test_the_lecturer_is_told_of_a_caption_that_is_too_long(self) -> None:
        lines = "\\n".join("abcdefghijk")
        (self.home / "long.stiction").write_text(f"[Scene 1]\nlab=top\ncaption={lines}\n[Scene 2]\ncaption={lines}\n")
        program = self.start("long.stiction")
        program.label_with("too long to be shown whole")
        program.keys("ctrl+Page_Down")  # a slide shows any text whole
        program.until(lambda: not program.all("label", words="too long"), "the warning to go")

    def test_there_is_room_for_six_pins(self) -> None:
        program = self.start()
        program.keys("ctrl+p", "ctrl+p")
        program.label_with("pinned already")
        program.keys(*["Right", "ctrl+p"] * 6)
        program.label_with("room for 6 pins")


if __name__ == "__main__":
    unittest.main()
