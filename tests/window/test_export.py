"""Figures, through the dialog and the clipboard."""

import unittest
from xml.etree import ElementTree

from driver import WindowTest, cli, clipboard_png, has_state, output_of


class Export(WindowTest):
    def test_the_spiral_85_mm_wide_is_the_figure_that_the_command_line_draws(self) -> None:
        program = self.start("oscillator", "beta=0.05")
        program.open_export("ctrl+e")
        program.choose("Format", 1)
        program.choose("Size", 0)
        for plot in ("Block", "Position", "Velocity", "Energy"):
            program.click(program.find("check box", plot))
        program.label_with("85 × ")
        program.keys("alt+s")
        program.choose_file("Save Figure", self.home / "my spiral.svg")
        program.label_with("saved as “my spiral.svg”")
        self.assertEqual(ElementTree.parse(self.home / "my spiral.svg").getroot().get("width"), "85mm")
        cli("figure", "oscillator", "beta=0.05", "--plots=phase", "--size=column", "-o", self.home / "same.svg")
        self.assertEqual((self.home / "my spiral.svg").read_bytes(), (self.home / "same.svg").read_bytes())

        program.quit()
        program = self.start()
        program.open_export("ctrl+e")
        self.assertNotIn("px", program.label_with("85 × "))  # SVG, as it was left

    def test_a_png_has_its_dpi_and_exactly_the_chosen_name(self) -> None:
        program = self.start()
        program.open_export("ctrl+e")
        program.keys("Return")
        program.choose_file("Save Figure", self.home / "no extension")
        program.label_with("saved as")
        self.assertEqual([path.name for path in self.home.glob("no*")], ["no extension"])
        facts = output_of("identify", "-units", "PixelsPerInch", "-format", "%m %w %x", self.home / "no extension")
        kind, width, dpi = facts.split()[:3]
        self.assertEqual((kind, int(width), round(float(dpi))), ("PNG", round(170 / 25.4 * 300), 300))

    def test_a_size_too_small_is_explained_and_cannot_be_saved(self) -> None:
        program = self.start()
        program.open_export("ctrl+e")
        program.click(program.find("spin button", "Width"), 0.2)
        program.keys("ctrl+a", "1", "2", "Tab")
        program.label_with("too small")
        self.assertFalse(has_state(program.find("button", "Save"), "sensitive"))

    def test_a_name_of_another_kind_of_file_is_refused(self) -> None:
        program = self.start()
        program.open_export("ctrl+e")
        program.keys("Return")
        program.choose_file("Save Figure", self.home / "figure.jpg")
        program.label_with("was not saved. The name “figure.jpg” must end")
        self.assertFalse((self.home / "figure.jpg").exists())

    def test_copy_puts_a_png_on_the_clipboard(self) -> None:
        program = self.start()
        program.keys("ctrl+shift+c")
        program.label_with("Figure copied")
        (self.home / "pasted.png").write_bytes(clipboard_png())
        self.assertEqual(output_of("identify", "-format", "%m %w", self.home / "pasted.png"), "PNG 2008")


if __name__ == "__main__":
    unittest.main()
