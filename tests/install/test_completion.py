"""Bash completion offers what the real command line takes."""

import tempfile
import unittest
from pathlib import Path

from checkout import ROOT
from command_line import CLI, WINDOW, commands, labs, options, rows_under
from programs import attempt, output_of

# Calls the function that is registered for the line's first word, as bash does at a Tab.
PRESS_TAB = r"""
source "$1"
COMP_LINE=$2 COMP_POINT=${#2}
read -r _ _ function _ < <(complete -p "${2%% *}")
"$function" "${2%% *}"
printf '%s\n' "${COMPREPLY[@]}"
"""


def offers(line: str) -> list[str]:
    script = ROOT / "data/completion/stiction.bash"
    path = {"PATH": f"{CLI.parent}:{WINDOW.parent}:/usr/bin:/bin"}
    result = attempt("bash", "-c", PRESS_TAB, "bash", script, line, env=path)
    assert not result.stderr, result.stderr
    return result.stdout.split()


class Completion(unittest.TestCase):
    def test_commands_and_labs(self) -> None:
        self.assertEqual(offers("stiction-cli "), [*commands(), "--help", "--version"])
        self.assertEqual(offers("stiction-cli fig"), ["figure"])
        self.assertEqual(offers("stiction-cli solve "), labs())
        self.assertEqual(offers("stiction-cli figure -o a.png --caption osc"), ["oscillator"])
        self.assertEqual(offers("stiction "), labs())

    def test_kinds_of_fit_and_their_values(self) -> None:
        kinds = ["decay", "pull", "line", "slide", "curve", "loop", "indentation"]
        self.assertCountEqual(offers("stiction-cli fit "), kinds)
        self.assertEqual(offers("stiction-cli fit indentation --plain a.csv ra"), ["radius="])

    def test_options(self) -> None:
        for command in commands():
            self.assertEqual(set(offers(f"stiction-cli {command} --")), options(CLI, command))
        self.assertEqual(set(offers("stiction --")), options(WINDOW))

    def test_the_names_of_each_lab(self) -> None:
        for lab in labs():
            listing = output_of(CLI, "describe", lab)
            parameters = [f"{name}=" for name in rows_under("Parameters", listing)]
            self.assertEqual(offers(f"stiction-cli solve {lab} "), parameters)
            self.assertEqual(offers(f"stiction {lab} "), parameters)
            self.assertEqual(offers(f"stiction {lab} --preset "), rows_under("Presets", listing))
            self.assertEqual(offers(f"stiction-cli figure {lab} --plots "), rows_under("Plots", listing))
            self.assertEqual(offers(f"stiction-cli sweep {lab} --over "), parameters)
            self.assertEqual(offers(f"stiction-cli sweep {lab} --map "), rows_under("Maps", listing))
            self.assertEqual(offers(f"stiction-cli sweep {lab} --result "), rows_under("Results", listing))

    def test_a_choice_offers_its_words_and_a_number_nothing(self) -> None:
        for lab in labs():
            for parameter in offers(f"stiction-cli solve {lab} "):
                with self.subTest(lab=lab, parameter=parameter):
                    words = offers(f"stiction-cli solve {lab} {parameter}")
                    refusal = attempt(CLI, "solve", lab, f"{parameter}????????????").stderr
                    self.assertEqual(bool(words), "number" not in refusal, refusal)
                    for word in words:
                        self.assertRegex(refusal, rf"\b{word}\b")

    def test_lectures_and_figures_are_offered(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            for name in ("a.stiction", "b.PNG", "c.txt"):
                Path(folder, name).touch()
            for program in ("stiction", "stiction-cli figure --all"):
                self.assertEqual(sorted(offers(f"{program} {folder}/")), [f"{folder}/a.stiction", f"{folder}/b.PNG"])
            self.assertEqual(offers(f"stiction-cli describe {folder}/"), [])

    def test_a_list_goes_on_after_a_comma(self) -> None:
        self.assertEqual(offers("stiction-cli figure oscillator --plots position,ph"), ["position,phase"])
        self.assertEqual(offers("stiction-cli figure oscillator --plots=vel"), ["velocity"])

    def test_nothing_follows_what_is_complete(self) -> None:
        self.assertEqual(offers("stiction-cli labs "), [])
        self.assertEqual(offers("stiction-cli describe oscillator "), [])
        self.assertEqual(offers("stiction-cli solve no-such-lab "), [])

    def test_offered_sizes_and_styles_are_taken(self) -> None:
        for option in ("--size", "--style"):
            words = offers(f"stiction-cli figure oscillator {option} ")
            self.assertTrue(words)
            for word in words:
                with tempfile.TemporaryDirectory() as folder:
                    output_of(CLI, "figure", "oscillator", "--plots=phase", option, word, "-o", f"{folder}/a.svg")


if __name__ == "__main__":
    unittest.main()
