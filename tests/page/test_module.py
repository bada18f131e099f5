"""The module computes and draws what the desktop program does."""

import csv
import functools
import re
import subprocess
from pathlib import Path

from browsers import ROOT, PageTest, cli, main

LABS = [line.split()[0] for line in cli("labs").splitlines()]
REACH = 24  # px
ROW = 1920 + 2 * REACH  # bits


@functools.cache
def printed_results(lab: str) -> dict[str, str]:
    return dict(line.split("=") for line in cli("solve", lab).split())


def coloured_ink(path: Path) -> int:
    """A bit for each pixel of a slide, row after row, with a blank margin."""
    chroma = ["-alpha", "off", "-colorspace", "HCL", "-channel", "G", "-separate", "+channel", "-threshold", "30%"]
    margin = ["-bordercolor", "black", "-border", str(REACH)]
    return int.from_bytes(subprocess.check_output(["convert", str(path), *chroma, *margin, "-depth", "1", "gray:-"]))


def inked_apart(first: int, second: int) -> float:
    """The share of coloured ink in either picture with none within reach in the other. Other fonts shift the plots by
    some pixels, and text has no colour."""

    def unmatched(ink: int, near: int) -> float:
        for step in (1, ROW) * REACH:
            near |= near << step | near >> step
        return (ink & ~near).bit_count() / ink.bit_count()

    return max(unmatched(first, second), unmatched(second, first))


class Module(PageTest):
    def setUp(self) -> None:
        self.use_device(700, 500, prefers_reduced_motion="reduce")

    def open_all_labs(self) -> dict[str, str]:
        """Gives the address of each."""
        self.open(self.export(self.lecture(*(f"lab={lab}" for lab in LABS))))
        return {lab: f"#scene={number}" for number, lab in enumerate(LABS, 1)}

    def test_it_meets_every_reference_table(self) -> None:
        scenes = self.open_all_labs()
        for table in sorted((ROOT / "tests/reference").glob("*.tsv")):
            scene = scenes[table.stem.split("-")[0]] + "&plots=forces"  # which is quick to draw
            rows = list(csv.DictReader(table.read_text().splitlines(), delimiter="\t"))
            self.assertGreater(len(rows), 0)
            addresses = {row["parameters"]: "&".join([scene, *row["parameters"].split()]) for row in rows}
            solved = dict(zip(addresses, self.results_at(list(addresses.values()))))
            for row in rows:
                with self.subTest(table=table.name, case=row["case"], result=row["result"]):
                    value = solved[row["parameters"]][row["result"]]
                    if re.fullmatch(r"[-+.\de]+", row["expected"]):
                        self.assertLessEqual(abs(float(value) - float(row["expected"])), float(row["tolerance"]))
                    else:
                        self.assertEqual(value, row["expected"])

    def test_every_scene_of_every_example_opens_with_the_results_of_solve(self) -> None:
        for lab in LABS:
            lecture = ROOT / f"data/lectures/{lab}.stiction"
            page = self.export(lecture)
            self.assertLess(page.stat().st_size, 1_500_000)
            # Maps over the same ranges, with few points.
            page.write_text(re.sub(r"(\nmap\.[xy]=\w+=[^:]+:[^:]+):\d+", r"\1:3", page.read_text()))
            self.open(page)
            scenes = re.split(r"^\[Scene \d+\]", lecture.read_text(), flags=re.MULTILINE)[1:]
            found = self.results_at([f"#scene={number + 1}" for number in range(len(scenes))])
            for number, (scene, results) in enumerate(zip(scenes, found), 1):
                with self.subTest(lab=lab, scene=number):
                    named = re.search(r"\nlab=(\w+)", scene)
                    hidden = re.search("\npredicting=(true|yes)", scene)
                    self.assertEqual(list(results), list(printed_results(named[1])) if named and not hidden else [])

    def test_results_are_those_that_solve_prints(self) -> None:
        """Both solve to 1e-9 or better, with C libraries whose sines differ in the last digit."""
        for lab, results in zip(LABS, self.results_at(list(self.open_all_labs().values()))):
            for name, printed in printed_results(lab).items():
                with self.subTest(lab=lab, result=name):
                    if results[name] != printed:
                        self.assertAlmostEqual(
                            float(results[name]), float(printed), delta=1e-9 * max(abs(float(printed)), 1)
                        )

    def test_its_figure_matches_the_png_but_for_the_fonts(self) -> None:
        lecture = self.lecture("title=Swings\ncaption=A line\\n$$x = \\frac{F}{k}$$\nlab=oscillator", "lab=top")
        self.open(self.export(lecture))

        def native(*scene: str) -> int:
            path = self.folder / "native.png"
            cli("figure", lecture, *scene, "--size=1920x1080px", "--headline", "--caption", "--time=0", "-o", path)
            return coloured_ink(path)

        for number, other in ((1, "beta=0.2"), (2, "spin=30")):
            with self.subTest(scene=number):
                self.go_to(f"#scene={number}")
                saved = coloured_ink(self.download("#save-png", ".png"))
                self.assertLess(inked_apart(saved, native(f"--scene={number}")), 0.01)
                self.assertGreater(inked_apart(saved, native(f"--scene={number}", other)), 0.03)

    def test_its_table_is_that_of_figure(self) -> None:
        self.open(self.export("oscillator"), "#beta=0.3")
        saved = list(csv.reader(self.download("#save-csv", ".csv").read_text().splitlines()))
        cli("figure", "oscillator", "beta=0.3", "-o", self.folder / "native.csv")
        native = list(csv.reader((self.folder / "native.csv").read_text().splitlines()))
        self.assertEqual((saved[0], len(saved)), (native[0], len(native)))
        for ours, theirs in zip(saved[1:], native[1:]):
            for first, second in zip(ours, theirs):
                self.assertAlmostEqual(float(first), float(second), places=12)


if __name__ == "__main__":
    main()
