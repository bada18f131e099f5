"""A screen, a session bus and a window manager of the tests' own, so that they never touch the user's."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from typing import Any, TypeVar

Found = TypeVar("Found")
_LAUNCHERS = [f"/usr/{folder}/at-spi-bus-launcher" for folder in ("libexec", "lib", "lib/at-spi2-core")]
DESK = "1920x1200"
PROJECTORS = ("1280x720", "1024x768", "1366x768")
TIMEOUT = 60.0  # s; only a failure waits this long
GRACE = 10.0  # s, for a helper to end by itself


def until(probe: Callable[[], Found | None], what: str = "") -> Found:
    """Polls for something true, since the program answers in its own time."""
    deadline = time.monotonic() + TIMEOUT
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what or probe}")
        time.sleep(0.03)
    return found


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def end(process: "subprocess.Popen[Any]") -> None:
    """By force if need be: the document portal hangs on its way out where SIGHUP is ignored, as under nohup."""
    process.terminate()
    try:
        process.wait(GRACE)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def _start(*command: str) -> "subprocess.Popen[str]":
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    atexit.register(end, process)
    return process


def _first_line(process: "subprocess.Popen[str]") -> str:
    assert process.stdout
    return process.stdout.readline().strip()


@functools.cache
def _display(size: str) -> str:
    """Held keys repeat as they do in GNOME: after 500 ms, every 30 ms."""
    server = _start(
        "Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset", "-ardelay", "500", "-arinterval", "30"
    )
    display = os.environ["DISPLAY"] = ":" + _first_line(server)
    _start("env", "-u", "G_SLICE", "openbox")  # on plain malloc, it crashes over a full-screen window
    until(lambda: subprocess.run(["xdotool", "get_num_desktops"], capture_output=True).returncode == 0, "openbox")
    return display


def open_screen(size: str = DESK) -> None:
    """What is started from now on appears on a screen of this size."""
    _open_session()
    os.environ["DISPLAY"] = _display(size)


@functools.cache
def _open_session() -> None:
    home = tempfile.mkdtemp(prefix="stiction-")
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "G_DEBUG", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        os.environ.pop(name, None)
    os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, XDG_CACHE_HOME=home, GSETTINGS_BACKEND="memory")
    os.environ["DISPLAY"] = _display(DESK)  # the services that the bus starts appear there
    bus = os.path.join(os.path.dirname(os.path.abspath(__file__)), "bus.conf")
    daemon = _start("dbus-daemon", f"--config-file={bus}", "--print-address")
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = _first_line(daemon)
    _start(next(path for path in _LAUNCHERS if os.path.exists(path)), "--launch-immediately")
    output_of("gdbus", "wait", "--session", "--timeout=60", "org.a11y.Bus")
