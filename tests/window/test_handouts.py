"""Handouts, through Export Lecture and Print."""

import unittest

from driver import Program, WindowTest, cli, output_of

PRINTING = "gtk-print-backends=file\ngtk-dialogs-use-header=true\n"  # the second as on GNOME
LECTURE = """[Stiction]
format=2
title=Week 3
[Scene 1]
title=Your guess
notes=Secret
lab=oscillator
beta=0.08
predicting=true
[Scene 2]
title=More friction
lab=oscillator
beta=0.3
"""


class Handouts(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        (self.home / "week3.stiction").write_text(LECTURE)

    def test_the_pages_are_previewed_and_saved_as_the_command_line_sets_them(self) -> None:
        program = self.start("week3.stiction")
        program.open_export("ctrl+shift+e")
        program.label_with("210 × 297 mm")
        program.choose("Paper", 2)
        program.label_with("Page 1 of 3")
        program.click(program.find("label", "Solutions"))
        program.label_with("Page 1 of 4")
        preview = program.find("image", "Preview")
        title_page = program.steady_pixels(preview)
        program.find("button", "Next Page").queryAction().doAction(0)
        program.label_with("Page 2 of 4")
        program.until(lambda: program.pixels(preview) != title_page, "the second page")
        program.keys("alt+s")
        program.choose_file("Save Handout", self.home / "slides.pdf")
        program.label_with("Handout saved as “slides.pdf”")
        cli("handout", self.home / "week3.stiction", "--paper=slides", "--solutions", "-o", self.home / "same.pdf")
        self.assertEqual((self.home / "slides.pdf").read_bytes(), (self.home / "same.pdf").read_bytes())

        program.focus_window("Stiction$")
        program.open_export("ctrl+shift+e")
        program.label_with("Page 1 of 3")  # the paper is kept, and the solutions are not

    def test_a_scene_that_gives_an_answer_away_stays_marked_when_it_is_renamed(self) -> None:
        program = self.start("week3.stiction", "--scene=2")
        program.activate("win.spoiler")
        program.keys("F2")
        program.type("It stops dead")
        program.keys("Return", "ctrl+s")
        lecture = self.home / "week3.stiction"
        program.until(lambda: "title=It stops dead\nspoiler=true\n" in lecture.read_text(), "the saved mark")
        self.assertEqual(lecture.read_text().count("spoiler"), 1)

    def test_print_gives_the_worksheet(self) -> None:
        program = Program("week3.stiction", home=self.home, settings=PRINTING)
        self.addCleanup(program.quit)
        program.focus_window("Stiction$")
        program.keys("ctrl+shift+p")
        program.focus_window("^Print$")
        program.click(program.find(("label", "table cell"), "Print to File"))
        program.keys("alt+p")
        printed = self.home / "output.pdf"
        program.until(lambda: printed.exists() and b"%%EOF" in printed.read_bytes(), "the printed file")
        text = output_of("pdftotext", printed, "-")
        for words in ("Week 3", "Your guess", "Your prediction", "More friction"):
            self.assertIn(words, text)
        for words in ("Secret", "half-cycles"):
            self.assertNotIn(words, text)


if __name__ == "__main__":
    unittest.main()
