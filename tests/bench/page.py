"""page.py LIBRARY MODULE: the page in Chromium beside the desktop program, by the wall clock."""

import base64
import bisect
import ctypes
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from browsers import cli, start_chromium, until
from drags import DRAG_SECONDS, MOVE_SECONDS, drag
from driver import Program
from server import verdict

ROUNDS = 7
ROUND_SECONDS = 0.05
SOLVE_TARGET = 1.5  # times the desktop's
DRAG_TARGET = 2
START_TARGET = 1000  # ms

LOAD_SOLVER = """
    const [text, done] = arguments;
    WebAssembly.instantiate(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))).then(({ instance }) => {
        window.solve = instance.exports.stn_bench_solve;
        done();
    });"""
TIME_SOLVES = "const start = performance.now(); solve(...arguments); return performance.now() - start"

# Each request to the worker is answered by one image, which has been painted once the frame after it has ended.
STOPWATCH = """
    window.asked = []; window.shown = [];
    const { postMessage } = Worker.prototype, { drawImage } = CanvasRenderingContext2D.prototype;
    Worker.prototype.postMessage = function (message) {
        if (message.commands) asked.push(performance.now());
        postMessage.call(this, message);
    };
    CanvasRenderingContext2D.prototype.drawImage = function (...rest) {
        drawImage.apply(this, rest);
        const channel = new MessageChannel();
        channel.port1.onmessage = () => shown.push(performance.now());
        requestAnimationFrame(() => channel.port2.postMessage(0));
    };"""
DRAG = """
    const [seconds, step, done] = arguments, moved = [];
    const slider = document.querySelector("#sliders [type=range]:enabled");
    slider.dispatchEvent(new PointerEvent("pointerdown"));
    const timer = setInterval(() => {
        const share = 0.1 + Math.abs(((moved.length * 0.008) % 1) - 0.5);
        slider.value = Number(slider.min) + share * (slider.max - slider.min);
        moved.push(performance.now());
        slider.dispatchEvent(new Event("input"));
    }, 1000 * step);
    setTimeout(() => clearInterval(timer), 1000 * seconds);
    const caughtUp = () => asked[shown.length - 1] >= moved.at(-1);
    const finish = () => (caughtUp() ? done([moved, asked, shown]) : setTimeout(finish, 100));
    setTimeout(finish, 1000 * seconds + 100);"""


def solve_times(browser: Any, library: ctypes.CDLL, lab: int) -> tuple[float, float]:
    """In ms. The two take turns, and the quickest round of each counts."""

    def native(repeats: int) -> float:
        start = time.perf_counter()
        assert library.stn_bench_solve(lab, repeats) == repeats
        return 1e3 * (time.perf_counter() - start)

    repeats = int(1e3 * ROUND_SECONDS / (native(20) / 20)) + 1
    rounds = [(native(repeats), float(browser.execute_script(TIME_SOLVES, lab, repeats))) for _ in range(ROUNDS)]
    return min(first for first, _ in rounds) / repeats, min(second for _, second in rounds) / repeats


def window_delay(lab: str) -> float:
    with tempfile.TemporaryDirectory() as home:
        program = Program(lab, home=Path(home), env={"STICTION_STOPWATCH": "1"})
        try:
            program.pause()
            program.focus_window("Stiction$")
            program.resize(1280, 720)
            time.sleep(1)
            slider = next(found for found in program.all("slider") if found.name != "Time")
            (left, y), (right, _) = program.point(slider, 0.1), program.point(slider, 0.6)
            program.keys("space")  # the page plays too
            return drag((left, right, y), 1, program.process.pid, program.errors).median
        finally:
            program.quit()


def page_times(browser: Any, page: Path) -> tuple[float, float]:
    """From the start of loading to the first picture, and the median from a slider's move to its picture."""
    browser.get(page.as_uri())
    start = float(until(lambda: browser.execute_script("return shown[0]")))
    moved, asked, shown = browser.execute_async_script(DRAG, DRAG_SECONDS, MOVE_SECONDS)
    browser.get("about:blank")
    return start, float(median(shown[bisect.bisect_left(asked, when)] - when for when in moved))


def main(folder: Path, library: ctypes.CDLL, module: Path) -> None:
    browser = start_chromium(folder)
    size = {"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": STOPWATCH})
    print(f"Wall-clock ms. Targets: solves {SOLVE_TARGET}×, drags {DRAG_TARGET}×, first picture {START_TARGET}")
    print(f"{'lab':12} {'solve':>8} {'in page':>8} {'':13} {'drag':>6} {'in page':>8} {'':13} {'start':>6}")
    try:
        for row, lab in enumerate(line.split()[0] for line in cli("labs").splitlines()):
            browser.get("about:blank")
            browser.execute_async_script(LOAD_SOLVER, base64.b64encode(module.read_bytes()).decode())
            native, ours = solve_times(browser, library, row)
            cli("page", lab, "-o", folder / f"{lab}.html")
            start, delay = page_times(browser, folder / f"{lab}.html")
            window = window_delay(lab)
            solves = f"{native:8.4f} {ours:8.4f} {ours / native:5.2f}× {verdict(ours < SOLVE_TARGET * native):6}"
            drags = f"{window:6.1f} {delay:8.1f} {delay / window:5.2f}× {verdict(delay < DRAG_TARGET * window):6}"
            print(f"{lab:12} {solves} {drags} {start:6.0f} {verdict(start < START_TARGET)}", flush=True)
    finally:
        browser.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), ctypes.CDLL(str(Path(sys.argv[1]).resolve())), Path(sys.argv[2]))
