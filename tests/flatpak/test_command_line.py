"""In the sandbox, a file either reaches the host or is refused with advice that works."""

import re
import shlex
import tempfile
import unittest
from pathlib import Path

from checkout import APP_ID
from installation import installed
from programs import output_of

FIGURE = ("figure", "oscillator", "--size=640x480px", "-o")


class CommandLine(unittest.TestCase):
    def setUp(self) -> None:
        self.flatpak = installed()
        self.folder = self.flatpak.new_folder()

    def assert_advice_works(self, *arguments: str | Path, arrives: Path, options: tuple[str, ...] = ()) -> None:
        refusal = self.flatpak.cli(*arguments, options=options, cwd=self.folder)
        self.assertEqual(refusal.returncode, 1, refusal.stderr)
        advice = re.fullmatch(r"stiction-cli: “.*” would be lost .* with “(flatpak run .*) …”\.\n", refusal.stderr)
        assert advice, refusal.stderr
        self.assertFalse(arrives.exists())
        line = f"{advice[1]} {shlex.join(map(str, arguments))}"
        output_of("bash", "-c", line, env=self.flatpak.env, cwd=self.folder)
        self.assertGreater(arrives.stat().st_size, 0)

    def test_standard_output_needs_no_grant(self) -> None:
        self.assertIn("\nhalf_cycles=6\n", self.flatpak.cli("solve", "oscillator", "beta=0.08").stdout)
        self.assertIn("\nhalf_cycles=6\n", self.flatpak.cli("solve", "oscillator", "-o", "/dev/stdout").stdout)

    def test_a_granted_folder_gets_just_the_figure(self) -> None:
        result = self.flatpak.cli(*FIGURE, "a.png", options=(f"--filesystem={self.folder}",), cwd=self.folder)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(list(self.folder.iterdir()), [self.folder / "a.png"])
        self.assertEqual(output_of("identify", "-format", "%m %wx%h", self.folder / "a.png"), "PNG 640x480")

    def test_a_page_has_its_module(self) -> None:
        grant = (f"--filesystem={self.folder}",)
        result = self.flatpak.cli("page", "oscillator", "-o", "a.html", options=grant, cwd=self.folder)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn('id="module">H4sI', (self.folder / "a.html").read_text("utf-8"))  # gzip's mark, in base 64

    def test_the_runtimes_ffmpeg_makes_films(self) -> None:
        for name, codec in (("a.mp4", "h264"), ("a.webm", "vp9"), ("a.gif", "gif")):
            with self.subTest(name):
                result = self.flatpak.cli(
                    "video",
                    "oscillator",
                    "--size=640px",
                    "--to=0.5",
                    "-o",
                    name,
                    options=(f"--filesystem={self.folder}",),
                    cwd=self.folder,
                )
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                facts = output_of(
                    "ffprobe",
                    "-v",
                    "error",
                    "-count_frames",
                    "-of",
                    "csv=p=0",
                    "-show_entries",
                    "stream=codec_name,width,height,nb_read_frames",
                    self.folder / name,
                )
                self.assertEqual(facts.strip(), f"{codec},640,360,15")
        self.assertEqual(len(list(self.folder.iterdir())), 3)

    def test_every_command_that_writes_refuses_the_working_directory(self) -> None:
        for command, name in (
            ("solve", "a.txt"),
            ("series", "a.csv"),
            ("events", "b.csv"),
            ("figure", "a.svg"),
            ("handout", "a.pdf"),
            ("video", "a.mp4"),
        ):
            with self.subTest(command):
                self.assert_advice_works(command, "oscillator", "-o", name, arrives=self.folder / name)

    def test_folders_that_the_sandbox_has_copies_of(self) -> None:
        for parent in (Path("/tmp"), Path("/var/tmp"), self.flatpak.home):
            with self.subTest(parent):
                with tempfile.NamedTemporaryFile(suffix=".png", dir=parent) as reserved:
                    file = Path(reserved.name)
                self.addCleanup(file.unlink, missing_ok=True)
                self.assert_advice_works(*FIGURE, file, arrives=file)

    def test_a_folder_that_the_sandbox_lacks(self) -> None:
        self.assert_advice_works(*FIGURE, self.folder / "a.png", arrives=self.folder / "a.png")

    def test_a_new_folder_for_a_whole_lecture(self) -> None:
        lecture = self.flatpak.home / f".var/app/{APP_ID}/data/one.stiction"
        lecture.parent.mkdir(parents=True, exist_ok=True)
        lecture.write_text("[Stiction]\nformat=1\n[Scene 1]\nlab=oscillator\n", encoding="utf-8")
        for name in (Path("relative"), self.folder / "absolute"):
            with self.subTest(name):
                self.assert_advice_works("figure", lecture, "--all", "-o", name, arrives=self.folder / name)
                self.assertEqual([file.suffix for file in (self.folder / name).iterdir()], [".png"])

    def test_a_path_that_leaves_the_granted_folder(self) -> None:
        other = self.flatpak.new_folder()
        grant = (f"--filesystem={self.folder}",)
        self.assert_advice_works(*FIGURE, f"../{other.name}/a.png", arrives=other / "a.png", options=grant)

    def test_a_link_that_leaves_the_granted_folder(self) -> None:
        target = self.flatpak.home / "linked.png"
        (self.folder / "a.png").symlink_to(target)
        self.assert_advice_works(*FIGURE, "a.png", arrives=target, options=(f"--filesystem={self.folder}",))

    def test_the_apps_own_data_folder_reaches_the_host(self) -> None:
        file = self.flatpak.home / f".var/app/{APP_ID}/data/a.png"
        self.assertEqual(self.flatpak.cli(*FIGURE, file).stderr, "")
        self.assertTrue(file.is_file())

    def test_a_missing_folder_inside_a_grant_is_the_usual_error(self) -> None:
        result = self.flatpak.cli(*FIGURE, self.folder / "absent/a.png", options=(f"--filesystem={self.folder}",))
        self.assertIn("its folder does not exist", result.stderr)
