"""Runs the real program, with warnings fatal. It is read as by a screen reader, and worked with keys and pointer."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from screen import DESK, TIMEOUT, open_screen, until
from screen import output_of as output_of
from survey import Route, survey

APP_ID = "app.stiction.Stiction"
LOST_CLICK = 10.0  # s without an effect
Widget = Any  # an accessible of pyatspi, which has no types
Box = tuple[int, int, int, int]  # x, y, width, height

# GNOME's own font. All else keeps GTK's default, animations above all: without them, faults in toasts and panels hide.
GTK_SETTINGS = "[Settings]\ngtk-font-name=Cantarell 11\n"


def descendants(widget: Widget) -> Iterator[Widget]:
    for child in widget:
        if child is not None:
            yield child
            yield from descendants(child)


def follow(widget: Widget, route: Route) -> Widget:
    """GTK 4.8 lists the children of a stack without their pages, but hands out the pages."""
    for index, path in route:
        widget = widget.getChildAtIndex(index) if widget is not None else None
        if widget is not None and widget.path != path:
            widget = widget.getChildAtIndex(0)
        if widget is None or widget.path != path:
            return None
    return widget


def has_state(widget: Widget, name: str) -> bool:
    import pyatspi

    widget.clear_cache()
    return bool(widget.getState().contains(getattr(pyatspi, f"STATE_{name.upper()}")))


def is_mapped(widget: Widget) -> bool:
    """Old versions of GTK mark no widget as showing, but there a hidden one contains no point."""
    if has_state(widget, "showing"):
        return True
    if not widget.get_application().get_toolkit_version().startswith("4.8."):
        return False
    try:
        component = widget.queryComponent()
    except NotImplementedError:
        return False
    box = component.getExtents(1)
    return bool(box.width > 0 and component.contains(box.x + box.width // 2, box.y + box.height // 2, 1))


def value_of(widget: Widget) -> float:
    return float(widget.queryValue().currentValue)


def text_of(widget: Widget) -> str:
    text = widget.queryText()
    return str(text.getText(0, text.characterCount))


def xdotool(*words: object) -> str:
    return output_of("xdotool", *words)


def clipboard_png() -> bytes:
    """Empty if there is none. It does not ask for the list of formats, at which GTK 4.8 leaks."""
    command = ["xclip", "-selection", "clipboard", "-out", "-target", "image/png"]
    return subprocess.run(command, capture_output=True).stdout


def cli(*words: object) -> str:
    return output_of(os.environ["STN_CLI"], *words)


class Program:
    def __init__(
        self, *arguments: str, home: Path, env: dict[str, str] | None = None, settings: str = "", screen: str = DESK
    ) -> None:
        open_screen(screen)
        self.screen_width, self.screen_height = map(int, screen.split("x"))
        (home / ".config/gtk-4.0").mkdir(parents=True, exist_ok=True)
        (home / ".config/gtk-4.0/settings.ini").write_text(GTK_SETTINGS + settings)
        self.home = home
        self.log = tempfile.TemporaryFile("w+")
        self.env = {
            **os.environ,
            "HOME": str(home),
            "XDG_STATE_HOME": str(home / ".local/state"),
            "GSETTINGS_BACKEND": "keyfile",
            "GSK_RENDERER": "cairo",
            "GDK_BACKEND": "x11",
            "G_DEBUG": "fatal-warnings",
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "",
            **(env or {}),
        }
        self.process = subprocess.Popen([os.environ["STN_WINDOW"], *arguments], env=self.env, cwd=home, stderr=self.log)
        try:
            self._wait_for_picture()
        except BaseException:
            self.process.kill()  # or the next test would get a window of this one
            raise

    def _wait_for_picture(self) -> None:
        import pyatspi

        pyatspi.setTimeout(round(1000 * TIMEOUT), -1)  # by default it gives up on an answer after 0.8 s
        desktop = pyatspi.Registry.getDesktop(0)
        self.root = self.until(lambda: next(filter(self._is_ours, desktop), None), "the program")
        self.root.set_cache_mask(0)
        self.until(lambda: self.all("image", within=self.plots()), "the first picture")

    def _is_ours(self, application: Widget) -> bool:
        try:
            return bool(application and application.get_process_id() == self.process.pid)
        except RuntimeError:
            return False

    def plots(self) -> Widget:
        return self.find(("panel", "grouping"), "Plots")

    def pause(self) -> None:
        """If it plays, stops it at the start of the run."""
        if self.all("button", "Pause"):
            clock = self.find("slider", "Time")
            self.until(lambda: value_of(clock) > 0, "time to pass")
            clock.queryValue().currentValue = 0.0
            self.find("button", "Play")

    def errors(self) -> str:
        self.log.seek(0)
        return self.log.read()

    def until(self, probe: Any, what: str = "") -> Any:
        """The probe may stumble over widgets that have just gone."""

        def guarded() -> Any:
            assert self.process.poll() is None, f"the program ended with {self.process.returncode}: {self.errors()}"
            try:
                return probe()
            except (RuntimeError, LookupError, NotImplementedError):
                return None

        return until(guarded, what)

    def all(self, role: str | tuple[str, ...], name: str = "", within: Widget = None, words: str = "") -> list[Widget]:
        """The widgets on screen whose role ends, and whose name begins, like this."""
        from gi.repository import Atspi

        top = self.root if within is None else within
        found = []
        for node in survey(top.app.bus_name, top.path):
            if node.name.startswith(name) and words in node.name and Atspi.role_get_name(node.role).endswith(role):
                found.append(follow(top, node.route))
        return [widget for widget in found if widget is not None and is_mapped(widget)]

    def find(self, role: str | tuple[str, ...], name: str = "", within: Widget = None) -> Widget:
        return self.until(lambda: self.all(role, name, within), f"the {role} “{name}”")[0]

    def label_with(self, words: str) -> str:
        found = self.until(lambda: [w.name for w in self.all("label", words=words)], f"a label with “{words}”")
        return str(found[0])

    def wait_for_value(self, name: str, value: float) -> None:
        slider = self.find("slider", name)
        self.until(lambda: abs(value_of(slider) - value) <= 1e-9 * abs(value), f"{name} = {value}")

    def window_named(self, title: str) -> str:
        def search() -> list[str]:
            command = ["xdotool", "search", "--onlyvisible", "--name", title]
            return subprocess.run(command, capture_output=True, text=True).stdout.split()

        return str(self.until(search, f"the window “{title}”")[-1])

    def focus_window(self, title: str) -> None:
        xdotool("windowactivate", "--sync", self.window_named(title))

    def box(self, widget: Widget) -> Box:
        """On the screen, for a widget of the active window."""
        top = widget
        while top.parent.getRoleName() != "application":
            top = top.parent
        own, frame = widget.queryComponent().getExtents(1), top.queryComponent().getExtents(1)
        place = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
        border = 5 if int(place["WIDTH"]) < self.screen_width else 0
        left, top = int(place["X"]) + border - frame.x, int(place["Y"]) + border - frame.y
        return left + own.x, top + own.y, own.width, own.height

    def steady_box(self, widget: Widget) -> Box:
        """A new window is still being placed and laid out when it first answers."""
        seen = [self.box(widget)]

        def unchanged() -> bool:
            seen.append(self.box(widget))
            return seen[-1] == seen[-2]

        self.until(unchanged, "the widget to rest")
        return seen[-1]

    def point(self, widget: Widget, across: float = 0.5, down: float = 0.5) -> tuple[int, int]:
        x, y, width, height = self.steady_box(widget)
        return round(x + across * width), round(y + down * height)

    def click(self, widget: Widget, across: float = 0.5, down: float = 0.5) -> None:
        xdotool("mousemove", *self.point(widget, across, down), "sleep", 0.05, "click", 1)

    def double_click_until(self, probe: Callable[[], bool], what: str) -> None:
        """GTK times the two clicks by when it reads them, so on a busy machine they can count as single ones."""

        def has_worked() -> bool:
            xdotool("click", "--repeat", 2, "--delay", 60, 1, "sleep", 1)
            return probe()

        self.until(has_worked, what)

    def drag(self, start: tuple[int, int], end: tuple[int, int], release: bool = True) -> None:
        xdotool("mousemove", *start, "sleep", 0.1, "mousedown", 1, "sleep", 0.1)
        for step in range(1, 13):
            xdotool("mousemove", *(round(a + (b - a) * step / 12) for a, b in zip(start, end)), "sleep", 0.02)
        if release:
            xdotool("sleep", 0.1, "mouseup", 1)

    def drag_slider(self, name: str, start: float, end: float, release: bool = True) -> None:
        slider = self.find("slider", name)
        x, y, width, height = self.box(slider)
        inset = 10 if has_state(slider, "showing") else 0  # new versions of GTK count its padding
        first, last = ((round(x + inset + share * (width - 2 * inset)), y + height // 2) for share in (start, end))
        self.drag(first, last, release)

    def drag_past_both_ends(self, x: int, y: int) -> None:
        """From a point of a slider to the screen's right edge, and then to its left edge."""
        places = (x, (x + self.screen_width) // 2, self.screen_width - 1, x, x // 2, 0)
        moves = [word for place in places for word in ("mousemove", place, y, "sleep", 0.03)]
        xdotool("mousemove", x, y, "mousedown", 1, *moves, "mouseup", 1)

    def keys(self, *keys: str) -> None:
        xdotool("key", "--delay", 40, *keys)

    def hold(self, key: str, seconds: float = 1.2) -> None:
        """Long enough for some twenty repeats."""
        xdotool("keydown", key, "sleep", seconds, "keyup", key)

    def type(self, text: str) -> None:
        xdotool("type", "--delay", 25 if text.isascii() else 300, "--", text)

    def enter(self, name: str, text: str) -> None:
        field = self.find("text", f"Exact value of {name}")
        self.click(field)
        self.keys("ctrl+a")
        self.type(text)
        self.keys("Return")

    def tab_to(self, role: str, name: str, key: str = "Tab") -> None:
        widgets = self.until(lambda: self.all(role, name), f"the {role} “{name}”")
        for _ in range(80):
            if any(has_state(widget, "focused") for widget in widgets):
                return
            self.keys(key)
            self.settle()
        raise AssertionError(f"{key} does not reach the {role} “{name}”")

    def settle(self) -> None:
        """Returns once the program has dealt with the keys so far."""
        time.sleep(0.05)
        for _ in range(2):
            self.root[0].queryComponent().getExtents(1)

    def pick(self, key: str, entry: str) -> None:
        """From the chooser that the key opens."""
        self.keys(key)
        self.tab_to("list item", entry, "Down")
        self.keys("Return")

    def choose(self, name: str, row: int) -> None:
        """From a drop-down. A click on a window that has only just opened is sometimes lost, and is then repeated."""

        def is_open() -> bool:
            return bool(self.all("list item", within=self.find("combo box", name)))

        def click_opens() -> bool:
            self.click(self.find("combo box", name))
            deadline = time.monotonic() + LOST_CLICK
            self.until(lambda: time.monotonic() > deadline or is_open())
            return is_open()

        self.until(click_opens, "the list")
        time.sleep(0.3)
        self.keys("Home", *["Down"] * row, "Return")
        self.until(lambda: not is_open(), "the list to close")

    def answer(self, question: str, button: str) -> None:
        self.focus_window(question.replace("?", "."))
        dialog = self.until(lambda: [window for window in self.root if window.name.startswith(question)], question)[0]
        self.find("button", button, within=dialog).queryAction().doAction(0)

    def present(self) -> None:
        self.keys("F5")
        self.find("button", "Stop Presenting")
        self.until(lambda: self.box(self.plots())[2] >= self.screen_width, "the whole screen")

    def open_export(self, key: str) -> None:
        self.keys(key)
        self.focus_window("^Export")
        self.label_with(" mm")

    def drop(self, path: Path, place: tuple[int, int]) -> None:
        script = Path(__file__).with_name("drag_source.py")
        env = {name: value for name, value in self.env.items() if name != "GSETTINGS_SCHEMA_DIR"}
        with subprocess.Popen([sys.executable, "-B", script, path], env={**env, "G_DEBUG": ""}) as source:
            try:
                xdotool("windowmove", "--sync", self.window_named("^Files$"), 1780, 1100)
                self.focus_window("^Files$")
                self.drag((1830, 1140), place, release=False)
                xdotool("sleep", 1, "mousemove_relative", 3, 3, "sleep", 1, "mouseup", 1, "sleep", 2)
            finally:
                source.terminate()

    def settings(self) -> str:
        path = self.home / ".config/glib-2.0/settings/keyfile"
        return path.read_text() if path.exists() else ""

    def activate(self, action: str, target: str | None = None) -> None:
        path = "/" + APP_ID.replace(".", "/") + ("" if action.startswith("app.") else "/window/1")
        parameter = "[]" if target is None else f"[<'{target}'>]"
        output_of(
            "gdbus",
            "call",
            "--session",
            "-d",
            APP_ID,
            "-o",
            path,
            "-m",
            "org.gtk.Actions.Activate",
            action.split(".")[1],
            parameter,
            "{}",
        )

    def choose_file(self, title: str, path: Path) -> None:
        self.focus_window(title)
        time.sleep(1.0)  # the dialog drops what is typed while it reads its folder
        # Pasted, since GTK's completion of names trips over quick typing.
        quiet = subprocess.DEVNULL
        subprocess.run(["xclip", "-selection", "clipboard"], input=bytes(path), stdout=quiet, stderr=quiet, check=True)
        self.keys(*(() if title.startswith("Save") else ("ctrl+l",)), "ctrl+a", "ctrl+v")
        time.sleep(1.0)
        self.keys("Return")

    def resize(self, width: int, height: int) -> None:
        window = xdotool("getactivewindow").strip()
        xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, width + 10, height + 10)

    def screenshot(self, path: Path | str) -> None:
        output_of("import", "-window", xdotool("getactivewindow").strip(), path)

    def pixels(self, widget: Widget) -> str:
        """A digest of how it looks."""
        x, y, width, height = self.box(widget)
        return output_of("import", "-window", "root", "-crop", f"{width}x{height}+{x}+{y}", "-format", "%#", "info:")

    def centre_of_colour(self, widget: Widget, colour: str) -> tuple[int, int] | None:
        """Of the box around all its pixels of about that colour."""
        x, y, width, height = self.box(widget)
        crop = f"{width}x{height}+{x}+{y}"
        found = output_of("import", "-window", "root", "-crop", crop, "+repage", "-depth", 8, "txt:")
        wanted = bytes.fromhex(colour[1:])
        points = [
            (int(a), int(b))
            for a, b, seen in re.findall(r"(\d+),(\d+):.*#(\w{6})", found)
            if max(abs(c - d) for c, d in zip(bytes.fromhex(seen), wanted)) < 24
        ]
        if not points:
            return None
        across, down = zip(*points)
        return x + (min(across) + max(across)) // 2, y + (min(down) + max(down)) // 2

    def steady_pixels(self, widget: Widget) -> str:
        seen = [self.pixels(widget)]

        def unchanged() -> bool:
            time.sleep(0.5)
            seen.append(self.pixels(widget))
            return seen[-3:] == [seen[-1]] * 3

        self.until(unchanged, "the picture to rest")
        return seen[-1]

    def _discard_scene_edits(self) -> None:
        """A test may leave a scene's sliders moved, about which closing asks."""
        with contextlib.suppress(Exception):  # where nothing is asked, the program ends under these calls
            for dialog in [window for window in self.root if window.name.startswith("Save the Lecture?")]:
                if self.all("label", within=dialog, words="differs from the scene"):
                    self.find("button", "Discard", within=dialog).queryAction().doAction(0)

    def quit(self) -> None:
        """A sanitizer's report or a warning on the way out fails the test too."""
        if self.log.closed:
            return
        try:
            if self.process.poll() is None:
                with contextlib.suppress(subprocess.CalledProcessError):  # it may end before it answers
                    self.activate("app.quit")
                self._discard_scene_edits()
            assert self.process.wait(TIMEOUT) == 0, f"it ended with {self.process.returncode}: {self.errors()}"
        finally:
            self.process.kill()
            self.process.wait()
            self.log.close()


class WindowTest(unittest.TestCase):
    def setUp(self) -> None:
        warnings.simplefilter("ignore")  # pyatspi's own
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)

    def start(self, *arguments: str, playing: bool = False, focus: bool = True, screen: str = DESK) -> Program:
        program = Program(*arguments, home=self.home, screen=screen)
        self.addCleanup(program.quit)
        if not playing:
            program.pause()
        if focus:
            program.focus_window("Stiction$")
        return program
