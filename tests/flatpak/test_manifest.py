"""What can be said of the manifest without a runtime."""

import json
import unittest

from checkout import APP_ID, ROOT
from programs import attempt

MANIFEST = ROOT / f"flatpak/{APP_ID}.json"


class Manifest(unittest.TestCase):
    def test_the_builder_knows_every_key(self) -> None:
        """It only warns of a misspelt one."""
        result = attempt("flatpak-builder", "--show-manifest", MANIFEST)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_crash_copies_are_kept_where_flatpak_sets_no_state_folder(self) -> None:
        """That is before version 1.13.1."""
        self.assertIn("--persist=.local/state", json.loads(MANIFEST.read_text(encoding="utf-8"))["finish-args"])

    def test_it_makes_a_release_build_without_tests(self) -> None:
        (module,) = json.loads(MANIFEST.read_text(encoding="utf-8"))["modules"]
        self.assertLessEqual({"-Dbuildtype=release", "-Dtests=disabled"}, set(module["config-opts"]))
