"""The least of a Wayland compositor that offers a fractional scale, which Debian 12's weston does not. It shows
nothing, and keeps the pixels that its one client last handed over. Requests and events have the protocols' numbers."""

import os
import socket
import struct
import tempfile
import threading
import unittest
from pathlib import Path
from typing import NamedTuple

from screen import open_screen

GLOBALS = {
    "wl_compositor": 4,
    "wl_shm": 1,
    "wl_data_device_manager": 3,
    "xdg_wm_base": 2,
    "wp_viewporter": 1,
    "wp_fractional_scale_manager_v1": 1,
}
MAXIMISED = 1  # a state of a window, which then has no shadow around it


class Frame(NamedTuple):
    width: int
    height: int
    rows: list[bytes]  # of blue, green, red and alpha


class Compositor:
    """It lasts as long as one test. The window is given a size in px of the interface."""

    def __init__(self, test: unittest.TestCase, scale: float, width: int, height: int) -> None:
        open_screen()  # for its session bus and its screen reader's
        path = Path(test.enterContext(tempfile.TemporaryDirectory())) / "wayland-0"
        self.env = {"WAYLAND_DISPLAY": str(path), "GDK_BACKEND": "wayland", "DISPLAY": ""}
        self.frame: Frame | None = None
        self._scale, self._size = scale, (width, height)
        self._kinds = {1: "wl_display"}
        self._files: list[int] = []  # that have come, and wait for their request
        self._pools: dict[int, int] = {}
        self._buffers: dict[int, tuple[int, ...]] = {}  # file, offset, width, height, stride
        self._attached = self._scaler = 0
        self._callbacks: list[int] = []
        self._sending = threading.Lock()
        listener = test.enterContext(socket.create_server(str(path), family=socket.AF_UNIX))
        threading.Thread(target=self._serve, args=[listener], daemon=True).start()

    def set_scale(self, scale: float) -> None:
        self._send(self._scaler, 0, round(120 * scale))

    def _send(self, target: int, event: int, *arguments: int | bytes) -> None:
        body = b"".join(struct.pack("I", item) if isinstance(item, int) else _array(item) for item in arguments)
        with self._sending:
            self._client.sendall(struct.pack("II", target, (8 + len(body)) << 16 | event) + body)

    def _serve(self, listener: socket.socket) -> None:
        self._client, _ = listener.accept()
        waiting = b""
        try:
            while (received := socket.recv_fds(self._client, 1 << 16, 32))[0]:
                waiting += received[0]
                self._files += received[1]
                while len(waiting) >= 8 and len(waiting) >= (size := struct.unpack_from("II", waiting)[1] >> 16):
                    target, request, *words = struct.unpack_from(f"{size // 4}I", waiting)
                    self._obey(target, request & 0xFFFF, words)
                    waiting = waiting[size:]
        except ConnectionError:
            pass  # the program has ended
        finally:
            self._client.close()

    def _obey(self, target: int, request: int, words: list[int]) -> None:
        match self._kinds.get(target), request:
            case "wl_display", 0:  # sync
                self._send(words[0], 0, 0)
            case "wl_display", 1:  # get_registry
                self._kinds[words[0]] = "wl_registry"
                for number, (name, version) in enumerate(GLOBALS.items(), start=1):
                    self._send(words[0], 0, number, name.encode() + b"\0", version)
            case "wl_registry", 0:  # bind
                self._kinds[words[-1]] = list(GLOBALS)[words[0] - 1]
            case "wl_compositor", 0:  # create_surface
                self._kinds[words[0]] = "wl_surface"
            case "wl_shm", 0:  # create_pool
                self._kinds[words[0]] = "wl_shm_pool"
                self._pools[words[0]] = self._files.pop(0)
            case "wl_shm_pool", 0:  # create_buffer
                self._buffers[words[0]] = (self._pools[target], *words[1:5])
            case "xdg_wm_base", 2:  # get_xdg_surface
                self._kinds[words[0]] = "xdg_surface"
            case "xdg_surface", 1:  # get_toplevel
                self._send(words[0], 0, *self._size, struct.pack("I", MAXIMISED))
                self._send(target, 0, 1)
            case "wp_fractional_scale_manager_v1", 1:  # get_fractional_scale
                self._scaler = words[0]
                self.set_scale(self._scale)
            case "wl_surface", 1:  # attach
                self._attached = words[0]
            case "wl_surface", 3:  # frame
                self._callbacks.append(words[0])
            case "wl_surface", 6:  # commit
                self._commit()

    def _commit(self) -> None:
        if self._attached:
            file, offset, width, height, stride = self._buffers[self._attached]
            self.frame = Frame(width, height, [os.pread(file, 4 * width, offset + y * stride) for y in range(height)])
            self._send(self._attached, 0)  # release
        for callback in self._callbacks:
            self._send(callback, 0, 0)
        self._attached, self._callbacks = 0, []


def _array(data: bytes) -> bytes:
    return struct.pack("I", len(data)) + data + bytes(-len(data) % 4)
