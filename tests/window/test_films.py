"""Films, through the export dialog."""

import unittest

from driver import Program, WindowTest, cli, has_state

MP4 = 5  # its row among the formats


def type_into(program: Program, name: str, text: str) -> None:
    program.click(program.find("text", name, within=program.root[-1]))
    program.keys("ctrl+a")
    program.type(text)


class Films(WindowTest):
    def test_one_film_is_previewed_and_saved_and_another_is_cancelled(self) -> None:
        program = self.start("oscillator", "beta=0.05")
        program.open_export("ctrl+e")
        program.choose("Format", MP4)
        program.label_with("1920 × 1080 px · 5 s · 150 frames")
        preview = program.find("image", "Preview")
        first = program.pixels(preview)
        program.until(lambda: program.pixels(preview) != first, "the preview to move")
        program.choose("Size", 4)
        type_into(program, "To", "soon")
        program.label_with("To must be a number (in s), not “soon”")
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
        program.choose("What moves", 1)
        type_into(program, "From", "-1")
        program.label_with("β must be from 0")
        type_into(program, "From", "0")
        type_into(program, "Length", "601")
        program.label_with("limit of 600 s")
        type_into(program, "Length", "500")
        program.label_with("15000 frames")
        folder = self.home / "films"
        folder.mkdir()
        program.keys("Return")
        program.choose_file("Save Film", folder / "old.mp4")
        bar = program.find("progress bar", "Progress of the film")
        program.until(lambda: bar.queryValue().currentValue > 0, "the first frames")
        (folder / "old.mp4").write_text("old")
        program.find("button", "Cancel").queryAction().doAction(0)
        program.until(lambda: not program.all("progress bar", "Progress of the film"), "the dialog to close")
        self.assertEqual([(path.name, path.read_text()) for path in folder.iterdir()], [("old.mp4", "old")])


if __name__ == "__main__":
    unittest.main()
