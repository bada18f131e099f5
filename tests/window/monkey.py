"""Works the real window at random, and closes it in mid-work, round after round. Any warning or crash ends it.

    monkey.py SECONDS [SEED]
"""

import contextlib
import random
import shutil
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path

from driver import Program, cli, xdotool
from screen import DESK, PROJECTORS, until

STEPS_A_ROUND = 80
QUESTION_SECONDS = 8  # for the question about unsaved work to appear; an Escape sent sooner would cancel it
EXAMPLES = Path(__file__).resolve().parents[2] / "data" / "measurements"
KEYS = """space ctrl+z ctrl+z ctrl+shift+z ctrl+p ctrl+alt+p ctrl+g ctrl+shift+g ctrl+shift+l ctrl+t ctrl+u ctrl+d F5 F6
    F9 shift+F9 ctrl+0 ctrl+shift+c ctrl+l ctrl+m ctrl+r ctrl+v alt+Left alt+Right alt+Up alt+Down alt+comma alt+period
    alt+Return Tab Tab shift+Tab Left Right Up Down Page_Up Page_Down
    Home End Return Escape plus minus Delete b period""".split()
TYPED = ["0", "1", "-1", "1/3", "0,25", "1e-9", "1e9", "1e999", "nan", "<b>&$x", "7", "360", ""]
# These reach beyond the program, to files or a browser, so no random key or click may go to them.
FOREIGN = ("Save Figure", "Save Lecture", "Open ", "Choose ", "About")

GTKS_OWN_WARNING = "Broken accounting of active state"  # in any program, after some presses around a popover


class Monkey:
    def __init__(self, dice: random.Random, home: Path) -> None:
        self.dice = dice
        self.labs = [line.split()[0] for line in cli("labs").splitlines()]
        self.history: list[str] = []
        shutil.copytree(EXAMPLES, home / "tables")
        self.program = Program(dice.choice(self.labs), home=home, screen=dice.choice((DESK, *PROJECTORS)))
        self.program.focus_window("Stiction$")
        xdotool("set_num_desktops", 1)  # or the wheel, over the bare screen, would leave the window behind

    def ask(self, *words: str) -> str:
        return subprocess.run(["xdotool", "getactivewindow", *words], capture_output=True, text=True).stdout.strip()

    def spot(self, sidebar: bool = False) -> tuple[int, int]:
        place = dict(line.split("=") for line in self.ask("getwindowgeometry", "--shell").split())
        x, y, width, height = (int(place.get(key, 500)) for key in ("X", "Y", "WIDTH", "HEIGHT"))
        across = self.dice.uniform(30, min(300, width) if sidebar else width - 60)  # clear of the closing button
        return x + round(across), y + round(self.dice.uniform(20, height - 20))

    def act(self, action: str, target: str | None = None) -> None:
        self.history.append(f"  {action} {target}")
        try:
            self.program.activate(action, target)
        except subprocess.CalledProcessError:
            pass  # that window is closed

    def send(self, *words: object) -> None:
        self.history.append("  " + " ".join(map(str, words)))
        xdotool(*words)

    def press(self) -> None:
        self.send("key", self.dice.choice(KEYS))

    def hold(self) -> None:
        key = self.dice.choice(KEYS)
        self.send("keydown", key, "sleep", self.dice.uniform(0.6, 1.2), "keyup", key)

    def present(self) -> None:
        self.send("key", "F5", "sleep", 0.3, "key", *self.dice.choices(("Right", "Left", "Page_Down", "Tab", "b"), k=6))

    def drag_past_ends(self) -> None:
        sliders = self.program.until(lambda: [self.program.all("slider")])[0]
        if sliders and self.ask("getwindowname").endswith("Stiction"):
            slider = self.dice.choice(sliders)
            self.history.append(f"  drag “{slider.name}” past both ends")
            with contextlib.suppress(RuntimeError, AttributeError):  # the slider has just gone
                self.program.drag_past_both_ends(*self.program.point(slider))

    def click(self) -> None:
        self.send("mousemove", *self.spot(self.dice.random() < 0.5), "click", self.dice.choice((1, 1, 1, 4, 5)))

    def drag(self) -> None:
        sidebar = self.dice.random() < 0.6
        path = [word for _ in range(6) for word in ("mousemove", *self.spot(sidebar), "sleep", 0.03)]
        x, y = self.spot(sidebar)
        self.send("mousemove", x, y + 40, "mousedown", 1, *path, "mouseup", 1)

    def slide(self) -> None:
        self.send(
            "key", "F6", *["Tab"] * self.dice.randrange(9), *self.dice.choices(("Right", "Page_Up", "End", "Home"), k=4)
        )

    def type(self) -> None:
        self.send("type", "--", self.dice.choice(TYPED))
        self.send("key", "Return")

    def change_lab(self) -> None:
        lab = self.dice.choice(self.labs)
        self.act("win.lab", lab)
        heading, action = self.dice.choice((("Presets", "win.preset"), ("Maps", "win.map")))
        rows = cli("describe", lab).split(f"\n{heading}\n")[1].split("\n\n")[0].splitlines()
        self.act(action, self.dice.choice(rows).split()[0])

    def lecture(self) -> None:
        if self.dice.random() < 0.3:
            self.act("win.open-example", self.dice.choice(self.labs))
        self.act(self.dice.choice(("win.next-scene", "win.previous-scene", "win.add-scene")))

    def export(self) -> None:
        self.send("key", "ctrl+e", "sleep", self.dice.uniform(0.2, 1.5))
        self.send("key", self.dice.choice(("alt+o", "Escape", "alt+s", "Tab")))

    def measure(self) -> None:
        self.act("win.open-recent", self.dice.choice(sorted((self.program.home / "tables").glob("*.csv"))).as_uri())
        self.send("sleep", self.dice.uniform(0, 1.5), "key", self.dice.choice(("alt+l", "alt+f", "alt+w", "Escape")))

    def resize(self) -> None:
        self.ask(
            "windowsize",
            str(self.dice.randrange(400, self.program.screen_width)),
            str(self.dice.randrange(400, self.program.screen_height)),
        )

    def come_back(self) -> None:
        if self.ask("getwindowname").endswith(("Measurement", "Manual", "Figure", "Film")):
            self.send("key", "ctrl+w")

    def leave_foreign_window(self) -> None:
        if self.ask("getwindowname") == "Save Figure":
            time.sleep(1)  # it may be on its way out
        title = self.ask("getwindowname")
        if title == "Save Figure":
            self.program.choose_file(
                title, self.program.home / f"{len(self.history)}.{self.dice.choice(('png', 'svg'))}"
            )
        elif title.startswith(FOREIGN):
            self.send("key", "Escape", "sleep", 0.5)

    def step(self) -> None:
        moves: dict[Callable[[], None], int] = {
            self.press: 30,
            self.click: 14,
            self.drag: 18,
            self.slide: 6,
            self.type: 4,
            self.change_lab: 7,
            self.lecture: 4,
            self.export: 3,
            self.measure: 2,
            self.resize: 2,
            self.come_back: 6,
            self.hold: 5,
            self.present: 3,
            self.drag_past_ends: 6,
        }
        self.leave_foreign_window()
        if not self.ask("getwindowname"):  # it has minimized its last window
            subprocess.run(["xdotool", "search", "--name", "Stiction$", "windowactivate", "%@"], capture_output=True)
        if not self.ask("getwindowname").startswith(FOREIGN):
            self.dice.choices(list(moves), list(moves.values()))[0]()
        self.program.settle()

    def close_in_mid_work(self) -> None:
        self.change_lab()
        self.act("win.copy")
        told = len(self.history)

        def is_asked() -> bool:
            return self.ask("getwindowname").startswith("Save the")

        def has_ended() -> bool:
            del self.history[told:]  # only the last try is worth telling
            self.leave_foreign_window()
            self.act("app.quit")
            deadline = time.monotonic() + QUESTION_SECONDS
            while self.program.process.poll() is None and not is_asked() and time.monotonic() < deadline:
                time.sleep(0.1)
            if self.program.process.poll() is None:
                self.send("key", "alt+d" if is_asked() else "Escape", "sleep", 1)
            return self.program.process.poll() is not None

        until(has_ended, "the program to end")
        self.program.quit()


def play_round(seed: int, deadline: float) -> int:
    with tempfile.TemporaryDirectory() as home:
        monkey = Monkey(random.Random(seed), Path(home))
        steps = 0
        try:
            while steps < STEPS_A_ROUND and time.monotonic() < deadline and monkey.program.process.poll() is None:
                monkey.step()
                steps += 1
            monkey.close_in_mid_work()
        except BaseException:
            if not monkey.program.log.closed and GTKS_OWN_WARNING in monkey.program.errors():
                print(f"Seed {seed} ended at GTK’s own warning “{GTKS_OWN_WARNING}”")
                monkey.program.process.kill()
                monkey.program.process.wait()
                return steps
            ended = monkey.program.process.poll()
            print(f"Seed {seed}, exit status {ended}, after:", *monkey.history[-12:], sep="\n", file=sys.stderr)
            monkey.program.process.kill()
            if not monkey.program.log.closed:
                print(monkey.program.errors(), file=sys.stderr)
            raise
        return steps


def main(seconds: float, seed: int) -> None:
    warnings.simplefilter("ignore")  # pyatspi's own
    deadline, steps, rounds = time.monotonic() + seconds, 0, 0
    while time.monotonic() < deadline:
        steps += play_round(seed + rounds, deadline)
        rounds += 1
    print(f"{steps} steps in {rounds} rounds, from seed {seed}")


if __name__ == "__main__":
    main(float(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1)
