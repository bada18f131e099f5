/* A full disk, a read-only folder or a kill loses neither the lecture's file nor the copy of unsaved work. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/state/document.h"
#include "app/state/scene_list.h"
#include "core/labs/registry.h"
#include "io/file.h"
#include "support/files.h"
#include "support/suite.h"

#define PATH "talks/talk.stiction"
#define COPIES "state/stiction/unsaved"

enum { ROOM = 100000 }; /* bytes that a file may have on the full disk */

typedef struct {
    StnEditor *editor;
    StnDocument *document;
    GFile *file;
} Desk;

/* With a saved lecture of one scene, whose title is "saved". */
static Desk open_desk(void) {
    g_autofree char *here = g_get_current_dir(), *state = g_build_filename(here, "state", NULL);
    g_setenv("XDG_STATE_HOME", state, TRUE);
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_mkdir("talks", 0700);
    const StnScene scene = stn_editor_opening_scene(stn_lab_usual());
    Desk desk = {.editor = stn_editor_new(&scene), .file = g_file_new_for_path(PATH)};
    desk.document = stn_document_new(desk.editor);
    StnLecture *lecture = stn_lecture_new();
    g_ptr_array_add(lecture->entries, stn_entry_new((StnEntryTexts){.title = "saved"}, &scene, NULL));
    stn_document_take(desk.document, lecture, 0, NULL, NULL);
    ck_assert(stn_document_save(desk.document, desk.file, NULL));
    return desk;
}

static void close_desk(Desk *desk) {
    g_object_unref(desk->document);
    g_object_unref(desk->editor);
    g_object_unref(desk->file);
}

static void lengthen_notes(StnEditor *editor, size_t length) {
    g_autofree char *notes = g_strnfill(length, 'n');
    stn_scene_list_set_notes(editor, notes);
}

static bool has_title(const char *path, const char *title) {
    g_autoptr(StnLecture) lecture = stn_lecture_read(path, path, NULL);
    return lecture && g_str_equal(((const StnEntry *)lecture->entries->pdata[0])->title, title);
}

static bool copy_has_title(const char *title) {
    g_autoptr(GDir) names = g_dir_open(COPIES, 0, NULL);
    for (const char *name = NULL; names && (name = g_dir_read_name(names));) {
        g_autofree char *path = g_build_filename(COPIES, name, NULL);
        if (g_str_has_suffix(name, STN_LECTURE_EXTENSION) && has_title(path, title))
            return true;
    }
    return false;
}

static void edit_and_await_copy(StnEditor *editor, const char *title) {
    stn_scene_list_set_title(editor, title);
    while (!copy_has_title(title))
        g_usleep(1000);
}

static void assert_save_fails(Desk *desk, const char *cause) {
    g_autoptr(GError) error = NULL;
    ck_assert(!stn_document_save(desk->document, desk->file, &error));
    ck_assert_msg(strstr(error->message, cause), "%s", error->message);
    ck_assert(has_title(PATH, "saved") && stn_document_is_modified(desk->document));
    ck_assert(!stn_document_was_changed_elsewhere(desk->document));
}

static void assert_save_works(Desk *desk, const char *title) {
    ck_assert(stn_document_save(desk->document, desk->file, NULL));
    ck_assert(has_title(PATH, title) && !stn_document_is_modified(desk->document));
}

START_TEST(test_full_disk_keeps_the_file_the_copy_and_the_work) {
    Desk desk = open_desk();
    edit_and_await_copy(desk.editor, "edited");
    signal(SIGXFSZ, SIG_IGN);
    stn_test_limit_file_size(ROOM);
    lengthen_notes(desk.editor, 2 * (size_t)ROOM);
    assert_save_fails(&desk, "too large");
    ck_assert(copy_has_title("edited"));
    stn_test_lift_file_size_limit();
    edit_and_await_copy(desk.editor, "with room again");
    assert_save_works(&desk, "with room again");
    close_desk(&desk);
}
END_TEST

START_TEST(test_read_only_folders_keep_the_file_the_copy_and_the_work) {
    stn_test_obey_permissions(true);
    Desk desk = open_desk();
    edit_and_await_copy(desk.editor, "edited");
    ck_assert(g_chmod("talks", 0500) == 0 && g_chmod(COPIES, 0500) == 0);
    stn_scene_list_set_title(desk.editor, "edited again");
    assert_save_fails(&desk, "Permission denied");
    ck_assert(copy_has_title("edited"));
    ck_assert(g_chmod("talks", 0700) == 0 && g_chmod(COPIES, 0700) == 0);
    assert_save_works(&desk, "edited again");
    close_desk(&desk);
    stn_test_obey_permissions(false);
}
END_TEST

/* The signal of a file past its limit kills a program that does not ignore it, at a known point in mid-write. */
static void die_while_writing(bool saving) {
    Desk desk = open_desk();
    stn_scene_list_set_title(desk.editor, "edited");
    if (saving)
        lengthen_notes(desk.editor, 2 * (size_t)ROOM);
    edit_and_await_copy(desk.editor, "edited last");
    stn_test_limit_file_size(ROOM);
    if (saving) {
        stn_document_save(desk.document, desk.file, NULL);
        return;
    }
    lengthen_notes(desk.editor, 2 * (size_t)ROOM);
    pause();
}

static void die_at_once(int number) {
    kill(getpid(), SIGKILL);
}

START_TEST(test_kill_in_mid_save_or_mid_copy_leaves_the_file_and_the_copy) {
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, die_at_once);
        die_while_writing(_i == 0);
        _exit(0);
    }
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    ck_assert(has_title(PATH, "saved"));

    Desk desk = open_desk();
    StnLecture *lecture = NULL;
    g_autoptr(GFile) origin = NULL;
    StnBackup *backup = stn_backup_find_leftover(&lecture, &origin);
    ck_assert(backup && g_file_equal(origin, desk.file));
    stn_document_take_recovered(desk.document, lecture, origin, backup);
    assert_save_works(&desk, "edited last");
    close_desk(&desk);
}
END_TEST

START_TEST(test_lecture_too_large_to_open_replaces_neither_the_file_nor_the_copy) {
    Desk desk = open_desk();
    edit_and_await_copy(desk.editor, "edited");
    signal(SIGXFSZ, die_at_once); /* at any attempt to write it */
    stn_test_limit_file_size(ROOM);
    lengthen_notes(desk.editor, (size_t)STN_MAX_LECTURE_MEGABYTES * STN_MEGABYTE);
    assert_save_fails(&desk, "may hold 8 MB");
    ck_assert(copy_has_title("edited"));
    close_desk(&desk);
    stn_test_lift_file_size_limit();
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("document");
    stn_test_use_scratch_folder(cases);
    tcase_add_test(cases, test_full_disk_keeps_the_file_the_copy_and_the_work);
    tcase_add_test(cases, test_read_only_folders_keep_the_file_the_copy_and_the_work);
    tcase_add_loop_test(cases, test_kill_in_mid_save_or_mid_copy_leaves_the_file_and_the_copy, 0, 2);
    tcase_add_test(cases, test_lecture_too_large_to_open_replaces_neither_the_file_nor_the_copy);
    return stn_suite_of("document", cases);
}
