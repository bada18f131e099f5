/* A lecture from its file, or from the figure that carries it. */
#include <glib/gi18n-lib.h>

#include "io/errors.h"
#include "io/file.h"
#include "io/formats/registry.h"
#include "io/lecture.h"

static GBytes *find_scene(const StnFormat *format, const char *data, size_t size, const char *name, GError **error) {
    bool damaged = false;
    GBytes *text = format->find_scene(data, size, &damaged);
    if (!text)
        stn_error_input(error,
                        damaged ? _("“%s” is damaged or cut short, so its scene cannot be read.")
                                : _("“%s” carries no scene: Stiction did not export it from a lab, or another program "
                                    "has saved it since."),
                        name);
    return text;
}

bool stn_text_is_of_fit(GBytes *text) {
    static const char start[] = "[Fit]\n";
    return g_bytes_get_size(text) >= strlen(start) && memcmp(g_bytes_get_data(text, NULL), start, strlen(start)) == 0;
}

StnLecture *stn_lecture_parse(GBytes *bytes, const char *shown_name, GError **error) {
    g_autofree char *name = stn_error_file_name(shown_name);
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const StnFormat *format = stn_format_of_contents(data, size);
    if (!format)
        return stn_lecture_parse_text(bytes, name, error);
    g_autoptr(GBytes) carried = find_scene(format, data, size, name, error);
    if (carried && stn_text_is_of_fit(carried)) {
        stn_error_input(error, _("“%s” is the figure of a fit, which has no scene; open it as a measurement."), name);
        return NULL;
    }
    StnLecture *lecture = carried ? stn_lecture_parse_text(carried, name, error) : NULL;
    if (lecture)
        lecture->from_figure = true;
    return lecture;
}

static size_t size_limit(const char *start, size_t size) {
    return (size_t)(stn_format_of_contents(start, size) ? STN_MAX_FIGURE_MEGABYTES : STN_MAX_LECTURE_MEGABYTES) *
           STN_MEGABYTE;
}

StnLecture *stn_lecture_read(const char *path, const char *shown_name, GError **error) {
    g_autoptr(GBytes) bytes = stn_file_read(path, shown_name, size_limit, error);
    if (!bytes)
        return NULL;
    if (g_bytes_get_size(bytes) > (gsize)STN_MAX_FIGURE_MEGABYTES * STN_MEGABYTE) {
        g_autofree char *name = stn_error_file_name(shown_name);
        stn_error_input(error, _("“%s” passes the limit of %d MB for a figure."), name, STN_MAX_FIGURE_MEGABYTES);
        return NULL;
    }
    return stn_lecture_parse(bytes, shown_name, error);
}
