#include "io/formats.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "io/lecture/embedded.h"
#include "io/numbers.h"
#include "io/png.h"
#include "io/svg_text.h"
#include "plot/cairo/target.h"

#define SVG_UNITS_PER_POINT 8.0 /* fonts give their outlines in 64ths of a unit, which would show at 1 */

const StnFormatInfo stn_formats[] = {
    [STN_FORMAT_PNG] = {"png", "image/png", .vector = false},
    [STN_FORMAT_SVG] = {"svg", "image/svg+xml", .vector = true},
    [STN_FORMAT_PDF] = {"pdf", "application/pdf", .vector = true},
    [STN_FORMAT_CSV] = {"csv", "text/csv", .vector = true, .table = true},
};

bool stn_format_of_path(const char *path, StnFormat *format) {
    const char *dot = strrchr(path, '.');
    for (int i = 0; i < STN_FORMAT_COUNT && dot; i++) {
        if (g_ascii_strcasecmp(dot + 1, stn_formats[i].name) == 0) {
            *format = (StnFormat)i;
            return true;
        }
    }
    return false;
}

static void draw_both_layers(const StnPicture *picture, StnCanvas *canvas, cairo_t *cr, bool cursor) {
    stn_picture_draw_still(picture, canvas, stn_cairo_target(cr));
    for (int i = 0; i < picture->slot_count; i++)
        stn_picture_draw_moving(picture, i, canvas, stn_cairo_target(cr), picture->scene.view.cursor, cursor);
}

static void draw_with_cursor(const void *picture, StnCanvas *canvas, cairo_t *cr) {
    draw_both_layers(picture, canvas, cr, true);
}

static void draw_without_cursor(const void *picture, StnCanvas *canvas, cairo_t *cr) {
    draw_both_layers(picture, canvas, cr, false);
}

StnDrawing stn_picture_drawing(const StnPicture *picture, bool cursor) {
    return (StnDrawing){
        .page = &picture->page, .draw = cursor ? draw_with_cursor : draw_without_cursor, .data = picture};
}

static bool draw_on(const StnDrawing *drawing, StnCanvas *canvas, cairo_surface_t *surface, double scale) {
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    drawing->draw(drawing->data, canvas, cr);
    const bool drawn = cairo_status(cr) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cr);
    return drawn;
}

static cairo_surface_t *to_image(const StnDrawing *drawing, StnCanvas *canvas) {
    const StnPage *page = drawing->page;
    const double density = page->style.density;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)fmax(round(page->width * density), 1), (int)fmax(round(page->height * density), 1));
    if (draw_on(drawing, canvas, surface, density))
        return surface;
    cairo_surface_destroy(surface);
    return NULL;
}

cairo_surface_t *stn_picture_to_image(const StnPicture *picture, StnCanvas *canvas, bool cursor) {
    const StnDrawing drawing = stn_picture_drawing(picture, cursor);
    return to_image(&drawing, canvas);
}

static cairo_status_t append_to_string(void *string, const unsigned char *data, unsigned int length) {
    g_string_append_len(string, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *to_png(const StnDrawing *drawing, StnCanvas *canvas) {
    cairo_surface_t *surface = to_image(drawing, canvas);
    g_autoptr(GString) png = g_string_new(NULL);
    const bool written =
        surface && cairo_surface_write_to_png_stream(surface, append_to_string, png) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    if (!written)
        return NULL;
    if (drawing->lecture)
        stn_embedded_put_in_png(png, drawing->lecture);
    stn_png_set_resolution(png, drawing->page->style.density * STN_POINTS_PER_INCH);
    return g_string_free_to_bytes(g_steal_pointer(&png));
}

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

static bool draw_and_close(const StnDrawing *drawing, StnCanvas *canvas, cairo_surface_t *surface, double scale) {
    bool drawn = draw_on(drawing, canvas, surface, scale);
    cairo_surface_finish(surface);
    drawn = drawn && cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    return drawn;
}

static GBytes *to_svg(const StnDrawing *drawing, StnCanvas *canvas) {
    const StnPage *page = drawing->page;
    g_autoptr(GString) svg = g_string_new(NULL);
    g_autoptr(GString) texts = g_string_new(NULL);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        append_to_string, svg, page->width * SVG_UNITS_PER_POINT, page->height * SVG_UNITS_PER_POINT);
    stn_canvas_set_text_taker(canvas, drawing->editable_text ? stn_svg_text_append : NULL, texts);
    const bool drawn = draw_and_close(drawing, canvas, surface, SVG_UNITS_PER_POINT);
    stn_canvas_set_text_taker(canvas, NULL, NULL);
    if (!drawn)
        return NULL;

    /* The view box keeps the units. Cairo 1.16 numbers its surfaces through the life of the process. */
    replace_attribute(svg, " width=\"", in_millimetres(page->width).text);
    replace_attribute(svg, " height=\"", in_millimetres(page->height).text);
    replace_attribute(svg, " id=\"surface", "figure");
    g_string_insert(svg, g_strrstr(svg->str, "</svg>") - svg->str, texts->str);
    if (drawing->lecture)
        stn_embedded_put_in_svg(svg, drawing->lecture);
    return g_string_free_to_bytes(g_steal_pointer(&svg));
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

static GBytes *to_pdf(const StnDrawing *drawing, StnCanvas *canvas) {
    g_autoptr(GString) pdf = g_string_new(NULL);
    g_autofree char *keyword = drawing->lecture ? stn_embedded_pdf_keyword(drawing->lecture) : NULL;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_to_string, pdf, drawing->page->width, drawing->page->height);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4); /* later ones may compress the metadata */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Stiction");
    if (keyword)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_KEYWORDS, keyword);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z"); /* of one length */
    if (!draw_and_close(drawing, canvas, surface, 1))
        return NULL;
    blank_creation_date(pdf);
    return g_string_free_to_bytes(g_steal_pointer(&pdf));
}

GBytes *stn_drawing_to_bytes(const StnDrawing *drawing, StnFormat format, StnCanvas *canvas) {
    return (format == STN_FORMAT_PNG ? to_png : format == STN_FORMAT_SVG ? to_svg : to_pdf)(drawing, canvas);
}
