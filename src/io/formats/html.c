/* An interactive page: the blank one that the build has made, with a lecture put in. */
#include <gio/gio.h>

#include "io/errors.h"
#include "io/formats/registry.h"
#include "plot/text/user_text.h"
#include "web/page.h"

#define CATALOGUE "\n<script type=\"application/json\" class=\"catalogue\" lang=\""

static void drop_other_catalogues(GString *page, const char *language) {
    g_autofree char *own = g_strconcat(CATALOGUE, language, "\"", NULL);
    for (const char *line = strstr(page->str, CATALOGUE); line; line = strstr(line, CATALOGUE)) {
        const gssize length = strchr(line + 1, '\n') - line;
        if (g_str_has_prefix(line, own))
            line += length;
        else
            g_string_erase(page, line - page->str, length);
    }
}

static void put_text(GString *page, const char *place, const char *text) {
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    const gssize at = strstr(page->str, place) - page->str;
    g_string_erase(page, at, (gssize)strlen(place));
    g_string_insert(page, at, escaped);
}

static GBytes *write_page(const StnDrawing *drawing, StnCanvas *canvas, GError **error) {
    g_autoptr(GBytes) blank = g_resource_lookup_data(stn_page_get_resource(), "/app/stiction/Stiction/blank-page.html",
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    if (g_bytes_get_size(blank) == 0) {
        g_set_error_literal(error, STN_ERROR, STN_ERROR_FAILED,
                            _("This build of Stiction cannot make pages; install clang, lld, wasi-libc and clang’s "
                              "runtime for wasm32, and build it again."));
        return NULL;
    }
    if (!drawing->lecture) {
        stn_error_input(error, _("Only a lab’s scene can be an interactive page."));
        return NULL;
    }
    /* Translators: the code of your language, as in the name of this file. A page is in that language. */
    const char *language = C_("language code", "en");
    GString *page = g_string_new(g_bytes_get_data(blank, NULL));
    drop_other_catalogues(page, language);
    /* From the last place to the first, so that a text which holds the name of a place is left alone. */
    put_text(page, "@FAILURE@",
             _("This page needs JavaScript and a browser from 2023 or later. If you see it in a preview, open it in a "
               "browser."));
    put_text(page, "@LECTURE@", drawing->lecture);
    g_autofree char *title = stn_user_text_to_plain(drawing->title ? drawing->title : "");
    put_text(page, "@TITLE@", title[0] != '\0' ? title : "Stiction");
    put_text(page, "@LANGUAGE@", language);
    return g_string_free_to_bytes(page);
}

static bool recognises(const char *start, size_t size) {
    static const char opening[] = "<!doctype html";
    return size >= strlen(opening) && g_ascii_strncasecmp(start, opening, strlen(opening)) == 0;
}

/* The lecture is in an element with the same id as in an SVG. */
static GBytes *find_scene(const char *data, size_t size, bool *damaged) {
    return stn_svg_format.find_scene(data, size, damaged);
}

const StnFormat stn_html_format = {
    .name = "html",
    .title = N_("Interactive Page"),
    .extensions = {"html", "htm"},
    .mime_type = "text/html",
    .vector = true,
    .interactive = true,
    .write = write_page,
    .recognises = recognises,
    .find_scene = find_scene,
};
