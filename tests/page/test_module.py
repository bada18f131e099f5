"""The module computes and draws what the desktop program does."""

import csv
import re
import subprocess
from pathlib import Path

from browsers import ROOT, PageTest, cli, main

LABS = [line.split()[0] for line in cli("labs").splitlines()]


def inked_apart(first: Path, second: Path) -> float:
    """The share of coloured ink in either picture with none within 24 px in the other. Other fonts shift the plots by
    some pixels, and text has no colour."""

    def coloured(path: Path) -> list[str]:
        return ["(", str(path), "-alpha", "off", "-colorspace", "HCL", "-channel", "G", "-separate", "+channel"] + [
            "-threshold",
            "30%",
            ")",
        ]

    def share(*steps: str) -> float:
        return float(subprocess.check_output(["convert", *steps, "-format", "%[fx:mean]", "info:"]))

    def unmatched(ink: Path, other: Path) -> float:
        near = ["(", *coloured(other), "-morphology", "Dilate", "Rectangle:49x1", "-morphology", "Dilate"]
        near += ["Rectangle:1x49", "-negate", ")"]
        return share(*coloured(ink), *near, "-compose", "Multiply", "-composite") / share(*coloured(ink))

    return max(unmatched(first, second), unmatched(second, first))


class Module(PageTest):
    def test_it_meets_every_reference_table(self) -> None:
        self.use_device(700, 500)
        for table in sorted((ROOT / "tests/reference").glob("*.tsv")):
            lab = table.stem.split("-")[0]
            self.open(self.export(lab))
            rows = list(csv.DictReader(table.read_text().splitlines(), delimiter="\t"))
            self.assertGreater(len(rows), 0)
            addresses = {row["parameters"]: "#" + "&".join(row["parameters"].split()) for row in rows}
            solved = dict(zip(addresses, self.results_at(list(addresses.values()))))
            for row in rows:
                with self.subTest(table=table.name, case=row["case"], result=row["result"]):
                    value = solved[row["parameters"]][row["result"]]
                    if re.fullmatch(r"[-+.\de]+", row["expected"]):
                        self.assertLessEqual(abs(float(value) - float(row["expected"])), float(row["tolerance"]))
                    else:
                        self.assertEqual(value, row["expected"])

    def test_every_scene_of_every_example_opens_with_the_results_of_solve(self) -> None:
        self.use_device(700, 500)
        for lab in LABS:
            lecture = ROOT / f"data/lectures/{lab}.stiction"
            page = self.export(lecture)
            self.assertLess(page.stat().st_size, 1_500_000)
            self.open(page)
            scenes = re.split(r"^\[Scene \d+\]", lecture.read_text(), flags=re.MULTILINE)[1:]
            found = self.results_at([f"#scene={number + 1}" for number in range(len(scenes))])
            for number, (scene, results) in enumerate(zip(scenes, found), 1):
                with self.subTest(lab=lab, scene=number):
                    if "\nlab=" not in scene or re.search("\npredicting=(true|yes)", scene):
                        self.assertEqual(results, {})
                        continue
                    printed = dict(line.split("=") for line in cli("solve", lecture, f"--scene={number}").split())
                    self.assertEqual(list(results), list(printed))

    def test_results_are_those_that_solve_prints(self) -> None:
        """Both solve to 1e-9 or better, with C libraries whose sines differ in the last digit."""
        for lab in LABS:
            self.open(self.export(lab))
            results = self.results()
            for name, printed in (line.split("=") for line in cli("solve", lab).split()):
                with self.subTest(lab=lab, result=name):
                    if results[name] != printed:
                        self.assertAlmostEqual(
                            float(results[name]), float(printed), delta=1e-9 * max(abs(float(printed)), 1)
                        )

    def test_its_figure_matches_the_png_but_for_the_fonts(self) -> None:
        for lab in ("oscillator", "top"):
            with self.subTest(lab=lab):
                self.open(self.export(lab))
                saved = self.download("#save-png", ".png").rename(self.folder / "saved.image")
                native = self.folder / "native.png"
                cli("figure", lab, "--size=1920x1080px", "--headline", "--caption", "--time=0", "-o", native)
                self.assertLess(inked_apart(saved, native), 0.01)
                other = {"oscillator": "beta=0.2", "top": "spin=30"}[lab]
                cli("figure", lab, other, "--size=1920x1080px", "--headline", "--caption", "--time=0", "-o", native)
                self.assertGreater(inked_apart(saved, native), 0.03)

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
