#include "core/labs/registry.h"
#include "support/pictures.h"
#include "support/suite.h"

/* Most numbers are those of the same scene in reference/LAB.tsv. The others are values of the scene, or these forms:
 *
 *     sphere    the final speed is (v + κRω)/(1 + κ), which makes 5/7 and 0.5, and turns (1, 0) into (−0.103, −0.981)
 *               the slip u0 shrinks at μ g (1 + 1/κ) = 6.867 m/s²: to 0.627 m/s at 0.2 s, and from 3.5 m/s in 0.51 s
 *     top       the fast nod is 2MglJ sin θ0/(Iω3)² = 6.94°, and the critical spin 2 √(JMgl)/I = 41.8 rad/s
 *     cylinder  a capsize from 10° passes 180° and ends at 350°, by symmetry
 *     disc      spinning is stable above √(g/(r (1 + κ/2))) = 8.86 rad/s; the circle has v/ψ' + r sin θ = 0.293 m */
#define TIPPE "mass=0.015 tip_radius=0.025 length=0.02 axial_inertia=3.75e-6 transverse_inertia=3.75e-6 mu=0.3 tilt=20 "

static const struct {
    const char *lab, *settings, *title, *detail;
} stories[] = {
    {"sphere", "mu=0.5", "Slows down, then rolls", "5/7 of"},
    {"sphere", "inertia=1", "Slows down, then rolls", "0.5 times"},
    {"sphere", "vx=1 wy=-150", "Comes back", "0.511"},
    {"sphere", "vx=1 wy=90", "Speeds up, then rolls", "1.45 times"},
    {"sphere", "vx=1 radius=0.025 wy=-100", "Stops dead", "0.51"},
    {"sphere", "vx=1 radius=0.025 wy=40", "Rolls at once", "nothing slips"},
    {"sphere", "vx=0", "At rest", "one place"},
    {"sphere", "vx=0 wz=5", "Spins on the spot", "one place"},
    {"sphere", "vx=0 wy=5", "Spin sets it rolling", "steady"},
    {"sphere", "vx=1 wx=120 wy=-100", "Swerves, then rolls straight", "96°"},
    {"sphere", "duration=0.2", "Still sliding", "0.627"},
    {"sphere", "duration=0.2", "Still sliding", "will roll from 0.291"},
    {"sphere", "mu=0", "No friction, no rolling", "slips"},
    {"sphere", "incline=40 vx=0", "Too steep to roll", "35°"},
    {"sphere", "incline=40 vx=0 ratio=1.5", "Rolls without slipping", "46.4°"},
    {"sphere", "incline=40 ratio=1.5", "Still sliding", "too weak"},
    {"sphere", "incline=20 vx=0 vy=2", "Slides, then rolls on a parabola", "0.425"},
    {"top", "", "Nods in cusps", "6.94°"},
    {"top", "precession_rate=-6", "Nods in loops", "44.7°"},
    {"top", "precession_rate=6 spin=-60", "Nods in loops", "44.7°"},
    {"top", "precession_rate=7", "Nods in waves", "34.4°"},
    {"top", "precession_rate=12.3731576", "Precesses steadily", "12.4"},
    {"top", "spin=10000 duration=0.1", "Hardly nods", "30°"},
    {"top", "duration=0.03", "Nods in cusps", "a longer run shows more"},
    {"top", "tilt=10 spin=0 duration=0.05", "Will fall", "0.127"},
    {"top", "tilt=0 nutation_rate=5", "Nods through the vertical", "between 0° and 8.82°"},
    {"top", "tilt=1", "Sleeps", "41.8"},
    {"top", "tilt=0 spin=35", "Balanced, but unstable", "41.8"},
    {"top", "tilt=1 spin=35", "Wakes", "66.1°"},
    {"top", "tilt=10 spin=0", "Falls over", "0.127"},
    {"top", "spin=10 tilt=70 nutation_rate=-20", "Lifts off", "0.0253"},
    {"top", TIPPE "spin=141 precession_rate=150", "Turns over", "163°"},
    {"top", TIPPE "spin=141 precession_rate=150 duration=0.2", "Turns over", "a longer run shows more"},
    {"top", TIPPE "spin=28 precession_rate=30", "Stays down", "grips for good"},
    {"top", "mu=0.1 tip_radius=0.004 spin=200 tilt=25", "Rises", "about 20°"},
    {"top", "mu=0.8 spin=150 tilt=20", "Never slips", "nothing slips"},
    {"top", "mu=0.1 spin=100", "Will fall", "2.42"},
    {"top", "mu=3 spin=0 vx=-1", "Jams", "Painlevé"},
    {"top", "tip_radius=0.01", "Nods in cusps", "30°"},
    {"disc", "floor=rough", "Weaves", "0.204"},
    {"disc", "floor=rough mu=0.18", "Skids again and again", "will fall"},
    {"disc", "floor=rough lean=0 speed=-3 skid=4 inertia=1", "Comes back", "0.68"},
    {"disc", "floor=rough lean=0 speed=-2 skid=4 inertia=1", "Stops dead", "0.68"},
    {"disc", "floor=rough speed=0 lean=40", "Skids and falls", "85°"},
    {"cylinder", "", "Rocks", "0.394"},
    {"cylinder", "duration=0.1", "Rocks", "a longer run shows more"},
    {"cylinder", "roll=0 roll_rate=25 turn_rate=0 duration=0.01", "Will lift off", "0.0644"},
    {"cylinder", "roll=90 roll_rate=4", "Tumbles", "0.711"},
    {"cylinder", "roll=90 roll_rate=4 duration=0.1", "Tumbles", "above the barrier"},
    {"cylinder", "roll=90", "Only turns", "90°"},
    {"cylinder", "roll=0 turn_rate=0", "Balanced", "0°"},
    {"cylinder", "semi_axis_a=0.045 offset=-0.02 roll=10 turn_rate=0", "Capsizes", "350°"},
    {"cylinder", "semi_axis_a=0.045 offset=-0.02 roll=10 turn_rate=40", "Held up by turning", "0.695"},
    {"cylinder", "roll=0 roll_rate=25 turn_rate=0", "Hops", "0.0644"},
    {"cylinder", "length=0.05 roll=60 turn_rate=20", "Lifts one end", "0.0447"},
    {"disc", "", "Weaves", "above the critical speed of 0.572"},
    {"disc", "lean=0", "Rolls straight", "no friction"},
    {"disc", "lean=0 speed=0", "Balanced on its edge", "below the critical"},
    {"disc", "lean=0 speed=0 turn_rate=3", "Spins on the spot", "8.86"},
    {"disc", "lean=1 speed=0.8", "Stays nearly upright", "above the critical"},
    {"disc", "lean=1 speed=0.45", "Dips and rises again", "below the critical"},
    {"disc", "lean=20 turn_rate=3 speed=0.7763541", "Rolls in a circle", "0.293"},
    {"disc", "speed=0 lean=5 turn_rate=15", "Wobbles as it spins", "8.86"},
    {"disc", "speed=0 lean=40", "Topples", "14.6, more than"},
    {"disc", "speed=0 lean=5", "Lifts off", "0.362"},
};

START_TEST(test_the_headline_tells_the_story) {
    const StnScene scene = stn_test_scene(stn_lab_find(stories[_i].lab), stories[_i].settings);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    ck_assert_str_eq(study->headline.title.text, stories[_i].title);
    ck_assert_msg(strstr(study->headline.detail, stories[_i].detail), "“%s” is not in “%s”", stories[_i].detail,
                  study->headline.detail);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("headlines");
    tcase_add_loop_test(cases, test_the_headline_tells_the_story, 0, STN_COUNT(stories));
    return stn_suite_of("rigid headlines", cases);
}
