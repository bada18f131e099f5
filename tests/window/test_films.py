"""Films, through the export dialog."""

import unittest

from driver import Program, WindowTest, cli, has_state, output_of

MP4 = 5  # its row among the formats


def type_into(program: Program, name: str, text: str) -> None:
    program.click(program.find("text", name, within=program.root[-1]))
    program.keys("ctrl+a")
    program.type(text)


class Films(WindowTest):
    def open_film(self, program: Program) -> None:
        program.open_export("ctrl+e")
        program.keys("Tab")
        program.choose("Format", MP4)
        program.label_with("1920 × 1080 px · 5 s · 150 frames")

    def test_the_preview_plays_and_the_film_is_that_of_the_command_line(self) -> None:
        program = self.start("oscillator", "beta=0.05")
        self.open_film(program)
        preview = program.find("image", "Preview")
        first = program.pixels(preview)
        program.until(lambda: program.pixels(preview) != first, "the preview to move")
        program.choose("Size", 4)
        type_into(program, "To", "soon")
        program.label_with("“soon”")
        self.assertFalse(has_state(program.find("button", "Save"), "sensitive"))
        type_into(program, "To", "0,5")
        program.label_with("640 × 360 px · 0.5 s · 15 frames")
        program.keys("Return")
        program.choose_file("Save Film", self.home / "swing.mp4")
        program.label_with("Film saved as “swing.mp4”")
        cli("video", "oscillator", "beta=0.05", "--to=0.5", "--size=640px", "-o", self.home / "same.mp4")
        self.assertEqual((self.home / "swing.mp4").read_bytes(), (self.home / "same.mp4").read_bytes())

        program.focus_window("Stiction$")
        program.keys("ctrl+e")
        program.focus_window("^Export Film")  # as it was left
        program.choose("Size", 4)
        program.choose("What moves", 1)
        type_into(program, "Length", "0.2")
        program.label_with("6 frames")
        program.keys("Return")
        program.choose_file("Save Film", self.home / "slider.gif")
        program.label_with("Film saved as “slider.gif”")
        self.assertEqual(output_of("identify", "-format", "%m ", self.home / "slider.gif").split(), ["GIF"] * 6)

    def test_cancel_leaves_the_old_film(self) -> None:
        folder = self.home / "films"
        folder.mkdir()
        program = self.start("oscillator")
        self.open_film(program)
        type_into(program, "Speed", "0.001")
        program.label_with("limit of 600 s")
        type_into(program, "Speed", "0.01")
        program.label_with("500 s")
        program.keys("Return")
        program.choose_file("Save Film", folder / "old.mp4")
        bar = program.find("progress bar", "Progress of the film")
        program.until(lambda: bar.queryValue().currentValue > 0, "the first frames")
        (folder / "old.mp4").write_text("old")
        program.find("button", "Cancel").queryAction().doAction(0)
        program.until(lambda: not program.all("progress bar", "Progress of the film"), "the dialog to close")
        self.assertEqual(output_of("ps", "-o", "comm=", "--ppid", program.process.pid, "-p", program.process.pid).split(),
                         ["stiction"])
        self.assertEqual([(path.name, path.read_text()) for path in folder.iterdir()], [("old.mp4", "old")])


if __name__ == "__main__":
    unittest.main()
