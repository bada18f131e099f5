#include "plot/axes/legend.h"

#include "plot/canvas/shapes.h"

/* In em. */
#define ROW 1.35
#define KEY_GAP 0.35
#define ENTRY_GAP 0.9

static const StnFont font = {.align_x = STN_LEFT, .size = STN_SMALL};

void stn_legend_add(StnLegend *self, const char *label, StnKey key, StnPen pen) {
    g_return_if_fail(self->count < STN_MAX_LEGEND);
    self->entries[self->count++] = (StnLegendEntry){stn_label("%s", label), key, pen};
}

/* A line shows the whole pattern of its dashes, and how that begins again. */
static double key_width(const StnLegendEntry *entry, const StnCanvas *canvas) {
    const StnStroke stroke = stn_canvas_stroke_of(canvas, entry->pen);
    double pattern = 0.5 * canvas->style.em;
    for (int i = 0; i < stroke.dash_count; i++)
        pattern += stroke.dashes[i];
    return entry->key == STN_KEY_LINE ? fmax(1.7 * canvas->style.em, pattern) : 0.75 * canvas->style.em;
}

static double entry_width(const StnLegendEntry *entry, StnCanvas *canvas) {
    return key_width(entry, canvas) + KEY_GAP * canvas->style.em +
           stn_canvas_text_width(canvas, entry->label.text, font);
}

/* Returns the entry after the row that begins with `first`. */
static int fill_row(const StnLegend *self, StnCanvas *canvas, int first, double room, double *width) {
    *width = entry_width(&self->entries[first], canvas);
    int next = first + 1;
    for (; next < self->count; next++) {
        const double more = ENTRY_GAP * canvas->style.em + entry_width(&self->entries[next], canvas);
        if (*width + more > room)
            break;
        *width += more;
    }
    return next;
}

double stn_legend_height(const StnLegend *self, StnCanvas *canvas, double width) {
    int rows = 0;
    double used = 0;
    for (int first = 0; first < self->count; rows++)
        first = fill_row(self, canvas, first, width, &used);
    return rows * ROW * canvas->style.em;
}

double stn_legend_least_width(const StnLegend *self, StnCanvas *canvas) {
    double widest = 0;
    for (int i = 0; i < self->count; i++)
        widest = fmax(widest, entry_width(&self->entries[i], canvas));
    return widest;
}

static void draw_hatched_key(StnCanvas *canvas, StnBox box, bool crossed) {
    stn_path_box(canvas, box);
    stn_fill_hatched(canvas, box, crossed);
    stn_path_box(canvas, box);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_DIM, .weight = 0.4});
    stn_canvas_stroke(canvas);
}

static void draw_entry(const StnLegendEntry *entry, StnCanvas *canvas, StnPoint at) {
    const double width = key_width(entry, canvas);
    const StnPoint centre = stn_point_moved(at, width / 2, 0);
    const double inset = stn_style_line_width(&canvas->style, fmax(entry->pen.weight - 1, 0)) / 2; /* of broad caps */
    if (entry->key == STN_KEY_LINE)
        stn_draw_line(canvas, stn_point_moved(at, inset, 0), stn_point_moved(at, width - inset, 0), entry->pen);
    else if (entry->key == STN_KEY_AREA)
        stn_draw_box(canvas, stn_box_around(centre, width / 2),
                     stn_style_tint(&canvas->style, entry->pen.ink, 1 - entry->pen.fade));
    else if (entry->key == STN_KEY_HATCH || entry->key == STN_KEY_CROSSHATCH)
        draw_hatched_key(canvas, stn_box_around(centre, width / 2), entry->key == STN_KEY_CROSSHATCH);
    else
        stn_draw_marker(canvas, centre, entry->key == STN_KEY_DOT ? STN_MARKER_DOT : STN_MARKER_RING, 0.28,
                        entry->pen.ink);
    stn_canvas_text(canvas, entry->label.text, stn_point_moved(at, width + KEY_GAP * canvas->style.em, 0), font);
}

void stn_legend_draw(const StnLegend *self, StnCanvas *canvas, StnBox box) {
    const double em = canvas->style.em;
    stn_canvas_set_area(canvas, box);
    for (int i = 0, row = 0; i < self->count; row++) {
        double width = 0;
        const int next = fill_row(self, canvas, i, stn_box_width(box), &width);
        StnPoint at = {fmax(box.right - width, box.left), box.top + (row + 0.45) * ROW * em};
        for (; i < next; i++) {
            draw_entry(&self->entries[i], canvas, at);
            at.x += entry_width(&self->entries[i], canvas) + ENTRY_GAP * em;
        }
    }
}
