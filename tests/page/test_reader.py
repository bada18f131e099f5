"""What a student does with a page, by mouse, finger and keyboard."""

import json
import subprocess

from browsers import Keys, PageTest, cli, main, until

PHONE = (360, 640, 3, True)
# A driven block with a million half-cycles, which takes seconds.
SLOW = "#drive=3&drive_frequency=6&duration=500000"


class Controls(PageTest):
    def test_it_opens_playing_with_the_headline_and_the_sliders(self) -> None:
        self.open(self.export("oscillator"), playing=True)
        self.assertIn("Underdamped 6 half-cycles", self.text("#headline"))
        shown = [name for name in ("beta", "mu", "ratio", "mass") if self.is_visible(self.slider(name))]
        self.assertEqual(shown, ["beta", "mu", "ratio"])
        until(lambda: float(self.find("#time").get_attribute("value")) > 0, "the time to run")
        self.press(Keys.SPACE)
        self.assertFalse(self.is_playing())

    def test_a_dragged_slider_moves_its_partner_the_picture_and_the_address(self) -> None:
        self.open(self.export("oscillator"))
        before, slider = self.pixels(), "[type=range][data-parameter=beta]"
        self.drag(self.point(slider, 0.1), self.point(slider, 0.3), self.point(slider, 0.6))
        beta = self.value("beta")
        self.assertAlmostEqual(beta, 0.72, delta=0.03)
        self.assertAlmostEqual(self.value("mu"), beta * 20 * 0.4 / (0.5 * 9.81), places=3)
        self.assertIn("Critically damped", self.text("#headline"))
        self.assertNotEqual(self.pixels(), before)
        until(lambda: bool(self.driver.current_url.endswith(f"#beta={beta}")), "the address")

    def test_keys_step_a_slider_to_round_values(self) -> None:
        self.open(self.export("oscillator"))
        self.slider("beta").send_keys(Keys.RIGHT, Keys.RIGHT)
        until(lambda: self.value("beta") == 0.1, "two steps")
        self.assertEqual(self.slider("beta").get_attribute("aria-valuetext"), "0.100")

    def test_a_bad_value_gets_the_message_of_the_desktop_and_the_run_stays(self) -> None:
        self.open(self.export("oscillator"))
        self.type("beta", "1/4")
        good = self.results()
        self.assertEqual(good["beta"], "0.25")
        for name, shown, text in (("beta", "β", "-1"), ("mass", "Mass", "0")):
            with self.assertRaises(subprocess.CalledProcessError) as refusal:
                cli("solve", "oscillator", f"{name}={text}")
            self.type(name, text)
            message = refusal.exception.stderr.strip().removeprefix(f"stiction-cli: {name}")
            self.assertEqual(self.text("#notice"), shown + message)
            self.assertEqual((self.results(), self.value("beta")), (good, 0.25))
        self.type("mass", "heavy")
        self.assertEqual(self.text("#notice"), "Mass must be a number (in kg), not “heavy”.")

    def test_the_other_parameters_are_one_tap_away(self) -> None:
        self.open(self.export("stickslip"))
        self.assertFalse(self.is_visible(self.slider("duration")))
        self.run_script("return arguments[0].closest('details').firstElementChild", self.slider("duration")).click()
        self.assertTrue(self.is_visible(self.slider("duration")))
        self.find("select[data-parameter=law] option[value=lugre]").click()
        until(lambda: "law=lugre" in self.driver.current_url, "the law")

    def test_pins_and_plots_travel_in_the_address(self) -> None:
        page = self.export("oscillator")
        self.open(page)
        self.click("#pin")
        self.type("beta", "0.2")
        self.find("[data-plot=phase]").send_keys(Keys.ENTER)
        address = until(lambda: "enlarged=phase" in self.driver.current_url and self.driver.current_url, "the address")
        self.driver.get("about:blank")
        self.open(page, "#" + str(address).split("#")[1])
        self.assertEqual((self.value("beta"), self.text("#pins")), (0.2, "Remove “β = 0.08”"))
        self.assertEqual(self.run_script("return document.querySelectorAll('[data-plot]').length"), 1)
        self.click("#pins button")
        self.assertEqual(self.text("#pins"), "")

    def test_a_bad_address_is_explained_and_the_run_stays(self) -> None:
        self.open(self.export("oscillator"), "#betta=0.3")
        self.assertIn("did you mean “beta”", self.text("#notice"))
        self.go_to("#beta=0%2C3")
        for address, cause in (("#beta=-2", "not -2"), ("#scene=7", "from 1 to 1"), ("#plots=x", "no plot")):
            self.go_to(address)
            self.assertIn(cause, self.text("#notice"))
            self.assertEqual(self.results()["beta"], "0.3")

    def test_a_slow_scene_leaves_the_page_alive_and_gives_way(self) -> None:
        self.open(self.export("oscillator"))
        self.run_script("location.hash = arguments[0]", SLOW)
        until(lambda: self.value("duration") == 500000, "the new value")
        self.assertEqual(self.find("#room").get_attribute("aria-busy"), "true")
        self.type("duration", "4")
        self.assertEqual(self.value("duration"), 4)

    def test_a_run_past_a_limit_is_refused_and_the_last_stays(self) -> None:
        self.open(self.export("oscillator", "beta=0"))
        good = self.results()
        self.type("duration", "5e6")
        self.assertIn("passes the limit", self.text("#notice"))
        self.assertEqual((self.results(), self.value("duration")), (good, 5))


class Picture(PageTest):
    def test_the_mouse_reads_the_values(self) -> None:
        self.open(self.export("oscillator"))
        self.hover(self.point("#title"))
        before = self.pixels()
        self.hover(self.point("[data-plot=position]"))
        until(lambda: self.pixels() != before, "the values")

    def test_a_tap_reads_the_values(self) -> None:
        self.need_finger()
        self.open(self.export("oscillator"))
        before = self.pixels()
        self.drag(self.point("[data-plot=position]"), kind="touch")
        until(lambda: self.pixels() != before, "the values")

    def test_a_finger_drags_the_start(self) -> None:
        self.open(self.export("oscillator"))
        start = self.run_script(
            "return [...document.querySelectorAll('.handle')].map(e => e.getBoundingClientRect()).map(b => [b.x, b.y])"
            ".sort((a, b) => b[0] - a[0])[0]"
        )
        self.drag((start[0] + 5, start[1] + 5), (start[0] - 30, start[1]), (start[0] - 60, start[1]), kind="touch")
        self.assertLess(self.value("x0"), 0.35)

    def test_a_finger_beside_a_handle_moves_it_from_where_it_is(self) -> None:
        self.need_finger()
        self.open(self.export(self.lecture("lab=oscillator\nplots=phase")))
        x, y = self.point(".handle")
        self.drag((x - 20, y), (x - 20, y - 20), (x - 20, y - 60), kind="touch")
        self.assertAlmostEqual(self.value("x0"), 0.4, delta=0.005)
        self.assertGreater(self.value("v0"), 0.3)

    def test_a_prediction_hides_the_answer_until_it_is_revealed(self) -> None:
        self.open(self.export(self.lecture("lab=oscillator\npredicting=true")))
        self.assertEqual((self.text("#verdict"), self.results(), self.text("#events")), ("What will happen?", {}, ""))
        self.assertFalse(self.find("#save-csv").is_enabled())
        empty = self.pixels()
        self.drag(*(self.point("[data-plot=position]", x, y) for x, y in ((0.1, 0.2), (0.4, 0.8), (0.8, 0.3))))
        self.assertNotEqual(self.pixels(), empty)
        self.click("#predict")
        self.assertEqual(self.text("#verdict"), "Underdamped")
        self.assertTrue(self.find("#clear-sketch").is_displayed())

    def test_a_map_steers_the_sliders(self) -> None:
        self.open(
            self.export(self.lecture("lab=oscillator\nmap.result=half_cycles\nmap.x=beta=0:1:41\nmap.y=ratio=1:5:41"))
        )
        self.drag(self.point("[data-plot=map]", 0.25, 0.25))
        self.assertAlmostEqual(self.value("beta"), 0.25, delta=0.01)
        self.assertAlmostEqual(self.value("ratio"), 4, delta=0.04)

    def test_a_finger_holds_the_live_block(self) -> None:
        self.open(self.export("oscillator", "beta=2"))
        grip = self.middle_of_colour("[data-plot=apparatus]", (0xD9, 0xEA, 0xF3))  # the block's pale blue
        self.click("#live")
        self.drag(grip, (grip[0] - 30, grip[1]), (grip[0] - 90, grip[1]), kind="touch", release=False)
        until(lambda: self.text("#verdict") == "In the hand", "the hand")
        self.release_pointers()
        until(lambda: self.text("#verdict") != "In the hand", "its release")

    def test_a_finger_turns_the_camera(self) -> None:
        self.open(self.export("top"))
        x, y = self.point(".takes-drags")
        self.drag((x, y), (x + 20, y + 10), (x + 60, y + 20), kind="touch")
        until(lambda: "camera.azimuth=" in self.driver.current_url, "the camera")

    def test_on_a_phone_a_finger_both_turns_a_body_and_scrolls_past_it(self) -> None:
        self.need_chromium()
        self.use_device(*PHONE)
        self.open(self.export("top"))
        x, y = self.point(".turns")
        self.drag((x, y), (x + 30, y), (x + 60, y + 40), kind="touch")
        until(lambda: "camera.elevation=" in self.driver.current_url, "the camera")
        self.drag((x, y), (x, y - 30), (x, y - 90), kind="touch")
        until(lambda: bool(self.run_script("return sheet.scrollTop")), "the plots below")


class Document(PageTest):
    def test_texts_stay_text_and_notes_stay_at_home(self) -> None:
        title = "</script><b>\"bold\" & 'b' @LECTURE@ <!-- $5 and $6"
        lecture = self.lecture(
            f"title={title}\ncaption={title}\\n$x_0$\n# comment kumquat\nnotes=kumquat\nodd=kumquat\nlab=oscillator",
            "title=A slide\ncaption=Only text",
            "lab=top\nspin=70",
        )
        page = self.export(lecture)
        self.assertNotIn("kumquat", page.read_text())
        self.open(page)
        self.assertEqual(
            (self.driver.title, self.text("#title"), self.text("#caption")), (title, title, title + "\nx0")
        )
        self.click("#next")
        self.assertEqual((self.text("#title"), self.results()), ("A slide", {}))
        self.press(Keys.PAGE_DOWN)
        self.assertEqual(self.value("spin"), 70)
        until(lambda: bool(self.driver.current_url.endswith("#scene=3")), "the address")
        self.assertEqual(cli("solve", page, "--scene=3"), cli("solve", "top", "spin=70"))

    def test_one_scene_of_a_lecture(self) -> None:
        self.open(self.export(self.lecture("lab=top", "lab=oscillator"), "--scene=2", "beta=0.3"))
        self.assertEqual((self.value("beta"), self.find("#steps").is_displayed()), (0.3, False))

    def test_the_figure_and_the_data_are_saved(self) -> None:
        self.open(self.export("oscillator"))
        figure = self.download("#save-png", ".png")
        self.assertEqual(subprocess.check_output(["identify", "-format", "%m %wx%h", figure]), b"PNG 1920x1080")
        self.assertTrue(self.download("#save-csv", ".csv").read_text().startswith("t,x,"))

    def test_it_works_in_a_frame(self) -> None:
        host = self.folder / "host.html"
        host.write_text(
            f'<link rel="icon" href="data:,"><iframe src="{self.export("oscillator").name}" width="800" height="500">'
        )
        self.driver.get(host.as_uri())
        self.driver.switch_to.frame(0)
        self.addCleanup(self.driver.switch_to.default_content)
        self.settle()
        self.field("beta").click()
        self.run_script("arguments[0].select()", self.field("beta"))
        self.press("0.65", Keys.ENTER)
        until(lambda: self.text("#verdict") == "Critically damped", "the new run")

    def test_it_makes_no_request(self) -> None:
        self.need_chromium()
        self.driver.get_log("performance")
        page = self.export("oscillator")
        self.open(page)
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        asked = {
            event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"
        }
        self.assertEqual({url for url in asked if not url.startswith(("blob:", "data:"))}, {page.as_uri()})

    def test_it_is_in_the_language_of_its_export(self) -> None:
        locales = self.folder / "locales"
        locales.mkdir()
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", str(locales / "de_DE.UTF-8")], check=True)
        german = {"LOCPATH": str(locales), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}
        page = self.export("oscillator", environment=german)
        self.assertEqual(page.read_text().count('class="catalogue"'), 1)
        self.open(page)
        self.assertEqual(self.find("html").get_attribute("lang"), "de")
        self.assertIn("6 Halbschwingungen", self.text("#headline"))

    def test_every_control_has_a_name(self) -> None:
        self.open(self.export(self.lecture("lab=stickslip\npin.1.mass=2", "lab=top")))
        unnamed = self.run_script(
            "return [...document.querySelectorAll('button, input, select, summary, [tabindex]')]"
            ".filter(e => !(e.ariaLabel || (e.closest('label') ?? e).textContent.trim())).map(e => e.outerHTML)"
        )
        self.assertEqual(unnamed, [])

    def test_it_fits_every_screen_and_is_sharp(self) -> None:
        self.need_chromium()
        page = self.export(
            self.lecture("title=A title that is long enough to wrap on a phone\nlab=oscillator", "lab=top")
        )
        for width, height, density, touch in (
            PHONE,
            (640, 360, 2, True),
            (820, 1180, 2, True),
            (1366, 768, 1.25, False),
            (3840, 2160, 1, False),
        ):
            with self.subTest(width=width):
                self.use_device(width, height, density, touch)
                self.open(page)
                self.assertEqual(self.run_script("return document.documentElement.scrollWidth"), width)
                for selector in (
                    "#next",
                    "#predict",
                    "#headline",
                    "#play",
                    "#live",
                    "[type=range][data-parameter=beta]",
                ):
                    x, y = self.point(selector, 1, 1)
                    self.assertTrue(0 < x <= width and 0 < y <= height, selector)
                pixels, length = self.run_script("return [canvas.width, canvas.getBoundingClientRect().width]")
                self.assertAlmostEqual(pixels, length * density, delta=0.1)

    def test_no_text_is_cut_on_a_phone_and_the_plots_can_be_scrolled_to(self) -> None:
        self.need_chromium()
        self.use_device(*PHONE)
        caption = "\\n".join(f"Line {number}, about $F_s$" for number in range(12))
        self.open(self.export(self.lecture(f"caption={caption}\nlab=oscillator", "lab=stack")))
        for selector in ("#caption", "#headline"):
            self.assertEqual(self.find(selector).value_of_css_property("overflow-y"), "visible")
        self.assertLess(self.point("#sliders .ruler span", down=1)[1], self.point("#sliders .row", down=1)[1])
        self.run_script("sheet.scrollTop = sheet.scrollHeight")
        self.assertLess(self.point("#caption", down=1)[1], self.point("#sheet", down=0)[1])
        self.assertAlmostEqual(self.point("canvas", down=1)[1], self.point("#timeline", down=0)[1], delta=1)
        self.click("#next")
        self.assertEqual(self.run_script("return sheet.scrollTop"), 0)

    def test_it_follows_dark_and_reduced_motion(self) -> None:
        self.need_chromium()
        corner = "return canvas.getContext('2d').getImageData(0, 0, 1, 1).data[0]"
        self.use_device(1280, 720, prefers_reduced_motion="reduce")
        self.open(self.export("oscillator"), playing=True)
        self.assertEqual((self.is_playing(), self.run_script(corner)), (False, 0xFF))
        self.use_device(1280, 720, prefers_color_scheme="dark")
        until(lambda: bool(self.run_script(corner) == 0x1E), "dark paper")


if __name__ == "__main__":
    main()
