#include "io/lecture/embedded.h"

#include <glib/gi18n-lib.h>

#include "io/errors.h"
#include "io/png.h"

#define SVG_ID "id=\"stiction-scene\""
#define PDF_PREFIX "stiction-scene:"
#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="

/* The keyword, then the fields that say: not compressed, no language, no translated keyword. */
static const char png_preamble[] = "Stiction\0\0\0\0";

/* Each finder gives NULL if there is no scene, and sets *damaged if there is one that cannot be trusted. */
typedef GBytes *(*Finder)(const char *data, size_t size, bool *damaged);

/* Unlike strstr, it passes over NULs. */
static const char *search(const char *data, const char *end, const char *wanted) {
    const size_t length = strlen(wanted);
    for (; (data = memchr(data, wanted[0], end - data)) && (size_t)(end - data) >= length; data++)
        if (memcmp(data, wanted, length) == 0)
            return data;
    return NULL;
}

void stn_embedded_put_in_png(GString *png, const char *lecture) {
    g_autoptr(GString) data = g_string_new_len(png_preamble, sizeof png_preamble);
    g_string_append(data, lecture);
    stn_png_insert_chunk(png, "iTXt", data);
}

static GBytes *find_in_png(const char *data, size_t size, bool *damaged) {
    StnPngChunk chunk = {0};
    while (stn_png_next_chunk(data, size, &chunk)) {
        if (memcmp(chunk.type, "IEND", 4) == 0)
            return NULL;
        if (memcmp(chunk.type, "iTXt", 4) != 0 || chunk.size < sizeof png_preamble ||
            memcmp(chunk.data, png_preamble, sizeof png_preamble) != 0)
            continue;
        if (stn_png_chunk_is_sound(&chunk))
            return g_bytes_new(chunk.data + sizeof png_preamble, chunk.size - sizeof png_preamble);
        break;
    }
    *damaged = true;
    return NULL;
}

void stn_embedded_put_in_svg(GString *svg, const char *lecture) {
    g_autofree char *element = g_markup_printf_escaped("\n<metadata " SVG_ID ">%s</metadata>", lecture);
    g_string_insert(svg, strchr(strstr(svg->str, "<svg"), '>') + 1 - svg->str, element);
}

static void gather_text(GMarkupParseContext *context, const char *text, gsize length, void *gathered, GError **error) {
    g_string_append_len(gathered, text, (gssize)length);
}

/* Only the element is parsed, so what a drawing program has made of the rest does not matter. */
static GBytes *find_in_svg(const char *data, size_t size, bool *damaged) {
    const char *end = data + size, *id = search(data, end, SVG_ID);
    if (!id)
        return NULL;
    const char *start = search(id, end, ">"), *stop = start ? search(start, end, "<") : NULL;
    static const GMarkupParser parser = {.text = gather_text};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, text, NULL);
    *damaged = !stop || !g_markup_parse_context_parse(context, "<a", -1, NULL) ||
               !g_markup_parse_context_parse(context, start, stop - start, NULL) ||
               !g_markup_parse_context_parse(context, "</a>", -1, NULL);
    return *damaged ? NULL : g_bytes_new(text->str, text->len);
}

char *stn_embedded_pdf_keyword(const char *lecture) {
    g_autofree char *digits = g_base64_encode((const guchar *)lecture, strlen(lecture));
    return g_strconcat(PDF_PREFIX, digits, NULL);
}

static GBytes *find_in_pdf(const char *data, size_t size, bool *damaged) {
    const char *end = data + size, *prefix = search(data, end, "/Keywords (" PDF_PREFIX);
    if (!prefix)
        return NULL;
    const char *start = prefix + strlen("/Keywords (" PDF_PREFIX), *stop = search(start, end, ")");
    g_autofree char *digits = g_strndup(start, stop ? stop - start : 0);
    *damaged = !stop || start + strspn(digits, BASE64_DIGITS) != stop;
    if (*damaged)
        return NULL;
    gsize length = 0;
    guchar *text = g_base64_decode(digits, &length);
    return g_bytes_new_take(text, length);
}

static Finder finder_for(const char *data, size_t size) {
    if (stn_png_has_signature(data, size))
        return find_in_png;
    if (size >= strlen("%PDF-") && memcmp(data, "%PDF-", strlen("%PDF-")) == 0)
        return find_in_pdf;
    size_t blank = 0;
    while (blank < size && data[blank] != '\0' && strchr("\xef\xbb\xbf \t\r\n", data[blank]))
        blank++;
    return blank < size && data[blank] == '<' ? find_in_svg : NULL;
}

bool stn_embedded_is_figure(const char *data, size_t size) {
    return finder_for(data, size) != NULL;
}

GBytes *stn_embedded_extract(const char *data, size_t size, const char *name, GError **error) {
    const Finder find = finder_for(data, size);
    bool damaged = false;
    GBytes *text = find ? find(data, size, &damaged) : NULL;
    if (!text)
        stn_error_input(error,
                        damaged ? _("“%s” is damaged or cut short, so its scene cannot be read.")
                                : _("“%s” carries no scene: Stiction did not export it from a lab, or another program "
                                    "has saved it since."),
                        name);
    return text;
}
