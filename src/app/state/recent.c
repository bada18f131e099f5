#include "app/state/recent.h"

#include <limits.h>
#include <stdbool.h>
#include <sys/xattr.h>

enum { MOST_RECENT = 10 };

/* The document portal sets this from version 1.19 on. */
#define HOST_PATH "user.document-portal.host-path"

/* Failing the real folder, it is the portal's, which its own chooser takes to mean the real one. */
static char *present_folder_of(GFile *file) {
    char host_path[PATH_MAX] = "";
    const char *path = g_file_peek_path(file);
    const bool granted = path && getxattr(path, HOST_PATH, host_path, sizeof host_path - 1) > 0;
    g_autoptr(GFile) real = granted ? g_file_new_for_path(host_path) : g_object_ref(file);
    g_autoptr(GFile) folder = g_file_get_parent(real);
    return folder ? g_file_get_uri(folder) : g_strdup("");
}

char *stn_recent_folder_of(GSettings *settings, GFile *file) {
    g_autoptr(GVariant) folders = g_settings_get_value(settings, "recent-folders");
    g_autofree char *uri = g_file_get_uri(file);
    char *folder = NULL;
    return g_variant_lookup(folders, uri, "s", &folder) ? folder : present_folder_of(file);
}

void stn_remember_folder(GSettings *settings, const char *key, GFile *file) {
    g_autofree char *folder = present_folder_of(file);
    g_settings_set_string(settings, key, folder);
}

/* The portal gives a file a new address each time that it is granted. */
static bool is_old_address(GVariant *folders, const char *uri, GFile *file, const char *folder) {
    g_autoptr(GFile) other = g_file_new_for_uri(uri);
    g_autofree char *name = g_file_get_basename(file), *other_name = g_file_get_basename(other);
    const char *other_folder = NULL;
    return g_strcmp0(name, other_name) == 0 && g_variant_lookup(folders, uri, "&s", &other_folder) &&
           g_str_equal(folder, other_folder);
}

static void rewrite(GSettings *settings, GFile *file, bool on_top) {
    g_auto(GStrv) before = g_settings_get_strv(settings, "recent-files");
    g_autoptr(GVariant) known = g_settings_get_value(settings, "recent-folders");
    g_autofree char *uri = g_file_get_uri(file), *own_folder = present_folder_of(file);
    const char *after[MOST_RECENT + 1] = {NULL}, *folder = NULL;
    GVariantBuilder folders;
    g_variant_builder_init(&folders, G_VARIANT_TYPE("a{ss}"));
    int count = 0;
    if (on_top) {
        after[count++] = uri;
        g_variant_builder_add(&folders, "{ss}", uri, own_folder);
    }
    for (char **other = before; *other && count < MOST_RECENT; other++) {
        if (g_str_equal(*other, uri) || (on_top && is_old_address(known, *other, file, own_folder)))
            continue;
        after[count++] = *other;
        if (g_variant_lookup(known, *other, "&s", &folder))
            g_variant_builder_add(&folders, "{ss}", *other, folder);
    }
    g_settings_set_value(settings, "recent-folders", g_variant_builder_end(&folders));
    g_settings_set_strv(settings, "recent-files", after);
}

void stn_recent_add(GSettings *settings, GFile *file) {
    rewrite(settings, file, true);
}

void stn_recent_remove(GSettings *settings, GFile *file) {
    rewrite(settings, file, false);
}
