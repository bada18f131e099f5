#include "figures/labs/contact/notes.h"

#include "plot/canvas/shapes.h"

/* In em. */
#define INSET 0.35
#define CLEARANCE 0.25
#define ROW 1.25
#define SAMPLE 1.3
#define SAMPLE_GAP 0.35

enum { MOST_ROWS = 5 };

/* Takes a box, if it is free. */
static bool claim(const StnPanel *panel, StnBox box) {
    const double clearance = CLEARANCE * panel->canvas->style.em;
    const StnBox clear = {box.left - clearance, box.top, box.right + clearance, box.bottom};
    if (!stn_occupancy_is_free(panel->canvas->occupancy, clear))
        return false;
    stn_occupancy_add_box(panel->canvas->occupancy, box);
    return true;
}

/* A free box for a line of text of this width. */
static bool find_row(const StnPanel *panel, StnCorner wanted, double width, StnBox *found) {
    const double em = panel->canvas->style.em;
    const StnBox room = stn_box_grown(panel->frame->box, -INSET * em);
    for (int i = 0; i < STN_CORNER_COUNT; i++) {
        const StnCorner corner = (StnCorner)((int)wanted ^ i); /* the opposite one comes second */
        const bool left = corner == STN_TOP_LEFT || corner == STN_BOTTOM_LEFT;
        const bool top = corner == STN_TOP_LEFT || corner == STN_TOP_RIGHT;
        for (int row = 0; row < MOST_ROWS && (row + 1) * ROW * em < 0.55 * stn_box_height(panel->frame->box); row++) {
            const double x = left ? room.left : room.right - width;
            const double y = top ? room.top + row * ROW * em : room.bottom - (row * ROW + 0.9) * em;
            *found = (StnBox){x, y, x + width, y + 0.9 * em};
            if (claim(panel, *found))
                return true;
        }
    }
    return false;
}

static bool write_row(const StnPanel *panel, StnCorner corner, const char *text, StnInk ink, const StnPen *sample) {
    StnCanvas *canvas = panel->canvas;
    const StnFont font = {.ink = ink, .align_x = STN_LEFT, .size = STN_SMALL};
    const double indent = sample ? (SAMPLE + SAMPLE_GAP) * canvas->style.em : 0;
    StnBox row;
    if (!find_row(panel, corner, indent + stn_canvas_text_width(canvas, text, font), &row))
        return false;
    /* Samples line up along the nearer side of the plot. */
    const bool on_left = row.left - panel->frame->box.left <= panel->frame->box.right - row.right;
    const double y = stn_box_centre(row).y, length = SAMPLE * canvas->style.em;
    const StnPoint start = {on_left ? row.left : row.right - length, y};
    if (sample)
        stn_draw_line(canvas, start, stn_point_moved(start, length, 0), *sample);
    stn_canvas_text(canvas, text, (StnPoint){row.left + (on_left ? indent : 0), y}, font);
    return true;
}

bool stn_contact_note_corner(const StnPanel *panel, StnCorner corner, const char *text, StnInk ink) {
    return write_row(panel, corner, text, ink, NULL);
}

bool stn_contact_note_key(const StnPanel *panel, StnCorner corner, const char *text, StnPen pen) {
    return write_row(panel, corner, text, pen.ink, &pen);
}

bool stn_contact_note_near(const StnPanel *panel, StnPoint at, const char *text, StnInk ink) {
    static const StnPoint sides[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const StnFont font = {.ink = ink, .size = STN_SMALL};
    const double em = panel->canvas->style.em, half = stn_canvas_text_width(panel->canvas, text, font) / 2;
    for (size_t i = 0; i < STN_COUNT(sides); i++) {
        const StnPoint centre = stn_point_moved(at, sides[i].x * (half + 0.7 * em), sides[i].y * em);
        if (claim(panel, stn_canvas_text_box(panel->canvas, text, centre, font))) {
            stn_canvas_text(panel->canvas, text, centre, font);
            return true;
        }
    }
    return false;
}
