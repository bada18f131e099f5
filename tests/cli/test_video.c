/* The command `video`, read back with FFmpeg's own tools. */
#include <cairo.h>
#include <glib/gstdio.h>
#include <math.h>
#include <signal.h>
#include <sys/wait.h>

#include "cli/program.h"
#include "core/labs/registry.h"
#include "plot/text/format.h"
#include "support/files.h"
#include "support/suite.h"

#define SMALL "--size 480x270px"
#define SWING "oscillator --plots apparatus,position,phase " SMALL
enum { WIDTH = 480, HEIGHT = 270 };

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

static Image *read_png(const char *path) {
    Image *image = cairo_image_surface_create_from_png(path);
    ck_assert_msg(cairo_surface_status(image) == CAIRO_STATUS_SUCCESS, "%s cannot be read", path);
    return image;
}

/* Writes 0.png, 1.png and so on. */
static void unpack(const char *film) {
    g_free(stn_tool_output("ffmpeg -v error -y -i %s -fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int "
                           "-pix_fmt rgb24 -start_number 0 %%d.png",
                           film));
}

static Image *figure(const char *arguments) {
    g_free(stn_program_output("figure %s -o figure.png", arguments));
    return read_png("figure.png");
}

static int channel(Image *image, int x, int y, int index) {
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(image);
    return (int)(pixels[y * cairo_image_surface_get_width(image) + x] >> 8 * index & 0xff);
}

/* Those in the box whose brightness differs by a quarter of the range. Encoding leaves them alone, since it keeps the
 * brightness of every pixel, while a line that moves by one pixel changes hundreds. */
static int changed_pixels(Image *a, Image *b, int width, int height) {
    int count = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            static const double weights[] = {0.0722, 0.7152, 0.2126};
            double change = 0;
            for (int i = 0; i < 3; i++)
                change += weights[i] * (channel(a, x, y, i) - channel(b, x, y, i));
            count += fabs(change) > 64;
        }
    }
    return count;
}

static double mean_error(Image *a, Image *b) {
    double sum = 0;
    for (int i = 0; i < 3 * WIDTH * HEIGHT; i++)
        sum += abs(channel(a, i / 3 % WIDTH, i / 3 / WIDTH, i % 3) - channel(b, i / 3 % WIDTH, i / 3 / WIDTH, i % 3));
    return sum / (3 * WIDTH * HEIGHT);
}

static char *probe(const char *film) {
    return stn_tool_output("ffprobe -v error -count_frames -of csv=p=0 -show_entries "
                           "stream=codec_name,width,height,pix_fmt,nb_read_frames:format=duration %s",
                           film);
}

static bool holds(const char *path, const char *earlier, const char *later) {
    g_autoptr(GBytes) bytes = stn_test_read_file(path);
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size), *wanted = earlier;
    for (gsize i = 0; i + strlen(wanted) <= size; i++) {
        if (memcmp(data + i, wanted, strlen(wanted)) != 0)
            continue;
        if (wanted == later)
            return true;
        wanted = later;
    }
    return false;
}

/* An MP4 has its index before its frames, and a GIF says that it loops. */
static const struct {
    const char *file, *facts, *earlier, *later;
} formats[] = {
    {"a.mp4", "h264,480,270,yuv420p,8\n0.800000\n", "moov", "mdat"},
    {"a.WebM", "vp9,480,270,yuv420p,8\n0.800000\n", "webm", "V_VP9"},
    {"a.gif", "gif,480,270,bgra,8\n0.800000\n", "GIF89a", "NETSCAPE2.0"},
};

START_TEST(test_each_frame_is_the_figure_of_its_time) {
    g_free(stn_program_output("video " SWING " --from 0.2 --to 0.6 --speed 1/2 --fps 10 -o %s", formats[_i].file));
    ck_assert_int_eq(stn_test_file_count(), 1);
    g_autofree char *facts = probe(formats[_i].file);
    ck_assert_str_eq(facts, formats[_i].facts);
    ck_assert(holds(formats[_i].file, formats[_i].earlier, formats[_i].later));
    unpack(formats[_i].file);
    g_autoptr(Image) first = read_png("0.png"), last = read_png("7.png"), before = read_png("6.png");
    g_autoptr(Image) start = figure(SWING " --time 0.2"), end = figure(SWING " --time 0.55");
    ck_assert_int_le(changed_pixels(first, start, WIDTH, HEIGHT), 3);
    ck_assert_int_le(changed_pixels(last, end, WIDTH, HEIGHT), 3);
    ck_assert_int_gt(changed_pixels(before, end, WIDTH, HEIGHT), 100);
    ck_assert_double_lt(mean_error(last, end), 2.55); /* 1 % of the range */
}
END_TEST

/* The slider's knob is a disc of the blue ink, #0072b2. With the matrix of BT.601 its green would be 10 off. */
START_TEST(test_colours_are_true) {
    g_free(stn_program_output("video oscillator --plots position --size 1280px --over beta=0:1 --seconds 1 --fps 2 "
                              "-o a.mp4"));
    unpack("a.mp4");
    g_autoptr(Image) frame = read_png("0.png");
    int blue = 0;
    for (int y = 660; y < 720; y++)
        for (int x = 0; x < 1280; x++)
            blue += channel(frame, x, y, 2) <= 4 && abs(channel(frame, x, y, 1) - 0x72) <= 4 &&
                    abs(channel(frame, x, y, 0) - 0xb2) <= 4;
    ck_assert_int_gt(blue, 100);
    ck_assert_int_eq(channel(frame, 2, 715, 1), 255);
}
END_TEST

/* The first 40 columns hold the numbers of the upright axis, and the lowest 40 rows the slider. */
START_TEST(test_a_slider_moves_under_steady_axes) {
    g_free(stn_program_output("video oscillator --plots position " SMALL " --over x0=0.1:0.4 --seconds 1 --fps 4 "
                              "-o a.mp4"));
    g_autofree char *facts = probe("a.mp4");
    ck_assert_str_eq(facts, "h264,480,270,yuv420p,4\n1.000000\n");
    unpack("a.mp4");
    g_autoptr(Image) first = read_png("0.png"), last = read_png("3.png");
    const int above_slider = changed_pixels(first, last, WIDTH, HEIGHT - 40);
    ck_assert_int_eq(changed_pixels(first, last, 40, HEIGHT - 40), 0);
    ck_assert_int_gt(above_slider, 500);
    ck_assert_int_gt(changed_pixels(first, last, WIDTH, HEIGHT), above_slider + 100);
}
END_TEST

START_TEST(test_every_lab_is_filmed) {
    g_free(stn_program_output("video %s --size 960px --speed 1e9 -o a.gif", stn_lab_at(_i)->name));
    ck_assert(holds("a.gif", "GIF89a", ";"));
}
END_TEST

START_TEST(test_a_prediction_stands_still_unless_it_is_revealed) {
    stn_test_write_file("q.stiction", "[Stiction]\nformat=2\n[Scene 1]\nlab=oscillator\nplots=apparatus,position\n"
                                      "predicting=true\nnotes=Secret\n");
    g_auto(StnOutcome) outcome = stn_program_run("video q.stiction " SMALL " --fps 2 -o a.mp4");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert(strstr(outcome.errors, "--reveal"));
    ck_assert(!holds("a.mp4", "Sec", "ret"));
    g_autoptr(Image) empty = figure("q.stiction " SMALL " --time 0");
    g_autoptr(Image) answer = figure("q.stiction " SMALL " --time 2.5 --reveal");
    unpack("a.mp4");
    g_autoptr(Image) hidden = read_png("5.png");
    ck_assert_int_le(changed_pixels(hidden, empty, WIDTH, HEIGHT), 3);
    g_free(stn_program_output("video q.stiction " SMALL " --fps 2 --reveal -o b.mp4"));
    unpack("b.mp4");
    g_autoptr(Image) revealed = read_png("5.png");
    ck_assert_int_le(changed_pixels(revealed, answer, WIDTH, HEIGHT), 3);
    ck_assert_int_gt(changed_pixels(revealed, empty, WIDTH, HEIGHT), 500);
}
END_TEST

static void assert_refused(const char *arguments, int status, const char *words) {
    stn_test_write_file("old.mp4", "old");
    const int count = stn_test_file_count();
    g_auto(StnOutcome) outcome = stn_program_run(arguments);
    ck_assert_msg(outcome.status == status && strstr(outcome.errors, words), "“%s” gave %d: %s", arguments,
                  outcome.status, outcome.errors);
    stn_assert_file_holds("old.mp4", "old");
    ck_assert_int_eq(stn_test_file_count(), count);
}

static const struct {
    const char *arguments, *words;
} refusals[] = {
    {"", "with -o"},
    {"-o old.avi", ".mp4, .webm, .gif"},
    {"-o old.mp4 --speed 0.001", "limit of 600 s"},
    {"-o old.mp4 --over beta=0:1 --seconds 1e9", "limit of 600 s"},
    {"-o old.mp4 --over beta=0:1 --seconds 0", "more than 0 s"},
    {"-o old.mp4 --speed -1", "above 0"},
    {"-o old.mp4 --to 6", "from 0 to 5 s"},
    {"-o old.mp4 --from 2 --to 1", "end after it starts"},
    {"-o old.mp4 --fps 0", "from 1 to 120"},
    {"-o a.gif --fps 60", "from 1 to 50"},
    {"-o old.mp4 --size 641x360px", "642x360px"},
    {"-o old.mp4 --size 8000px", "4096 px"},
    {"-o old.mp4 --size 85mm", "in pixels"},
    {"-o old.mp4 --over beta=0:1:5", "name=from:to"},
    {"-o old.mp4 --over betta=0:1", "“beta”"},
    {"-o old.mp4 --over mass=-1:1", "mass"},
    {"-o old.mp4 --over drive_frequency=1:2", "no effect"},
    {"-o old.mp4 --over beta=0:1 --to 1", "do not go with --over"},
    {"-o old.mp4 --seconds 3", "go with --over"},
};

START_TEST(test_wrong_input_is_refused) {
    assert_refused(stn_label("video oscillator %s", refusals[_i].arguments).text, 2, refusals[_i].words);
}
END_TEST

/* In place of the real program, with the listing of one that lacks H.264. `work` is what it does with a film. */
static void stand_in_for_ffmpeg(const char *work) {
    g_autofree char *folder = g_get_current_dir();
    stn_test_write_file("ffmpeg", stn_label("#!/bin/sh\ncase $* in *-encoders*) echo ' V....D libvpx-vp9 VP9'\n"
                                            "echo ' V....D gif GIF';; *) %s;; esac\n",
                                            work)
                                      .text);
    ck_assert_int_eq(g_chmod("ffmpeg", 0755), 0);
    g_setenv("PATH", folder, TRUE);
}

START_TEST(test_what_is_missing_is_named) {
    assert_refused("video oscillator -o nowhere/a.mp4", 1, "folder does not exist");
    stand_in_for_ffmpeg("exit 1");
    assert_refused("video oscillator -o old.mp4", 1, "H.264 (libx264); these formats work: .webm, .gif.");
    g_unlink("ffmpeg");
    assert_refused("video oscillator -o old.mp4", 1, "needs the program ffmpeg");
}
END_TEST

START_TEST(test_a_failure_leaves_the_old_film) {
    stn_test_limit_file_size(20000);
    assert_refused("video " SWING " --to 2 -o old.mp4", 1, "could not be encoded");
    stn_test_lift_file_size_limit();
    stand_in_for_ffmpeg("echo Broken >&2; exit 1");
    stn_test_write_file("old.gif", "old");
    assert_refused("video " SWING " -o old.gif", 1, "could not be encoded: Broken.");
    stn_assert_file_holds("old.gif", "old");
}
END_TEST

/* The stand-in interrupts the program that has started it. */
START_TEST(test_an_interruption_leaves_the_old_film_and_nothing_else) {
    g_autofree char *folder = g_get_current_dir();
    stand_in_for_ffmpeg("kill -TERM $PPID; while read -r line; do :; done");
    stn_test_write_file("old.gif", "old");
    g_setenv("TMPDIR", folder, TRUE);
    int status = 0;
    g_autofree char *program = g_shell_quote(stn_program_path());
    g_autofree char *line = g_strconcat(program, " video " SWING " -o old.gif", NULL);
    ck_assert(g_spawn_command_line_sync(line, NULL, NULL, &status, NULL));
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    stn_assert_file_holds("old.gif", "old");
    ck_assert_int_eq(stn_test_file_count(), 2);
}
END_TEST

Suite *stn_test_suite(void) {
    stn_skip_without("ffmpeg");
    stn_skip_without("ffprobe");
    TCase *cases = tcase_create("video");
    stn_test_use_scratch_folder(cases);
    tcase_add_loop_test(cases, test_each_frame_is_the_figure_of_its_time, 0, STN_COUNT(formats));
    tcase_add_test(cases, test_colours_are_true);
    tcase_add_test(cases, test_a_slider_moves_under_steady_axes);
    tcase_add_loop_test(cases, test_every_lab_is_filmed, 0, stn_lab_count());
    tcase_add_test(cases, test_a_prediction_stands_still_unless_it_is_revealed);
    tcase_add_loop_test(cases, test_wrong_input_is_refused, 0, STN_COUNT(refusals));
    tcase_add_test(cases, test_what_is_missing_is_named);
    tcase_add_test(cases, test_a_failure_leaves_the_old_film);
    tcase_add_test(cases, test_an_interruption_leaves_the_old_film_and_nothing_else);
    return stn_suite_of("films", cases);
}
