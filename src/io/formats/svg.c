/* SVG, with the scene in a metadata element. */
#include <cairo-svg.h>

#include "io/formats/format.h"
#include "io/formats/svg_text.h"
#include "io/numbers.h"

#define SVG_UNITS_PER_POINT 8.0 /* fonts give their outlines in 64ths of a unit, which would show at 1 */
#define SVG_ID "id=\"stiction-scene\""

/* Replaces the value of the first attribute that begins like this. */
static void replace_attribute(GString *svg, const char *beginning, const char *value) {
    const char *found = strstr(svg->str, beginning);
    if (!found)
        return;
    const char *start = strchr(found, '"') + 1;
    const gssize place = start - svg->str;
    g_string_erase(svg, place, strchr(start, '"') - start);
    g_string_insert(svg, place, value);
}

static StnLabel in_millimetres(double points) {
    return stn_label("%smm",
                     stn_number_text(stn_round_to_step(points * STN_MM_PER_INCH / STN_POINTS_PER_INCH, 1e-4)).text);
}

static void insert_scene(GString *svg, const char *lecture) {
    g_autofree char *element = g_markup_printf_escaped("\n<metadata " SVG_ID ">%s</metadata>", lecture);
    g_string_insert(svg, strchr(strstr(svg->str, "<svg"), '>') + 1 - svg->str, element);
}

static GBytes *write_svg(const StnDrawing *drawing, StnCanvas *canvas, GError **error) {
    const StnPage *page = drawing->page;
    g_autoptr(GString) svg = g_string_new(NULL);
    g_autoptr(GString) texts = g_string_new(NULL);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        stn_append_to_string, svg, page->width * SVG_UNITS_PER_POINT, page->height * SVG_UNITS_PER_POINT);
    stn_canvas_set_text_taker(canvas, drawing->editable_text ? stn_svg_text_append : NULL, texts);
    const bool drawn = stn_drawing_fill_surface(drawing, canvas, surface, SVG_UNITS_PER_POINT);
    stn_canvas_set_text_taker(canvas, NULL, NULL);
    if (!drawn)
        return stn_drawing_fail(error);

    /* The view box keeps the units. Cairo 1.16 numbers its surfaces through the life of the process. */
    replace_attribute(svg, " width=\"", in_millimetres(page->width).text);
    replace_attribute(svg, " height=\"", in_millimetres(page->height).text);
    replace_attribute(svg, " id=\"surface", "figure");
    g_string_insert(svg, g_strrstr(svg->str, "</svg>") - svg->str, texts->str);
    if (drawing->lecture)
        insert_scene(svg, drawing->lecture);
    return g_string_free_to_bytes(g_steal_pointer(&svg));
}

static bool recognises(const char *start, size_t size) {
    size_t blank = 0;
    while (blank < size && start[blank] != '\0' && strchr("\xef\xbb\xbf \t\r\n", start[blank]))
        blank++;
    return blank < size && start[blank] == '<';
}

static void gather_text(GMarkupParseContext *context, const char *text, gsize length, void *gathered, GError **error) {
    g_string_append_len(gathered, text, (gssize)length);
}

/* Only the element is parsed, so what a drawing program has made of the rest does not matter. */
static GBytes *find_scene(const char *data, size_t size, bool *damaged) {
    const char *end = data + size, *id = g_strstr_len(data, (gssize)size, SVG_ID);
    if (!id)
        return NULL;
    const char *start = memchr(id, '>', end - id), *stop = start ? memchr(start, '<', end - start) : NULL;
    static const GMarkupParser parser = {.text = gather_text};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, text, NULL);
    *damaged = !stop || !g_markup_parse_context_parse(context, "<a", -1, NULL) ||
               !g_markup_parse_context_parse(context, start, stop - start, NULL) ||
               !g_markup_parse_context_parse(context, "</a>", -1, NULL);
    return *damaged ? NULL : g_bytes_new(text->str, text->len);
}

const StnFormat stn_svg_format = {
    .name = "svg",
    .extensions = {"svg"},
    .mime_type = "image/svg+xml",
    .vector = true,
    .editable_text = true,
    .pastes = true,
    .write = write_svg,
    .recognises = recognises,
    .find_scene = find_scene,
};
