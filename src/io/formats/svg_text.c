#include "io/formats/svg_text.h"

#include <math.h>

#include "io/numbers.h"

static StnNumberText rounded(double value) {
    return stn_number_text(round(value * 1e4) / 1e4);
}

/* The elements go on top of the drawing, where no clip applies, so a label that is mostly cut away is left out. */
static bool is_clipped_away(cairo_t *cr, PangoLayout *layout, double x, double y) {
    PangoRectangle ink;
    pango_layout_get_extents(layout, &ink, NULL);
    return !cairo_in_clip(cr, x + pango_units_to_double(ink.x + ink.width / 2),
                          y + pango_units_to_double(ink.y + ink.height / 2));
}

static void open_text(GString *svg, cairo_t *cr, double x, double y) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_matrix_translate(&matrix, x, y);
    double red = 0, green = 0, blue = 0, alpha = 1;
    cairo_pattern_get_rgba(cairo_get_source(cr), &red, &green, &blue, &alpha);
    g_string_append_printf(svg, "<text xml:space=\"preserve\" transform=\"matrix(%s %s %s %s %s %s)\"",
                           rounded(matrix.xx).text, rounded(matrix.yx).text, rounded(matrix.xy).text,
                           rounded(matrix.yy).text, rounded(matrix.x0).text, rounded(matrix.y0).text);
    g_string_append_printf(svg, " fill=\"#%02lx%02lx%02lx\"", lround(255 * red), lround(255 * green),
                           lround(255 * blue));
    if (alpha < 1)
        g_string_append_printf(svg, " fill-opacity=\"%s\"", rounded(alpha).text);
    g_string_append_c(svg, '>');
}

/* A run is a stretch in one font. Each gets its own place, so a reader's other font cannot push the rest along. */
static void append_run(GString *svg, const char *text, PangoLayoutIter *iter, const PangoItem *item) {
    PangoRectangle logical;
    pango_layout_iter_get_run_extents(iter, NULL, &logical);
    g_autoptr(PangoFontDescription) font = pango_font_describe_with_absolute_size(item->analysis.font);
    g_autofree char *letters = g_strndup(text + item->offset, item->length);
    g_autofree char *span = g_markup_printf_escaped(
        "<tspan x=\"%s\" y=\"%s\" font-family=\"%s, sans-serif\" font-size=\"%s\" font-weight=\"%s\" "
        "font-style=\"%s\">%s</tspan>",
        rounded(pango_units_to_double(logical.x)).text,
        rounded(pango_units_to_double(pango_layout_iter_get_run_baseline(iter))).text,
        pango_font_description_get_family(font),
        rounded(pango_units_to_double(pango_font_description_get_size(font))).text,
        pango_font_description_get_weight(font) >= PANGO_WEIGHT_SEMIBOLD ? "bold" : "normal",
        pango_font_description_get_style(font) == PANGO_STYLE_NORMAL ? "normal" : "italic", letters);
    g_string_append(svg, span);
}

void stn_svg_text_append(void *elements, cairo_t *cr, PangoLayout *layout) {
    double x = 0, y = 0;
    cairo_get_current_point(cr, &x, &y);
    if (pango_layout_get_character_count(layout) == 0 || is_clipped_away(cr, layout, x, y))
        return;
    open_text(elements, cr, x, y);
    PangoLayoutIter *iter = pango_layout_get_iter(layout);
    do {
        const PangoLayoutRun *run = pango_layout_iter_get_run_readonly(iter);
        if (run && run->item->analysis.font)
            append_run(elements, pango_layout_get_text(layout), iter, run->item);
    } while (pango_layout_iter_next_run(iter));
    pango_layout_iter_free(iter);
    g_string_append(elements, "</text>\n");
}
