#include "figures/mechanics/equation.h"

#include <string.h>

#include "plot/text/digits.h"

enum { EVEN_SAMPLES = 12, EARLY_PIECES = 3, SAMPLES = EVEN_SAMPLES + EARLY_PIECES + 2, MOST_FORMS = 5 };

void stn_equations_begin(StnEquations *self, StnStatementKind kind, const char *unit) {
    g_assert(self->count < STN_MAX_STATEMENTS);
    self->statements[self->count++] = (StnStatement){.kind = kind, .unit = unit};
}

void stn_equations_add(StnEquations *self, const char *formula, double value, StnInk ink) {
    StnStatement *statement = &self->statements[self->count - 1];
    g_assert(statement->count < STN_MAX_TERMS);
    StnTerm *term = &statement->terms[statement->count++];
    *term = (StnTerm){.value = value, .ink = ink};
    g_strlcpy(term->formula, formula, sizeof term->formula);
}

void stn_equations_relate(StnEquations *self, StnRelation relation) {
    StnStatement *statement = &self->statements[self->count - 1];
    statement->relation = relation;
    statement->left_count = statement->count;
}

void stn_equations_mark_minor(StnEquations *self) {
    self->statements[self->count - 1].minor = true;
}

static void add_pair(StnEquations *self, const StnTerm *left, StnRelation relation, const StnTerm *right) {
    stn_equations_add(self, left->formula, left->value, left->ink);
    stn_equations_relate(self, relation);
    stn_equations_add(self, right->formula, right->value, right->ink);
}

void stn_equations_until_equal(StnEquations *self, const char *unit, StnTerm term, StnTerm goal) {
    stn_equations_begin(self, STN_UNTIL, unit);
    add_pair(self, &term, STN_EQUALS, &goal);
}

void stn_equations_until_above(StnEquations *self, const char *unit, StnTerm term, StnTerm limit) {
    stn_equations_begin(self, STN_UNTIL, unit);
    add_pair(self, &term, STN_EXCEEDS, &limit);
}

void stn_equations_define(StnEquations *self, const char *unit, StnTerm term, const char *formula) {
    stn_equations_begin(self, STN_WHERE, unit);
    stn_equations_add(self, term.formula, term.value, term.ink);
    stn_equations_relate(self, STN_EQUALS);
    stn_equations_add(self, formula, term.value, STN_INK_TEXT);
}

/* The equations at the cursor, and then at other times of the run. Those keep the digits and the size of the text
 * steady. A live run is steadied by the whole run of its present values. The caller frees them. */
static StnEquations *sample_equations(const StnPanel *panel, double t) {
    StnEquations *samples = g_new0(StnEquations, SAMPLES);
    const StnRun *run = panel->study->whole ? panel->study->whole : panel->run;
    panel->plot->write_equations(panel->run, t, &samples[0]);
    for (size_t i = 0; i <= EVEN_SAMPLES; i++) { /* ever further apart, so that they do not keep step with a swing */
        const double share = pow((double)i / EVEN_SAMPLES, 1.7);
        panel->plot->write_equations(run, stn_mix(stn_run_start_time(run), run->end_time, share), &samples[1 + i]);
    }
    for (size_t i = 0; i < EARLY_PIECES; i++) {
        const size_t piece = MIN(i, run->piece_count - 1);
        panel->plot->write_equations(run, (run->pieces[piece].start + stn_run_piece_end(run, piece)) / 2,
                                     &samples[2 + EVEN_SAMPLES + i]);
    }
    return samples;
}

static bool is_zero(const StnTerm *term) {
    return g_str_equal(term->formula, "0");
}

static bool shares_a_term(const StnStatement *a, const StnStatement *b) {
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            if (!is_zero(&a->terms[i]) && g_str_equal(a->terms[i].formula, b->terms[j].formula))
                return true;
    return false;
}

/* They suit the largest value that the statement takes in this state. */
static StnDigits digits_of(const StnStatement *statement, const char *state, const StnEquations *samples) {
    double largest = 0;
    for (const StnEquations *sample = samples; sample < samples + SAMPLES; sample++) {
        for (const StnStatement *other = sample->statements; other < sample->statements + sample->count; other++) {
            if (!g_str_equal(sample->state, state) || other->kind != statement->kind ||
                !shares_a_term(statement, other))
                continue;
            for (int i = 0; i < other->count; i++)
                largest = fmax(largest, fabs(other->terms[i].value));
        }
    }
    return stn_digits_new(largest, statement->unit);
}

static void add_cell(StnDisplay *display, StnCellJoint joint, StnLabel above, StnLabel below) {
    g_assert(display->count < STN_MAX_CELLS);
    display->cells[display->count++] = (StnFormulaCell){.above = above, .below = below, .joint = joint};
}

static StnLabel inked(StnInk ink, const char *formula) {
    return stn_label("\\%s{%s}", stn_formula_ink_command(ink), formula);
}

static StnLabel word(const char *text) {
    return stn_label("\\dim{\\text{%s}}\\,", text);
}

/* A number with its unit. Unless its sign stands apart as an operator, it keeps room for one. */
static StnLabel number(const StnTerm *term, const StnDigits *digits, double steps, bool with_sign) {
    if (is_zero(term))
        return stn_label("0");
    const char *unit = digits->unit.text;
    const bool spaced = unit[0] != '\0' && !g_str_equal(unit, "°");
    return inked(term->ink,
                 stn_label("\\slot{%s%s}{%s}%s\\rm{%s}", with_sign ? "−" : "", digits->widest.text,
                           stn_digits_text(digits, with_sign ? steps : fabs(steps)).text, spaced ? "\\," : "", unit)
                     .text);
}

/* An equation's numbers add up to the last digit. Its first term gives way for that, or its last if the first is 0. */
static void round_terms(const StnStatement *statement, const StnDigits *digits, double *steps) {
    double values[STN_MAX_TERMS] = {0};
    for (int i = 0; i < statement->count; i++)
        values[i] = i < statement->left_count ? -statement->terms[i].value : statement->terms[i].value;
    stn_digits_round_sum(digits, values, statement->count, values[0] != 0 ? 0 : statement->count - 1, steps);
    for (int i = 0; i < statement->left_count; i++)
        steps[i] = -steps[i];
}

static void add_terms(StnDisplay *display, const StnStatement *statement, const StnDigits *digits, StnCellJoint joint) {
    static const char *const signs[] = {[STN_EQUALS] = "=", [STN_EXCEEDS] = ">", [STN_AT_MOST] = "≤"};
    double steps[STN_MAX_TERMS];
    round_terms(statement, digits, steps);
    for (int i = 0; i < statement->count; i++) {
        const StnTerm *term = &statement->terms[i];
        const bool leads = i == 0 || i == statement->left_count, subtracted = term->formula[0] == '-';
        if (i == statement->left_count)
            add_cell(display, STN_CELL_MAY_BREAK, stn_label("%s", signs[statement->relation]),
                     stn_label("%s", signs[statement->kind == STN_UNTIL ? STN_AT_MOST : statement->relation]));
        else if (!leads)
            add_cell(display, STN_CELL_MAY_BREAK, inked(term->ink, subtracted ? "−" : "+"),
                     inked(term->ink, steps[i] < 0 || (steps[i] == 0 && subtracted) ? "−" : "+"));
        add_cell(display, i == 0 ? joint : STN_CELL_JOINS, inked(term->ink, term->formula + (subtracted && !leads)),
                 number(term, digits, steps[i], leads && statement->kind == STN_HOLDS));
    }
}

static void add_condition(StnDisplay *display, const StnStatement *statement, const StnDigits *digits,
                          StnCellJoint joint) {
    /* Translators: before a condition, as in "until v = 0", and before the present value, as in "now v = 2 m/s". */
    add_cell(display, joint, word(C_("equation", "until")), word(C_("equation", "now")));
    if (statement->relation != STN_EQUALS) {
        add_terms(display, statement, digits, STN_CELL_JOINS);
        return;
    }
    const StnTerm *term = &statement->terms[0], *goal = &statement->terms[1];
    const StnLabel value = number(term, digits, round(term->value / digits->step), true);
    add_cell(display, STN_CELL_JOINS, inked(term->ink, term->formula), inked(term->ink, term->formula));
    add_cell(display, STN_CELL_JOINS, stn_label("="), stn_label("="));
    add_cell(display, STN_CELL_JOINS, inked(goal->ink, goal->formula), value);
    display->cells[display->count - 1].above_at_left = true;
}

static void add_definition(StnDisplay *display, const StnStatement *statement, const StnDigits *digits,
                           StnCellJoint joint) {
    const StnTerm *term = &statement->terms[0];
    const StnLabel none = {""};
    add_cell(display, joint, inked(term->ink, term->formula), none);
    add_cell(display, STN_CELL_JOINS, stn_label("="), none);
    add_cell(display, STN_CELL_JOINS, stn_label("%s", statement->terms[1].formula), none);
    add_cell(display, STN_CELL_MAY_BREAK, stn_label("="), none);
    add_cell(display, STN_CELL_JOINS, number(term, digits, round(term->value / digits->step), true), none);
}

static void write_display(const StnEquations *equations, const StnEquations *samples, StnDisplay *display) {
    display->count = 0;
    add_cell(display, STN_CELL_OPENS_A_LINE, inked(equations->ink, stn_label("\\bold{%s}", equations->state).text),
             (StnLabel){""});
    for (int i = 0; i < equations->count; i++) {
        const StnStatement *statement = &equations->statements[i];
        if (statement->kind == STN_ALWAYS)
            continue;
        const StnDigits digits = digits_of(statement, equations->state, samples);
        const int first = display->count;
        const bool leads = first == 1 || (statement->kind == STN_WHERE && statement[-1].kind != STN_WHERE);
        const StnCellJoint joint = leads ? STN_CELL_OPENS_A_LINE : STN_CELL_OPENS;
        if (statement->kind == STN_HOLDS)
            add_terms(display, statement, &digits, joint);
        else if (statement->kind == STN_UNTIL)
            add_condition(display, statement, &digits, joint);
        else
            add_definition(display, statement, &digits, joint);
        for (int j = first; j < display->count; j++)
            display->cells[j].rank = statement->kind == STN_WHERE ? STN_CELL_SPARE
                                     : statement->minor           ? STN_CELL_WANTED
                                                                  : STN_CELL_NEEDED;
    }
}

static void write_laws(const StnEquations *equations, StnDisplay *display) {
    const StnDigits any = stn_digits_new(1, NULL);
    display->count = 0;
    for (int i = 0; i < equations->count; i++)
        if (equations->statements[i].kind == STN_ALWAYS)
            add_terms(display, &equations->statements[i], &any, STN_CELL_OPENS);
    for (int i = 0; i < display->count; i++)
        display->cells[i].below = (StnLabel){""};
}

static bool have_one_form(const StnEquations *a, const StnEquations *b) {
    return a->count == b->count && g_str_equal(a->state, b->state);
}

/* The present display, and then one for each other form that the run's equations take. Returns their number. */
static int write_displays(const StnPanel *panel, double t, StnDisplay *displays, int most) {
    g_autofree StnEquations *samples = sample_equations(panel, t);
    if (panel->view->predicting) {
        write_laws(&samples[0], displays);
        return 1;
    }
    int count = 0;
    for (int i = 0; i < SAMPLES && count < most; i++) {
        int earlier = 0;
        while (!have_one_form(&samples[earlier], &samples[i]))
            earlier++;
        if (earlier == i)
            write_display(&samples[i], samples, &displays[count++]);
    }
    return count;
}

void stn_equation_display(const StnPanel *panel, double t, StnDisplay *display) {
    write_displays(panel, t, display, 1);
}

void stn_equation_measure(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    axes->x = axes->y = stn_axis("", NULL, (StnRange){0, 1});
}

/* Writes the present display first. */
static StnDisplayFit fit_displays(const StnPanel *panel, double t, StnDisplay displays[MOST_FORMS]) {
    const int count = write_displays(panel, t, displays, MOST_FORMS);
    return stn_display_fit(panel->canvas, displays, count, panel->frame->box);
}

bool stn_equation_keeps_text_size(const StnPanel *panel, double t) {
    g_autofree StnDisplay *displays = g_new(StnDisplay, MOST_FORMS);
    return fit_displays(panel, t, displays).size >= panel->canvas->style.em;
}

void stn_equation_draw(const StnPanel *panel, double t) {
    g_autofree StnDisplay *displays = g_new(StnDisplay, MOST_FORMS);
    const StnDisplayFit fit = fit_displays(panel, t, displays);
    stn_display_draw(panel->canvas, &displays[0], &fit);
}
