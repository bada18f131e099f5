/* The experiment's figures beside the theory's, ruled like a table in a book. */
#include "figures/labs/contact/experiment.h"
#include "figures/labs/contact/units.h"
#include "plot/canvas/shapes.h"

/* In sizes of its text. */
#define WIDEST 34.0
#define TIGHTEST_GAP 0.15 /* between rows */
#define LOOSEST_GAP 0.75

enum { LABEL, MEASURED, SIGN, THEORY, COLUMN_COUNT };

static const double column_edges[COLUMN_COUNT + 1] = {0, 0.39, 0.665, 0.715, 1};

/* Writes downwards from `y`, or only measures. */
typedef struct {
    StnCanvas *canvas;
    StnBox box;
    double size; /* em */
    double gap;
    double y;
    bool draws;
} Writer;

/* Returns the text's height. */
static double write_text(const Writer *self, const char *text, double from, double to, StnInk ink, bool bold) {
    const double width = stn_box_width(self->box);
    const StnPoint at = {self->box.left + from * width, self->y};
    const StnFont font = {ink, STN_LEFT, STN_TOP, self->size, bold, 0, (to - from) * width};
    if (self->draws)
        stn_canvas_text(self->canvas, text, at, font);
    return stn_box_height(stn_canvas_text_box(self->canvas, text, at, font));
}

static void write_paragraph(Writer *self, const char *text, StnInk ink, bool bold) {
    const double half_gap = 0.15 * self->size * self->canvas->style.em;
    self->y += half_gap;
    self->y += write_text(self, text, 0, 1, ink, bold) + half_gap;
}

static void write_rule(Writer *self, double weight) {
    const double em = self->size * self->canvas->style.em;
    self->y += 0.2 * em;
    if (self->draws)
        stn_draw_rule(self->canvas, (StnPoint){self->box.left, self->y}, (StnPoint){self->box.right, self->y}, weight,
                      stn_style_colour(&self->canvas->style, STN_INK_TEXT));
    self->y += 0.2 * em;
}

static void write_row(Writer *self, const char *const *cells, StnInk theory_ink) {
    const double half_gap = self->gap / 2 * self->size * self->canvas->style.em;
    double height = 0;
    self->y += half_gap;
    for (int i = 0; i < COLUMN_COUNT; i++)
        height = fmax(height, write_text(self, cells[i], column_edges[i], column_edges[i + 1],
                                         i >= SIGN ? theory_ink : STN_INK_TEXT, false));
    self->y += height + half_gap;
}

static StnLabel measured_text(const StnContactComparison *row) {
    if (isinf(row->measured.max))
        return stn_label(_("above %s"), stn_contact_quantity(row->measured.min, row->unit).text);
    const StnLabel text = stn_contact_interval(row->measured, row->unit);
    return row->rough ? stn_label(_("about %s"), text.text) : text;
}

static void write_table(Writer *self, const StnContactComparison *rows) {
    self->y = self->box.top;
    write_paragraph(self, _("A diamond tip on polyimide"), STN_INK_TEXT, true);
    write_paragraph(self, _("Usta, Shinde and Eriten, J. Tribol. 139, 061402"), STN_INK_DIM, false);
    write_rule(self, 0.7);
    write_row(self, (const char *[]){"", _("Their paper"), "", _("This theory")}, STN_INK_TEXT);
    write_rule(self, 0.35);
    for (const StnContactComparison *row = rows; row < rows + STN_CONTACT_COMPARISON_COUNT; row++) {
        const StnLabel measured = measured_text(row), theory = stn_contact_interval(row->theory, row->unit);
        write_row(self, (const char *[]){_(row->label), measured.text, row->disagrees ? "≠" : "", theory.text},
                  row->disagrees ? STN_INK_ORANGE : STN_INK_TEXT);
    }
    write_rule(self, 0.7);
    const StnLabel forces = stn_contact_interval(stn_contact_experiment.force, "N");
    const StnLabel moduli = stn_contact_interval(stn_contact_experiment.modulus, "Pa");
    /* Translators: a range of forces, and one of Young's modulus. */
    g_autofree char *note = g_strdup_printf(_("≠ marks a disagreement. The theory is not tuned: it takes their forces, "
                                              "%s, and for the load their moduli, %s. Gain is against a steady load."),
                                            forces.text, moduli.text);
    write_paragraph(self, note, STN_INK_DIM, false);
}

/* Chooses the largest text, and then the widest gaps, with which the table fits. */
static bool fit(Writer *self, StnBox room, const StnContactComparison *rows) {
    static const double sizes[] = {1, STN_SMALL, 0.84, 0.76};
    const StnStyle *style = &self->canvas->style;
    for (size_t i = 0; i < (style->on_screen ? STN_COUNT(sizes) : 1); i++) {
        const double em = sizes[i] * style->em, spare_width = fmax(stn_box_width(room) - WIDEST * em, 0);
        self->box = (StnBox){room.left + spare_width / 2, room.top, room.right - spare_width / 2, room.bottom};
        self->size = sizes[i];
        self->gap = TIGHTEST_GAP;
        write_table(self, rows);
        const double spare = (room.bottom - self->y) / em / (STN_CONTACT_COMPARISON_COUNT + 1);
        if (spare >= 0 && stn_box_width(self->box) >= 20 * em) {
            self->gap = fmin(TIGHTEST_GAP + spare, LOOSEST_GAP);
            return true;
        }
    }
    return false;
}

void stn_contact_measure_table(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    axes->x = axes->y = stn_axis("", NULL, (StnRange){0, 1});
}

void stn_contact_draw_table(const StnPanel *panel) {
    StnContactComparison rows[STN_CONTACT_COMPARISON_COUNT];
    if (!stn_contact_compare(panel->study, rows))
        return;
    const StnBox room = stn_box_grown(panel->frame->box, -0.15 * panel->canvas->style.em);
    Writer writer = {.canvas = panel->canvas};
    writer.draws = fit(&writer, room, rows);
    if (writer.draws)
        write_table(&writer, rows);
    else
        stn_canvas_text(panel->canvas, _("The experiment’s table needs more room."), stn_box_centre(room),
                        (StnFont){.ink = STN_INK_DIM, .wrap = stn_box_width(room)});
}
