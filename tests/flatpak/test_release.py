"""`./run flatpak` stops when it must, and a build against the stand-in is never taken for a release."""

import socket
import unittest

from checkout import APP_ID, ROOT
from installation import Installation, installed, stand_in
from programs import Result, attempt


def runtime_comes_from(address: str) -> bool:
    script = 'source "$1" && comes_from "$(runtime_ref runtime)" "$2"'
    return (
        attempt("bash", "-c", script, "bash", ROOT / "flatpak/release.sh", address, env=installed().env).returncode == 0
    )


class Release(unittest.TestCase):
    def assert_stops(self, result: Result, status: int, sentence: str) -> None:
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertRegex(result.stderr, rf"\A{sentence}[^\n]*\.\n\Z")

    def test_without_flathub_it_says_so_and_changes_nothing(self) -> None:
        fresh = Installation()
        with socket.socket() as deaf:  # holds a port and never listens, so a connection is refused
            deaf.bind(("127.0.0.1", 0))
            result = fresh.run_flatpak(f"http://127.0.0.1:{deaf.getsockname()[1]}/mock.flatpakrepo")
        self.assert_stops(result, 1, "Flathub cannot be reached")
        self.assertEqual(fresh.flatpak("remotes").strip(), "")
        self.assertEqual(list((fresh.home / ".cache/stiction").iterdir()), [])

    def test_wrong_arguments_stop_it_before_any_work(self) -> None:
        fresh = Installation()
        self.assert_stops(fresh.run_flatpak(stand_in(), "--bundel"), 2, "Use ")
        self.assert_stops(fresh.run_flatpak(stand_in(), "--bundle", "absent/a.flatpak"), 1, "Cannot write the bundle")

    def test_the_build_is_on_its_own_branch_and_leaves_no_bundle(self) -> None:
        self.assertEqual(
            installed().flatpak("list", "--app", "--columns=application,branch").split(), [APP_ID, "standin"]
        )
        self.assertEqual([path for path in installed().scratch.rglob("?*.flatpak") if path.is_file()], [])

    def test_a_bundle_is_refused(self) -> None:
        """With the runtime installed, no repository is asked."""
        result = installed().run_flatpak("file:///absent.flatpakrepo", "--bundle", "Stiction.flatpak")
        self.assert_stops(result, 1, "The installed GNOME runtime is not Flathub’s")
        self.assertFalse((installed().home / "Stiction.flatpak").exists())

    def test_a_release_needs_both_the_address_and_a_checked_signature(self) -> None:
        repository = stand_in().rpartition("/")[0] + "/repo/"
        self.assertTrue(runtime_comes_from(repository))
        self.assertFalse(runtime_comes_from(repository + "other"))
        installed().flatpak("remote-modify", "--user", "--no-gpg-verify", "stiction-runtime")
        self.addCleanup(installed().flatpak, "remote-modify", "--user", "--gpg-verify", "stiction-runtime")
        self.assertFalse(runtime_comes_from(repository))
