/* A file is replaced whole or not at all. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/errors.h"
#include "io/file.h"
#include "support/files.h"
#include "support/suite.h"

enum { MEGABYTE = 1 << 20 };

static void write_text(FILE *stream, const void *text) {
    fputs(text, stream);
}

/* Tests that loop do so over the two ways to write: as a stream, and whole. */
static bool write_file(int way, const char *path, const char *text, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return way == 0 ? stn_file_write(path, "the name", write_text, text, error)
                    : stn_file_write_bytes(path, "the name", bytes, error);
}

static void assert_refused(int way, const char *path, const char *text, const char *cause) {
    g_autoptr(GError) error = NULL;
    const int files = stn_test_file_count();
    ck_assert(!write_file(way, path, text, &error));
    ck_assert(g_error_matches(error, STN_ERROR, STN_ERROR_FAILED));
    ck_assert_msg(strstr(error->message, "“the name”") && strstr(error->message, cause), "%s", error->message);
    ck_assert_int_eq(stn_test_file_count(), files);
}

static int mode_of(const char *path) {
    GStatBuf status;
    ck_assert_int_eq(g_stat(path, &status), 0);
    return (int)(status.st_mode & 0777);
}

START_TEST(test_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode) {
    umask(027);
    ck_assert(write_file(_i, "a", "the first text", NULL));
    ck_assert_int_eq(mode_of("a"), 0640);
    g_chmod("a", 0604);
    ck_assert(write_file(_i, "a", "second", NULL));
    ck_assert_int_eq(mode_of("a"), 0604);
    stn_assert_file_holds("a", "second");
    ck_assert_int_eq(stn_test_file_count(), 1);
}
END_TEST

static void write_and_look(FILE *stream, const void *data) {
    fputs("new", stream);
    fflush(stream);
    stn_assert_file_holds("a", "old");
}

START_TEST(test_old_file_stands_until_the_new_one_is_whole) {
    stn_test_write_file("a", "old");
    ck_assert(stn_file_write("a", "a", write_and_look, NULL, NULL));
    stn_assert_file_holds("a", "new");
}
END_TEST

START_TEST(test_full_disk_leaves_the_old_file) {
    g_autofree char *text = g_strnfill(2 * (gsize)MEGABYTE, 'x');
    stn_test_write_file("a", "old");
    signal(SIGXFSZ, SIG_IGN);
    stn_test_limit_file_size(MEGABYTE);
    assert_refused(_i, "a", text, "too large");
    stn_test_lift_file_size_limit();
    stn_assert_file_holds("a", "old");
}
END_TEST

static void write_and_die(FILE *stream, const void *data) {
    fputs("half of the n", stream);
    fflush(stream);
    raise(SIGKILL);
}

START_TEST(test_kill_in_mid_write_leaves_the_old_file_and_no_half_of_a_new_one) {
    stn_test_write_file("a", "old");
    const char *const path = _i == 0 ? "a" : "b";
    const pid_t child = fork();
    if (child == 0)
        _exit(stn_file_write(path, path, write_and_die, NULL, NULL));
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    stn_assert_file_holds("a", "old");
    ck_assert(!g_file_test("b", G_FILE_TEST_EXISTS));
    ck_assert(stn_file_write(path, path, write_text, "new", NULL));
    stn_assert_file_holds(path, "new");
}
END_TEST

START_TEST(test_impossible_places_are_named) {
    stn_test_write_file("file", "old");
    ck_assert(g_mkdir("folder", 0700) == 0 && symlink("loop", "loop") == 0);
    assert_refused(_i, "missing/a", "new", "folder does not exist");
    assert_refused(_i, "file/a", "new", "Not a directory");
    assert_refused(_i, "folder", "new", "Is a directory");
    assert_refused(_i, "loop", "new", "symbolic links");
}
END_TEST

START_TEST(test_read_only_file_and_folder_are_respected) {
    stn_test_obey_permissions(true);
    stn_test_write_file("a", "old");
    ck_assert(g_chmod("a", 0444) == 0 && g_mkdir("folder", 0500) == 0);
    assert_refused(_i, "a", "new", "Permission denied");
    assert_refused(_i, "folder/a", "new", "Permission denied");
    stn_assert_file_holds("a", "old");
    stn_test_obey_permissions(false);
}
END_TEST

START_TEST(test_link_is_followed) {
    ck_assert(g_mkdir("folder", 0700) == 0 && symlink("../target", "folder/link") == 0);
    ck_assert(write_file(_i, "folder/link", "first", NULL));
    ck_assert(write_file(_i, "folder/link", "second", NULL));
    ck_assert(g_file_test("folder/link", G_FILE_TEST_IS_SYMLINK));
    stn_assert_file_holds("target", "second");
}
END_TEST

START_TEST(test_pipe_is_written_and_not_replaced) {
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    char received[8] = "";
    ck_assert(write_file(_i, "pipe", "text", NULL));
    ck_assert_int_eq(read(reader, received, sizeof received - 1), 4);
    ck_assert_str_eq(received, "text");
    close(reader);
}
END_TEST

START_TEST(test_longest_name_can_be_written) {
    g_autofree char *name = g_strnfill(pathconf(".", _PC_NAME_MAX), 'a');
    ck_assert(stn_file_write(name, name, write_text, "text", NULL));
    stn_assert_file_holds(name, "text");
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("file");
    stn_test_use_scratch_folder(cases);
    tcase_add_loop_test(cases, test_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode, 0, 2);
    tcase_add_test(cases, test_old_file_stands_until_the_new_one_is_whole);
    tcase_add_loop_test(cases, test_full_disk_leaves_the_old_file, 0, 2);
    tcase_add_loop_test(cases, test_kill_in_mid_write_leaves_the_old_file_and_no_half_of_a_new_one, 0, 2);
    tcase_add_loop_test(cases, test_impossible_places_are_named, 0, 2);
    tcase_add_loop_test(cases, test_read_only_file_and_folder_are_respected, 0, 2);
    tcase_add_loop_test(cases, test_link_is_followed, 0, 2);
    tcase_add_loop_test(cases, test_pipe_is_written_and_not_replaced, 0, 2);
    tcase_add_test(cases, test_longest_name_can_be_written);
    return stn_suite_of("file", cases);
}
