"""One walk through every thread of the window, and out in mid-work. This is what the sanitizers watch.

It keeps away from GTK's file chooser and from pasting, which leak by themselves."""

import os
import unittest
from pathlib import Path

from driver import WindowTest, cli, clipboard_png, has_state, xdotool

# The quick way of recording stacks stops at g_malloc, so that no leak of GLib's own could be told from ours.
os.environ["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "") + ":fast_unwind_on_malloc=0:malloc_context_size=8"


class Workout(WindowTest):
    def test_every_thread_works_and_stops(self) -> None:
        program = self.start(playing=True)
        program.drag_slider("β", 0.07, 0.6)
        program.label_with("1 half-cycle")
        program.keys("space", "ctrl+p", "ctrl+z", "ctrl+z", "ctrl+t", "ctrl+g", "ctrl+g", "ctrl+shift+l", "Right")
        program.keys("ctrl+shift+l", "space", "F5")
        program.find("button", "Stop Presenting")
        program.keys("F5", "ctrl+z", "ctrl+z")
        program.focus_window("^Stiction$")

        program.open_export("ctrl+e")
        program.keys("alt+o")
        program.until(lambda: clipboard_png().startswith(b"\x89PNG"), "the figure")  # its toast may be over by then
        program.focus_window("Stiction$")
        for line in cli("labs").splitlines():
            program.activate("win.open-example", line.split()[0])
            program.activate("win.next-scene")
            xdotool("mousemove", *program.point(program.plots()), "click", 4)

        program.activate(
            "win.open-recent", (Path(__file__).resolve().parents[2] / "data/measurements/decay.csv").as_uri()
        )
        lab = program.find("button", "Show in Lab")
        program.until(lambda: has_state(lab, "sensitive"), "the fit")
        lab.queryAction().doAction(0)
        program.find("button", "Remove the Measured Data")

        program.activate("win.lab", "stickslip")
        program.activate("win.preset", "belt")
        program.wait_for_value("Belt speed", 0.1)
        if program.all("button", "Reveal"):  # as the lab's example left it
            program.activate("win.predict")
        program.label_with("a slip every")
        program.activate("win.map", "stick-slip")
        program.activate("win.copy")
        program.activate("win.lab", "contact")
        program.quit()


if __name__ == "__main__":
    unittest.main()
