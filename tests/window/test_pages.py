"""Interactive pages, through both export dialogs."""

import subprocess
import unittest

from driver import Program, WindowTest, cli

PAGE = 4  # its row among the formats of a figure; a lecture's have the handout before them
LECTURE = """[Stiction]
format=2
title=Week 3
[Scene 1]
title=Welcome
notes=kumquat
[Scene 2]
title=Your guess
caption=When does it stop?
notes=kumquat
lab=oscillator
beta=0.3
predicting=true
"""


class Pages(WindowTest):
    def start_lecture(self, *arguments: str) -> Program:
        try:
            cli("page", "oscillator", "-o", self.home / "same.html")
        except subprocess.CalledProcessError as refusal:
            if refusal.returncode != 1:
                raise
            self.skipTest("this build makes no pages")
        (self.home / "week3.stiction").write_text(LECTURE)
        return self.start("week3.stiction", *arguments)

    def save_page(self, program: Program, key: str, row: int) -> str:
        program.open_export(key)
        program.choose("Format", row)
        program.label_with("One web page")
        program.keys("alt+s")
        program.choose_file("Save Page", self.home / "saved.html")
        program.label_with("Page saved as “saved.html”")
        page = (self.home / "saved.html").read_text()
        self.assertNotIn("kumquat", page)
        return page

    def test_the_scene_on_screen_becomes_a_page_and_stays_a_question(self) -> None:
        page = self.save_page(self.start_lecture("--scene=2"), "ctrl+e", PAGE)
        for line, wanted in (("caption=When does it stop?", True), ("predicting=true", True), ("title=Welcome", False)):
            self.assertEqual(f"\n{line}\n" in page, wanted, line)
        self.assertEqual(cli("solve", self.home / "saved.html"), cli("solve", "oscillator", "beta=0.3"))

    def test_a_lecture_becomes_the_page_of_the_command_line_and_opens_again(self) -> None:
        program = self.start_lecture("--scene=2")
        page = self.save_page(program, "ctrl+shift+e", PAGE + 1)
        cli("page", self.home / "week3.stiction", "-o", self.home / "same.html")
        self.assertTrue(page == (self.home / "same.html").read_text())
        program.quit()
        self.start("saved.html", "--scene=2").label_with("When does it stop?")


if __name__ == "__main__":
    unittest.main()
