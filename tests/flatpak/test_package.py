"""What `./run flatpak` installed."""

import re
import unittest
from configparser import ConfigParser

from checkout import APP_ID, GERMAN_HELP, GERMAN_SUMMARY
from installation import installed
from programs import output_of

# The stand-in's Platform is also its SDK, so it would hide the use of a library that GNOME's Platform lacks.
PLATFORM_LIBRARIES = set(
    """
    libadwaita-1.so.0 libc.so.6 libcairo.so.2 libcairo-gobject.so.2 libfontconfig.so.1 libgdk_pixbuf-2.0.so.0
    libgio-2.0.so.0 libglib-2.0.so.0 libgobject-2.0.so.0 libgraphene-1.0.so.0 libgtk-4.so.1 libm.so.6
    libpango-1.0.so.0 libpangocairo-1.0.so.0 libpng16.so.16 libarchive.so.13 libicui18n.so libicuuc.so libxml2.so
    """.split()
)


class Package(unittest.TestCase):
    def test_it_may_use_only_the_display_and_the_gpu(self) -> None:
        metadata = ConfigParser()
        metadata.read_string(installed().flatpak("info", "--show-permissions", APP_ID))
        self.assertEqual(metadata.sections(), ["Context"])
        granted = {key: set(value.split(";")) - {""} for key, value in metadata["Context"].items()}
        granted["sockets"].discard("x11")  # older Flatpaks add it beside fallback-x11
        self.assertEqual(granted.pop("persistent"), {".local/state"})  # its own folder, for crash copies
        self.assertEqual(granted, {"shared": {"ipc"}, "sockets": {"wayland", "fallback-x11"}, "devices": {"dri"}})

    def test_the_desktop_finds_it(self) -> None:
        exports = installed().home / ".local/share/flatpak/exports/share"
        launcher = (exports / f"applications/{APP_ID}.desktop").read_text(encoding="utf-8")
        self.assertRegex(launcher, rf"\nExec=\S*flatpak run .*--command=\S*stiction .*{APP_ID}")
        self.assertIn(f"Comment[de]={GERMAN_SUMMARY}", launcher)
        self.assertTrue((exports / f"icons/hicolor/scalable/apps/{APP_ID}.svg").is_file())
        self.assertTrue((exports / f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg").is_file())
        self.assertEqual(installed().flatpak("list", "--app", "--columns=name").strip(), "Stiction")

    def test_translations_are_inside(self) -> None:
        self.assertIn(GERMAN_HELP, installed().cli("--help", options=("--env=LC_ALL=de_DE.UTF-8",)).stdout)

    def test_it_needs_only_libraries_of_the_platform(self) -> None:
        for program in ("stiction", "stiction-cli"):
            dynamic = output_of("readelf", "--dynamic", installed().files() / "bin" / program, env={"LC_ALL": "C"})
            needed = set(re.findall(r"\(NEEDED\).*\[(.*)\]", dynamic))
            # The versions of these change from one runtime to the next.
            needed = {re.sub(r"^(lib(icu\w+|xml2)\.so)\.\d+$", r"\1", library) for library in needed}
            self.assertIn("libcairo.so.2", needed)
            self.assertEqual(needed - PLATFORM_LIBRARIES, set())
