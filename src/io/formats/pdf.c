/* PDF, with the scene as a keyword in its information dictionary. */
#define _GNU_SOURCE /* for memmem */

#include <cairo-pdf.h>

#include "io/formats/format.h"

#define PDF_PREFIX "stiction-scene:"
#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="

static char *keyword_for(const char *lecture) {
    g_autofree char *digits = g_base64_encode((const guchar *)lecture, strlen(lecture));
    return g_strconcat(PDF_PREFIX, digits, NULL);
}

/* Cairo always states a date. Blanks in its place leave the file's offsets true. */
static void blank_creation_date(GString *pdf) {
    static const char key[] = "/CreationDate (";
    for (size_t at = pdf->len; at-- > 0;) {
        char *start = pdf->str + at;
        if (strncmp(start, key, strlen(key)) == 0) {
            memset(start, ' ', strcspn(start, ")") + 1);
            return;
        }
    }
}

static GBytes *write_pdf(const StnDrawing *drawing, StnCanvas *canvas, GError **error) {
    g_autoptr(GString) pdf = g_string_new(NULL);
    g_autofree char *keyword = drawing->lecture ? keyword_for(drawing->lecture) : NULL;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(stn_append_to_string, pdf, drawing->page->width, drawing->page->height);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4); /* later ones may compress the metadata */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Stiction");
    if (keyword)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_KEYWORDS, keyword);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z"); /* of one length */
    if (!stn_drawing_fill_surface(drawing, canvas, surface, 1))
        return stn_drawing_fail(error);
    blank_creation_date(pdf);
    return g_string_free_to_bytes(g_steal_pointer(&pdf));
}

static bool recognises(const char *start, size_t size) {
    return size >= strlen("%PDF-") && memcmp(start, "%PDF-", strlen("%PDF-")) == 0;
}

static GBytes *find_scene(const char *data, size_t size, bool *damaged) {
    static const char opening[] = "/Keywords (" PDF_PREFIX;
    const char *end = data + size, *prefix = memmem(data, size, opening, strlen(opening));
    if (!prefix)
        return NULL;
    const char *start = prefix + strlen(opening), *stop = memchr(start, ')', end - start);
    g_autofree char *digits = g_strndup(start, stop ? stop - start : 0);
    *damaged = !stop || start + strspn(digits, BASE64_DIGITS) != stop;
    if (*damaged)
        return NULL;
    gsize length = 0;
    guchar *text = g_base64_decode(digits, &length);
    return g_bytes_new_take(text, length);
}

const StnFormat stn_pdf_format = {
    .name = "pdf",
    .extensions = {"pdf"},
    .mime_type = "application/pdf",
    .vector = true,
    .write = write_pdf,
    .recognises = recognises,
    .find_scene = find_scene,
};
