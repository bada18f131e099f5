#include "plot/text/display.h"

/* As shares of the text's size. */
#define CELL_GAP 0.38
#define EQUATION_GAP 2.2
#define INDENT 1.5
#define ROW_GAP 0.32 /* between the two formulas of a cell */
#define LINE_GAP 0.7

/* Sizes of the text, in em. */
#define LARGEST 2.4
#define LARGEST_BROKEN 1.25 /* an equation is not broken for the sake of larger text than this */
#define STEP 0.95

/* In drawing units. Hinting hardly changes text of this size, so it tells which sizes are worth measuring. */
#define TRIAL_SIZE 64.0

/* Lengths are over the text's size. */
typedef struct {
    StnFormulaSize above, below;
    StnPoint centre; /* of the upper baseline */
    double drop;     /* from there to the lower one */
} Place;

typedef struct {
    Place places[STN_MAX_CELLS];
    double width, height;
    bool broken; /* some equation takes several lines */
} Layout;

static StnFormulaSize measure(StnCanvas *canvas, const char *source, double size) {
    const StnFormulaSize set = stn_formula_measure(canvas, source, size);
    return (StnFormulaSize){set.width / size, set.ascent / size, set.descent / size};
}

static void measure_cells(StnCanvas *canvas, const StnDisplay *display, double size, Layout *layout) {
    for (int i = 0; i < display->count; i++)
        layout->places[i] = (Place){.above = measure(canvas, display->cells[i].above.text, size),
                                    .below = measure(canvas, display->cells[i].below.text, size)};
}

static double cell_width(const Place *place) {
    return fmax(place->above.width, place->below.width);
}

/* From a cell up to the next one that is at least as loosely joined. */
static double width_until(const StnDisplay *display, const Layout *layout, int first, StnCellJoint joint) {
    double width = cell_width(&layout->places[first]);
    for (int i = first + 1; i < display->count && display->cells[i].joint < joint; i++)
        width += CELL_GAP + cell_width(&layout->places[i]);
    return width;
}

static bool is_shown(const StnFormulaCell *cell, StnCellRank rank) {
    return cell->rank <= rank;
}

/* Gives the cells of a line their common baselines, under the lines so far. */
static void close_line(const StnDisplay *display, Layout *layout, int first, int end, StnCellRank rank) {
    StnFormulaSize above = {0}, below = {0};
    for (int i = first; i < end; i++) {
        const Place *place = &layout->places[i];
        if (!is_shown(&display->cells[i], rank))
            continue;
        above = (StnFormulaSize){0, fmax(above.ascent, place->above.ascent), fmax(above.descent, place->above.descent)};
        below = (StnFormulaSize){0, fmax(below.ascent, place->below.ascent), fmax(below.descent, place->below.descent)};
    }
    if (above.ascent == 0)
        return;
    const double baseline = layout->height + (layout->height > 0 ? LINE_GAP : 0) + above.ascent;
    const double drop = above.descent + (below.ascent > 0 ? ROW_GAP + below.ascent : 0);
    for (int i = first; i < end; i++) {
        layout->places[i].centre.y = baseline;
        layout->places[i].drop = drop;
    }
    layout->height = baseline + drop + below.descent;
}

static void flow(const StnDisplay *display, Layout *layout, double wrap, StnCellRank rank) {
    layout->width = layout->height = 0;
    layout->broken = false;
    double right = 0;
    int first = 0;
    for (int i = 0; i < display->count; i++) {
        const StnCellJoint joint = display->cells[i].joint;
        if (!is_shown(&display->cells[i], rank))
            continue;
        double left = right == 0 ? 0 : right + (joint >= STN_CELL_OPENS ? EQUATION_GAP : CELL_GAP);
        const bool overflows = joint != STN_CELL_JOINS && left + width_until(display, layout, i, joint) > wrap;
        if (right > 0 && (overflows || joint == STN_CELL_OPENS_A_LINE)) {
            close_line(display, layout, first, i, rank);
            first = i;
            left = joint == STN_CELL_MAY_BREAK ? INDENT : 0;
            layout->broken = layout->broken || joint == STN_CELL_MAY_BREAK;
        }
        right = left + cell_width(&layout->places[i]);
        layout->places[i].centre.x = (left + right) / 2;
        layout->width = fmax(layout->width, right);
    }
    close_line(display, layout, first, display->count, rank);
}

/* Centres the fit in the box. False if some display is too large at its size. */
static bool try_fit(const StnDisplay *displays, Layout *layouts, int count, StnBox box, bool may_break,
                    StnDisplayFit *fit) {
    StnPoint extent = {0, 0};
    bool broken = false;
    fit->wrap = stn_box_width(box) / fit->size;
    for (int i = 0; i < count; i++) {
        flow(&displays[i], &layouts[i], fit->wrap, fit->rank);
        extent =
            (StnPoint){fmax(extent.x, layouts[i].width * fit->size), fmax(extent.y, layouts[i].height * fit->size)};
        broken = broken || layouts[i].broken;
    }
    fit->corner = stn_point_moved(stn_box_centre(box), -extent.x / 2, -extent.y / 2);
    return extent.x <= stn_box_width(box) && extent.y <= stn_box_height(box) && (may_break || !broken);
}

StnDisplayFit stn_display_fit(StnCanvas *canvas, const StnDisplay *displays, int count, StnBox box) {
    g_autofree Layout *layouts = g_new(Layout, count);
    g_autofree Layout *exact = g_new(Layout, count);
    for (int i = 0; i < count; i++)
        measure_cells(canvas, &displays[i], TRIAL_SIZE, &layouts[i]);
    const double em = canvas->style.em;
    const int most = (int)(log(LARGEST) / -log(STEP)), least = -50; /* steps above one em */
    box = stn_box_grown(box, -fmin(0.4 * em, 0.04 * fmin(stn_box_width(box), stn_box_height(box))));

    StnDisplayFit fit = {0};
    for (int rank = STN_CELL_SPARE; rank >= STN_CELL_NEEDED; rank--) {
        for (int step = most; step >= (rank == STN_CELL_NEEDED ? least : 0); step--) {
            fit = (StnDisplayFit){.size = em * pow(STEP, -step), .rank = (StnCellRank)rank};
            const bool may_break = fit.size <= LARGEST_BROKEN * em;
            if (!try_fit(displays, layouts, count, box, may_break, &fit))
                continue;
            for (int i = 0; i < count; i++)
                measure_cells(canvas, &displays[i], fit.size, &exact[i]);
            if (try_fit(displays, exact, count, box, may_break, &fit))
                return fit;
        }
    }
    return fit;
}

void stn_display_draw(StnCanvas *canvas, const StnDisplay *display, const StnDisplayFit *fit) {
    Layout layout;
    measure_cells(canvas, display, fit->size, &layout);
    flow(display, &layout, fit->wrap, fit->rank);
    for (int i = 0; i < display->count; i++) {
        const StnFormulaCell *cell = &display->cells[i];
        const Place *place = &layout.places[i];
        if (!is_shown(cell, fit->rank))
            continue;
        const StnPoint at = stn_point_moved(fit->corner, place->centre.x * fit->size, place->centre.y * fit->size);
        const double above = cell->above_at_left ? cell_width(place) : place->above.width, size = fit->size;
        stn_formula_draw(canvas, cell->above.text, stn_point_moved(at, -above / 2 * size, 0), size);
        stn_formula_draw(canvas, cell->below.text,
                         stn_point_moved(at, -place->below.width / 2 * size, place->drop * size), size);
    }
}
