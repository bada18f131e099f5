"""Choosing a workbook's sheet and a text's encoding."""

import time
import unittest
from pathlib import Path

from driver import WindowTest

WORKBOOK = Path(__file__).parent.parent / "table" / "workbooks" / "libreoffice.ods"


class Reading(WindowTest):
    def test_a_dropped_workbook_offers_its_sheets_even_after_one_with_no_table(self) -> None:
        program = self.start()
        program.drop(WORKBOOK, program.point(program.plots()))
        program.focus_window("Measurement$")
        program.label_with("5 rows")
        program.label_with('Cart "A" (m)')
        program.choose("Sheet", 0)
        program.label_with("has no rows of numbers")
        program.choose("Sheet", 2)
        program.label_with("7 rows")

    def test_an_encoding_mends_a_garbled_heading(self) -> None:
        path = self.home / "swing.csv"
        path.write_text("t;Угол\n0;1,5\n1;2,5\n", encoding="cp1251")
        program = self.start(str(path), focus=False)
        program.focus_window("Measurement$")
        program.label_with("Óãîë")
        program.tab_to("button", "Encoding")  # which scrolls to it
        time.sleep(0.5)
        program.choose("Encoding", 6)
        program.label_with("Угол")


if __name__ == "__main__":
    unittest.main()
