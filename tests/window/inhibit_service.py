"""Stands in for the desktop that keeps the screen awake: GNOME's own service, and the portal that newer GTK asks."""

import contextlib
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib
from screen import open_screen, output_of

NAMES = ("org.gnome.SessionManager", "org.freedesktop.portal.Desktop")


@contextlib.contextmanager
def inhibit_service(log: Path) -> Iterator[Callable[[], list[str]]]:
    open_screen()
    with log.open("w") as lines, subprocess.Popen([sys.executable, "-B", "-u", __file__], stdout=lines) as process:
        try:
            output_of("gdbus", "wait", "--session", "--timeout=60", NAMES[-1])
            yield lambda: log.read_text().splitlines()
        finally:
            process.terminate()


def _reply_to(member: str, interface: str, arguments: Any) -> Any:
    if member == "Inhibit" and "portal" in interface:
        print("Inhibit", arguments[1])
        return GLib.Variant("(o)", ("/request",))
    if member == "Inhibit":
        print("Inhibit", arguments[3])
        return GLib.Variant("(u)", (1,))
    if member in ("Uninhibit", "Close"):
        print("Uninhibit")
    if member == "GetAll":
        return GLib.Variant("(a{sv})", ({"version": GLib.Variant("u", 3)} if "Inhibit" in arguments[0] else {},))
    if member == "ReadAll":
        return GLib.Variant("(a{sa{sv}})", ({},))
    return GLib.Variant("(o)", ("/client",)) if member in ("RegisterClient", "CreateMonitor") else None


def _answer(bus: Any, message: Any, incoming: bool) -> Any:
    if not incoming or message.get_message_type() != Gio.DBusMessageType.METHOD_CALL:
        return message
    reply = Gio.DBusMessage.new_method_reply(message)
    if message.get_member() in ("Read", "ReadOne", "Get"):
        reply = Gio.DBusMessage.new_method_error_literal(message, "org.freedesktop.portal.Error.NotFound", "None")
    elif body := _reply_to(message.get_member(), message.get_interface(), message.get_body()):
        reply.set_body(body)
    bus.send_message(reply, 0)
    return None


if __name__ == "__main__":
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    session.add_filter(_answer)
    for name in NAMES:
        Gio.bus_own_name_on_connection(session, name, 0)
    GLib.MainLoop().run()
