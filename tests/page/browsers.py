"""Opens exported pages in real browsers, and works them as a reader would. STN_BROWSER picks the browser."""

import base64
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys as Keys

Value = TypeVar("Value")
Point = tuple[float, float]

ROOT = Path(__file__).resolve().parents[2]
BROWSER = os.environ.get("STN_BROWSER", "chromium")
TIMEOUT = 60  # s
SKIPPED = 77  # the exit status that meson takes for that


def cli(*arguments: str | Path, environment: dict[str, str] | None = None) -> str:
    command = [os.environ["STN_CLI"], *map(str, arguments)]
    return subprocess.run(
        command, check=True, capture_output=True, text=True, env=os.environ | (environment or {})
    ).stdout


def until(find: Callable[[], Value], what: str = "") -> Value:
    deadline = time.monotonic() + TIMEOUT
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what or find}")
        time.sleep(0.02)
    return found


def program(*names: str) -> str:
    path = next((found for name in names if (found := shutil.which(name))), None)
    if not path:
        raise unittest.SkipTest(f"{names[0]} is not installed")
    return path


def start_chromium(downloads: Path) -> Any:
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    for flag in ["--headless", "--disable-gpu", "--no-first-run", *quiet, *(["--no-sandbox"] * (os.geteuid() == 0))]:
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(service=webdriver.chrome.service.Service(program("chromedriver")), options=options)


def start_firefox(downloads: Path) -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("network.dns.disabled", True)
    service = webdriver.firefox.service.Service(program("geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


def start_webkit(downloads: Path) -> Any:
    """It has no headless mode, so it needs a display."""
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return webdriver.WebKitGTK(executable_path=program("WebKitWebDriver"), options=options)


class PageTest(unittest.TestCase):
    driver: Any
    folder: Path
    exports = 0

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.driver = {"chromium": start_chromium, "firefox": start_firefox, "webkit": start_webkit}[BROWSER](cls.folder)
        cls.addClassCleanup(cls.driver.quit)

    def setUp(self) -> None:
        self.use_device(1280, 720)

    def tearDown(self) -> None:
        if BROWSER == "chromium":
            self.assertEqual(
                [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"], []
            )

    def need_chromium(self) -> None:
        if BROWSER != "chromium":
            self.skipTest("only Chromium can imitate a device")

    def need_finger(self) -> None:
        if BROWSER == "webkit":
            self.skipTest("WebKitGTK's driver has no finger")

    def use_device(self, width: int, height: int, density: float = 1, touch: bool = False, **media: str) -> None:
        """`media` is as prefers_color_scheme="dark". Other browsers only take the size."""
        if BROWSER != "chromium":
            self.driver.set_window_size(width, height + 90)
            return
        metrics = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": touch}
        features = [{"name": name.replace("_", "-"), "value": value} for name, value in media.items()]
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    def export(self, *scene: str | Path, environment: dict[str, str] | None = None) -> Path:
        PageTest.exports += 1
        path = self.folder / f"page-{self.exports}.html"
        cli("page", *scene, "-o", path, environment=environment)
        return path

    def lecture(self, *scenes: str) -> Path:
        path = self.folder / "typed.stiction"
        path.write_text("[Stiction]\n" + "".join(f"[Scene {i + 1}]\n{text}\n" for i, text in enumerate(scenes)))
        return path

    def open(self, page: Path, address: str = "", playing: bool = False) -> None:
        self.driver.get(page.as_uri() + address)
        self.settle()
        if not playing:
            self.pause()

    def run_script(self, script: str, *arguments: Any) -> Any:
        return self.driver.execute_script(script, *arguments)

    def settle(self) -> None:
        """Waits until the picture is that of all commands so far."""
        until(
            lambda: bool(self.run_script("return document.getElementById('room').ariaBusy") == "false"), "the picture"
        )

    def find(self, selector: str) -> Any:
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector: str) -> None:
        self.find(selector).click()
        self.settle()

    def text(self, selector: str) -> str:
        return str(self.find(selector).get_attribute("textContent")).replace("\u00a0", " ")

    def is_visible(self, element: Any) -> bool:
        return bool(self.run_script("return arguments[0].checkVisibility()", element))

    def is_playing(self) -> bool:
        return "playing" in self.find("#play").get_attribute("class")

    def pause(self) -> None:
        """At the start of the run."""
        if self.is_playing() and self.find("#time").is_displayed():
            script = "arguments[0].value = 0; arguments[0].dispatchEvent(new Event('input'))"
            self.run_script(script, self.find("#time"))
            until(lambda: not self.is_playing(), "a pause")
            self.settle()

    def slider(self, name: str) -> Any:
        return self.find(f"input[type=range][data-parameter={name}]")

    def field(self, name: str) -> Any:
        return self.find(f"input[type=text][data-parameter={name}]")

    def value(self, name: str) -> float:
        return float(self.field(name).get_attribute("value").removesuffix("°"))

    def type(self, name: str, text: str) -> None:
        self.run_script("arguments[0].closest('details')?.setAttribute('open', '')", self.field(name))
        self.field(name).send_keys(Keys.CONTROL, "a")
        self.field(name).send_keys(text, Keys.ENTER)
        self.settle()

    def press(self, *keys: str) -> None:
        ActionChains(self.driver).send_keys(*keys).perform()
        self.settle()

    def results(self) -> dict[str, str]:
        script = "return [...document.querySelectorAll('[data-result]')].map(e => [e.dataset.result, e.dataset.value])"
        return dict(self.run_script(script))

    def results_at(self, addresses: list[str]) -> list[dict[str, str]]:
        """Follows links to the page that is open, and gives the results at each."""
        script = """
            const [addresses, done] = arguments, room = document.getElementById("room"), found = [];
            (async () => {
                for (const address of addresses) {
                    history.replaceState(null, "", address || "#");
                    dispatchEvent(new HashChangeEvent("hashchange"));
                    while (room.ariaBusy === "true") await new Promise((wake) => setTimeout(wake, 5));
                    const results = [...document.querySelectorAll("[data-result]")];
                    found.push(results.map(({ dataset }) => [dataset.result, dataset.value]));
                }
                done(found);
            })();"""
        self.driver.set_script_timeout(5 * TIMEOUT)
        return [dict(results) for results in self.driver.execute_async_script(script, addresses)]

    def go_to(self, address: str) -> None:
        self.results_at([address])

    def release_pointers(self) -> None:
        actions = ActionBuilder(self.driver)
        if BROWSER == "webkit":  # where clearing forgets a button without releasing it
            actions.pointer_action.pointer_up()
            actions.perform()
        actions.clear_actions()

    def pixels(self) -> str:
        return str(self.run_script("return document.querySelector('canvas').toDataURL()"))

    def point(self, selector: str, across: float = 0.5, down: float = 0.5) -> Point:
        box = self.run_script("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def middle_of_colour(self, selector: str, colour: tuple[int, int, int]) -> Point:
        script = """
            const [area, colour] = arguments, box = area.getBoundingClientRect(), found = [];
            const context = document.querySelector("canvas").getContext("2d");
            const image = context.getImageData(area.offsetLeft, area.offsetTop, box.width, box.height);
            for (let i = 0; i < image.width * image.height; i++)
                if (colour.every((part, j) => Math.abs(image.data[4 * i + j] - part) < 2))
                    found.push([box.x + (i % image.width), box.y + i / image.width]);
            return [0, 1].map((axis) => found.map((point) => point[axis]).sort((a, b) => a - b)[found.length >> 1]);"""
        x, y = self.run_script(script, self.find(selector), colour)
        return x, y

    def hover(self, point: Point) -> None:
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(point[0]), round(point[1]))
        actions.perform()
        self.settle()

    def drag(self, *points: Point, kind: str = "mouse", release: bool = True) -> None:
        """With the kind "touch" it is a finger. One point is a click or a tap."""
        if BROWSER == "webkit":
            kind = "mouse"  # see need_finger
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=60)
        for index, (x, y) in enumerate(points):
            actions.pointer_action.move_to_location(round(x), round(y))
            if index == 0:
                actions.pointer_action.pointer_down()
        if release:
            actions.pointer_action.pointer_up()
        actions.perform()
        self.settle()

    def catch_download(self, button: str) -> None:
        """WebKitGTK's test browser would ask where to save, so the file is taken from its link."""
        script = """
            const [button, done] = arguments, reader = new FileReader();
            URL.createObjectURL = (file) => reader.readAsDataURL(file);
            HTMLAnchorElement.prototype.click = function () {
                reader.onloadend = () => done([this.download, reader.result]);
            };
            button.click();"""
        name, address = self.driver.execute_async_script(script, self.find(button))
        (self.folder / name).write_bytes(base64.b64decode(address.partition(",")[2]))

    def download(self, button: str, suffix: str) -> Path:
        for old in self.folder.glob(f"*{suffix}"):
            old.unlink()
        if BROWSER == "webkit":
            self.catch_download(button)
        else:
            self.click(button)
        return until(lambda: [path for path in self.folder.glob(f"*{suffix}") if path.stat().st_size], "the file")[0]


def main() -> None:
    result = unittest.main(exit=False).result
    nothing_ran = result.testsRun == 0 and bool(result.skipped)
    raise SystemExit(SKIPPED if nothing_ran else not result.wasSuccessful())
