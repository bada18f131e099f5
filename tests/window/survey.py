"""Lists a program's accessible tree. Asking for a whole level at once is many times quicker than pyatspi's walk."""

import functools
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
Route = tuple[tuple[int, str], ...]  # the index and the path of each child, from the top


class Node(NamedTuple):
    route: Route
    role: int
    name: str


@functools.cache
def _bus() -> Any:
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    reply = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(reply[0], flags)


def _ask_all(owner: str, paths: list[str], interface: str, method: str, arguments: Any = None) -> list[Any]:
    """None for a widget that has gone."""
    answers: dict[int, Any] = {}

    def take(bus: Any, result: Any, index: int) -> None:
        try:
            answers[index] = bus.call_finish(result)[0]
        except GLib.Error:
            answers[index] = None

    for index, path in enumerate(paths):
        _bus().call(owner, path, interface, method, arguments, None, 0, -1, None, take, index)
    while len(answers) < len(paths):
        GLib.MainContext.default().iteration(True)
    return [answers[index] for index in range(len(paths))]


def survey(owner: str, top: str) -> list[Node]:
    """In the order of the widgets."""
    routes: dict[str, Route] = {}
    level: dict[str, Route] = {top: ()}
    while level:
        families = zip(level.values(), _ask_all(owner, list(level), ACCESSIBLE, "GetChildren"))
        level = {
            path: (*route, (i, path)) for route, children in families for i, (_, path) in enumerate(children or [])
        }
        routes.update(level)
    paths = list(routes)
    roles = _ask_all(owner, paths, ACCESSIBLE, "GetRole")
    names = _ask_all(owner, paths, "org.freedesktop.DBus.Properties", "Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name")))
    return sorted(Node(*facts) for facts in zip(routes.values(), roles, names) if None not in facts)
