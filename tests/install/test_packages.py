"""How ./run gets packages, tried on a PATH that holds a mock package manager and no compiler."""

import shutil
import tempfile
import unittest
from pathlib import Path

from checkout import ROOT
from programs import Result, attempt

RECORD = 'echo "${0##*/} $*" >>"$CALLS"'


class Packages(unittest.TestCase):
    def setUp(self) -> None:
        self.tools = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.calls = self.tools / "calls"
        self.calls.touch()
        for name in ("bash", "dirname", "env", "ls", "mktemp", "readlink", "rm", "sort", "tail"):
            (self.tools / name).symlink_to(str(shutil.which(name)))

    def mock(self, name: str, body: str) -> None:
        (self.tools / name).write_text(f"#!/bin/sh\n{body}\n", encoding="utf-8")
        (self.tools / name).chmod(0o755)

    def run_as(self, user: int, *arguments: str) -> Result:
        self.mock("id", f"echo {user}")
        result = attempt(
            ROOT / "run", *arguments, env={"PATH": str(self.tools), "CALLS": str(self.calls), "TMPDIR": str(self.tools)}
        )
        self.assertEqual(result.returncode, 1, result.stderr)
        return result

    def test_root_calls_apt_after_saying_so(self) -> None:
        self.mock("apt-get", f"{RECORD}; exit 100")
        result = self.run_as(0, "cli", "labs")
        self.assertRegex(result.stderr, r"^Installing with apt: .*\bmeson\b")
        self.assertRegex(self.calls.read_text(), r"apt-get .* install .*\blibcairo2-dev\b")
        self.assertNotIn("libgtk-4-dev", self.calls.read_text())
        self.assertEqual(result.stdout, "")

    def test_the_output_of_apt_becomes_progress_and_a_log(self) -> None:
        lines = "".join(f"echo Unpacking {i}; echo pmstatus:gcc:amd64:{i}.5:Unpacking; " for i in range(100))
        self.mock("apt-get", f'[ "$2" = update ] && exit; {lines} echo "E: The disk is full"; exit 100')
        said = self.run_as(0, "cli", "labs").stderr.splitlines()
        self.assertEqual(said[1:5], [f"  Installing: {percent} %" for percent in (0, 25, 50, 75)])
        self.assertLess(len(said), 20)
        self.assertIn("E: The disk is full", said)
        (log,) = self.tools.glob("*.log")
        self.assertIn(str(log), said[-1])
        self.assertIn("Unpacking 1\n", log.read_text())

    def test_a_user_calls_dnf_through_sudo(self) -> None:
        self.mock("dnf", RECORD)
        self.mock("sudo", f"{RECORD}; exit 1")
        self.run_as(1000)
        self.assertRegex(self.calls.read_text(), r"^sudo dnf install .*\bgtk4-devel\b.*\n$")

    def test_without_sudo_the_command_is_shown(self) -> None:
        self.mock("dnf", RECORD)
        self.assertIn("run this as root: dnf install", self.run_as(1000).stderr)
        self.assertEqual(self.calls.read_text(), "")

    def test_elsewhere_the_packages_are_listed(self) -> None:
        self.assertRegex(self.run_as(1000).stderr, r"^These packages are missing.*\blibadwaita-1-dev\b.*\n$")

    def test_tests_that_cannot_be_built_have_failed(self) -> None:
        self.assertTrue(self.run_as(1000, "test").stdout.endswith("\n0 passed, 1 failed, 0 skipped\n"))


if __name__ == "__main__":
    unittest.main()
