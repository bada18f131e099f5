#include "io/handout/part.h"

#include "figures/picture/arrangement.h"
#include "figures/picture/layout.h"
#include "figures/picture/paragraphs.h"
#include "io/errors.h"
#include "io/export.h"
#include "io/handout/answer.h"
#include "io/handout/questions.h"
#include "plot/canvas/shapes.h"
#include "plot/text/mathtext.h"
#include "plot/text/user_text.h"

/* Shares of the natural height of the plots. */
#define LEAST_PLOTS 0.68
#define MOST_PLOTS 1.15
#define LOWEST_PLOTS 160.0 /* pt, so that there is room to read them and to draw on them */
#define USUAL_PLOTS 230.0  /* pt, to which any plots may grow */
#define LEAST_WRITING_LINES 3
#define BACK_ROW_TEXT 12.0 /* pt, which is 1/45 of a slide's height */
#define MOST_NOTES 0.35    /* of the page, under their scene */

/* In em. */
#define TITLE_SIZE 1.3
#define GAP 0.5
#define NOTES_INDENT 0.9

StnCanvas *stn_handout_setter_begin(const StnHandoutSetter *self, cairo_t *cr, double size) {
    stn_canvas_begin(self->canvas, stn_cairo_target(cr), &(StnStyle){.theme = self->request->theme, .em = size});
    stn_canvas_set_area(self->canvas, (StnBox){0, 0, self->paper->width, self->paper->height});
    return self->canvas;
}

static bool on_slides(const StnHandoutSetter *setter) {
    return setter->request->options.paper == STN_PAPER_SLIDES;
}

/* As mathtext. The caller frees it. */
static char *title_of(const StnPart *self) {
    if (self->withheld)
        return g_strdup(_("For your notes"));
    const bool untitled = self->entry->title[0] == '\0' && !stn_entry_is_slide(self->entry);
    return untitled ? g_strdup(_(self->entry->scene.model.lab->title)) : stn_user_text_to_mathtext(self->entry->title);
}

char *stn_part_bookmark(const StnPart *self, const StnHandoutSetter *setter) {
    g_autofree char *title = title_of(self), *plain = stn_mathtext_to_plain(title);
    if (self->kind == STN_PART_ANSWER && on_slides(setter))
        /* Translators: the number and the title of a scene. */
        return g_strdup_printf(_("%d. %s (answer)"), self->index + 1, plain);
    return g_strdup_printf("%d. %s", self->index + 1, plain);
}

/* These set something at the top of a box, and return its bottom. With a NULL `cr` they only measure. */

static double set_heading(const StnPart *self, const StnHandoutSetter *setter, cairo_t *cr, StnBox box) {
    StnCanvas *canvas = stn_handout_setter_begin(setter, cr, setter->paper->text);
    const double em = canvas->style.em;
    const StnLabel number = stn_label("%d", self->index + 1);
    g_autofree char *title = title_of(self);
    const StnFont number_font = {STN_INK_BLUE, STN_LEFT, STN_TOP, TITLE_SIZE, .bold = true};
    const StnFont tag_font = {STN_INK_BLUE, STN_RIGHT, STN_TOP, .bold = true};
    const char *tag = self->kind == STN_PART_QUESTION ? _("Question") : _("Answer");
    const bool tagged = !self->withheld && (self->kind == STN_PART_QUESTION || self->kind == STN_PART_ANSWER);
    const double tag_width = fmax(stn_canvas_text_width(canvas, _("Question"), tag_font),
                                  stn_canvas_text_width(canvas, _("Answer"), tag_font));
    const StnPoint at = {box.left + stn_canvas_text_width(canvas, number.text, number_font) + 0.8 * em, box.top};
    const StnFont font = {STN_INK_TEXT, STN_LEFT,     STN_TOP,
                          TITLE_SIZE,   .bold = true, .wrap = box.right - at.x - (tagged ? tag_width + em : 0)};
    if (cr) {
        stn_canvas_text(canvas, number.text, (StnPoint){box.left, box.top}, number_font);
        stn_canvas_text(canvas, title, at, font);
    }
    if (cr && tagged)
        stn_canvas_text(canvas, tag, (StnPoint){box.right, box.top + 0.88 * (TITLE_SIZE - 1) * em}, tag_font);
    return stn_canvas_text_box(canvas, title, at, font).bottom + 1.2 * GAP * em;
}

/* Without the gap that a slide's text leaves after it. */
static double set_typed_text(StnCanvas *canvas, const char *text, StnBox box) {
    const StnSlide slide = {.caption = text};
    if (canvas->target)
        stn_slide_text_draw(slide, canvas, (StnBox){box.left, box.top, box.right, HUGE_VAL});
    return box.top + fmax(stn_slide_text_height(slide, canvas, stn_box_width(box)) - GAP * canvas->style.em, 0);
}

static double set_head(const StnPart *self, const StnHandoutSetter *setter, cairo_t *cr, StnBox box) {
    box.top = set_heading(self, setter, cr, box);
    const bool unasked = self->entry->caption[0] == '\0' && stn_entry_is_question(self->entry);
    StnCanvas *canvas = stn_handout_setter_begin(setter, cr, setter->paper->text);
    box.top = set_typed_text(canvas, unasked ? _("What will happen?") : self->entry->caption, box);
    if (!self->study)
        return box.top;
    stn_handout_setter_begin(setter, cr, setter->paper->small_text);
    box.top -= GAP * canvas->style.em; /* the values have a gap of their own */
    if (cr)
        stn_values_draw(self->study->run, canvas, box);
    return box.top + stn_values_height(self->study->run, canvas, stn_box_width(box)) + GAP * canvas->style.em;
}

static double head_height(const StnPart *self, const StnHandoutSetter *setter) {
    return set_head(self, setter, NULL, (StnBox){0, 0, stn_box_width(setter->paper->body), 0});
}

static double set_notes(const char *notes, int index, const StnHandoutSetter *setter, cairo_t *cr, StnBox box) {
    StnCanvas *canvas = stn_handout_setter_begin(setter, cr, setter->paper->small_text);
    const double em = canvas->style.em, top = box.top + GAP * em;
    const StnBox inner = {box.left + NOTES_INDENT * em, top + 1.5 * em, box.right, box.bottom};
    if (cr)
        stn_canvas_text(canvas, stn_label(_("Notes on scene %d"), index + 1).text, (StnPoint){inner.left, top},
                        (StnFont){STN_INK_AMBER, STN_LEFT, STN_TOP, .bold = true});
    const double bottom = set_typed_text(canvas, notes, inner);
    if (cr)
        stn_draw_box(canvas, (StnBox){box.left, top, box.left + 0.2 * em, bottom},
                     stn_style_tint(&canvas->style, STN_INK_AMBER, 0.6));
    return bottom;
}

static double notes_height(const char *notes, const StnHandoutSetter *setter) {
    return set_notes(notes, 0, setter, NULL, (StnBox){0, 0, stn_box_width(setter->paper->body), 0});
}

static bool solve(StnPart *self, const StnHandoutSetter *setter, const StnStudy *earlier, GError **error) {
    StnStudy *study = NULL;
    const StnStatus status = stn_study_solve(&self->scene, earlier, STN_WAIT_FOR_ALL, setter->request->limits, &study);
    if (status != STN_OK)
        return stn_error_from_solve(error, &self->scene.model, status);
    stn_study_unref(self->study);
    self->study = study;
    stn_export_choose_moment(&(StnExport){0}, &self->scene, study);
    return true;
}

static StnPage page_of_plots(const StnPart *self, const StnHandoutSetter *setter, double height) {
    return (StnPage){.width = stn_box_width(setter->paper->body),
                     .height = height,
                     .style = {.theme = setter->request->theme, .em = self->plot_text}};
}

static bool is_cramped(const StnPart *self, const StnHandoutSetter *setter, double height) {
    const StnPage page = page_of_plots(self, setter, height);
    g_autoptr(StnPicture) picture = stn_picture_new(&self->scene, self->study, &page, setter->canvas);
    return picture->cramped;
}

/* Plots that lack room first get more height, and then smaller text. */
static bool fit_plots(StnPart *self, const StnHandoutSetter *setter, double room) {
    const StnPaperLayout *paper = setter->paper;
    for (self->plot_text = paper->plot_text; room > 0 && self->plot_text >= paper->least_plot_text; self->plot_text--) {
        const StnPage page = page_of_plots(self, setter, 0);
        const double natural = stn_layout_natural_height(&self->scene, self->study, &page, setter->canvas);
        self->least_plots = fmin(fmax(LEAST_PLOTS * natural, LOWEST_PLOTS), room);
        while (self->least_plots < room && is_cramped(self, setter, self->least_plots))
            self->least_plots = fmin(1.1 * self->least_plots, room);
        self->most_plots =
            on_slides(setter) ? HUGE_VAL : fmax(fmax(MOST_PLOTS * natural, USUAL_PLOTS), self->least_plots);
        if (!is_cramped(self, setter, self->least_plots))
            return true;
    }
    return false;
}

/* On a slide, finds the largest text with which each plot has all the room that it asks for. */
static bool fit_plots_with_ease(StnPart *self, const StnHandoutSetter *setter, double room, double least_text) {
    self->least_plots = room;
    self->most_plots = HUGE_VAL;
    for (self->plot_text = setter->paper->plot_text; room > 0 && self->plot_text >= least_text; self->plot_text--) {
        const StnPage page = page_of_plots(self, setter, room);
        g_autoptr(StnPicture) picture = stn_picture_new(&self->scene, self->study, &page, setter->canvas);
        if (stn_arrangement_rate(picture).fits)
            return true;
    }
    return false;
}

static double foot_height(const StnPart *self, const StnHandoutSetter *setter) {
    StnCanvas *canvas = stn_handout_setter_begin(setter, NULL, setter->paper->small_text);
    const double answer = stn_answer_height(self->study, self->has_results, canvas, stn_box_width(setter->paper->body));
    const bool written = self->kind != STN_PART_PLOTS && !on_slides(setter);
    return fmax(GAP * canvas->style.em + answer, written ? LEAST_WRITING_LINES * STN_WRITING_LINE : 0);
}

static bool draw_text_slide(const StnPart *self, const StnHandoutSetter *setter, cairo_t *cr, double height) {
    const StnStyle style = {.theme = setter->request->theme, .em = setter->paper->small_text};
    return stn_slide_draw((StnSlide){self->entry->title, self->entry->caption}, setter->paper->width, height, &style,
                          setter->canvas, stn_cairo_target(cr));
}

static bool fit_text(StnPart *self, const StnHandoutSetter *setter, double room) {
    self->texts_height = on_slides(setter) ? room : head_height(self, setter);
    return on_slides(setter) ? draw_text_slide(self, setter, NULL, setter->paper->body.top + room)
                             : self->texts_height <= room;
}

/* Returns the room that is left for the plots. */
static double measure_texts(StnPart *self, const StnHandoutSetter *setter, double room, bool with_results) {
    self->has_results = with_results;
    self->texts_height = head_height(self, setter);
    self->foot_height = foot_height(self, setter);
    return room - self->texts_height - self->foot_height;
}

/* The table of results gives way to the plots: on paper if they would not fit, and on a slide if they would suffer. */
static bool fit(StnPart *self, const StnHandoutSetter *setter, double room) {
    if (self->kind == STN_PART_TEXT)
        return fit_text(self, setter, room);
    if (on_slides(setter) && self->kind == STN_PART_ANSWER &&
        fit_plots_with_ease(self, setter, measure_texts(self, setter, room, true), setter->paper->plot_text))
        return true;
    if (!on_slides(setter) && self->kind != STN_PART_PLOTS &&
        fit_plots(self, setter, measure_texts(self, setter, room, true)))
        return true;
    const double rest = measure_texts(self, setter, room, false);
    return (on_slides(setter) && fit_plots_with_ease(self, setter, rest, BACK_ROW_TEXT)) ||
           fit_plots(self, setter, rest);
}

/* The least important plots give way until the others fit. One that went before a larger one may come back. */
static bool fit_fewer_plots(StnPart *self, const StnHandoutSetter *setter, double room) {
    StnView *view = &self->scene.view;
    if (self->kind == STN_PART_TEXT || view->enlarged != STN_NO_PLOT)
        return false;
    int gone[STN_MAX_PLOTS], count = 0;
    do {
        if ((view->plots & (view->plots - 1)) == 0)
            return false;
        gone[count] = stn_layout_least_important(stn_figure_of(self->scene.model.lab), view->plots);
        view->plots &= ~STN_BIT(gone[count++]);
    } while (!fit(self, setter, room));
    for (int i = count - 2; i >= 0; i--) {
        view->plots |= STN_BIT(gone[i]);
        if (!fit(self, setter, room))
            view->plots &= ~STN_BIT(gone[i]);
    }
    return fit(self, setter, room);
}

/* On slides they go with the answer, if that follows. */
static bool fit_with_notes(StnPart *self, const StnHandoutSetter *setter, double room) {
    const StnHandoutOptions options = setter->request->options;
    if (!options.notes || self->entry->notes[0] == '\0' || (options.solutions && self->kind == STN_PART_QUESTION))
        return false;
    const double height = notes_height(self->entry->notes, setter);
    if (height > MOST_NOTES * room || !fit(self, setter, room - height))
        return false;
    self->notes = g_strdup(self->entry->notes);
    self->texts_height += height;
    return true;
}

/* A scene is measured with its curves and its answer, and only then are they hidden. */
static bool prepare(StnPart *self, const StnHandoutSetter *setter, double room, const StnStudy *earlier,
                    GError **error) {
    const StnHandoutRequest *request = setter->request;
    self->scene = self->entry->scene;
    self->scene.view.predicting = false;
    if (self->kind != STN_PART_TEXT && !solve(self, setter, earlier, error))
        return false;
    if (!fit_with_notes(self, setter, room) && !fit(self, setter, room) && !fit_fewer_plots(self, setter, room))
        return stn_error_input(error, _("It does not fit on one page; shorten its text or choose fewer plots."));
    self->withheld = stn_entry_is_withheld(self->entry, request->options);
    if (self->withheld || self->kind == STN_PART_TEXT ||
        (request->options.solutions && self->kind != STN_PART_QUESTION))
        return true;
    const StnSet plots = self->scene.view.plots;
    self->scene = request->options.solutions
                      ? self->entry->scene
                      : stn_scene_without_answers(request->lecture, self->index, &self->answered);
    self->scene.view.plots = plots;
    return solve(self, setter, self->study, error);
}

static StnPart *new_part(const StnHandoutSetter *setter, StnPartKind kind, int index) {
    StnPart *self = g_new0(StnPart, 1);
    self->kind = kind;
    self->index = index;
    self->entry = setter->request->lecture->entries->pdata[index];
    return self;
}

StnPart *stn_part_new(const StnHandoutSetter *setter, StnPartKind kind, int index, double room, const StnStudy *earlier,
                      GError **error) {
    g_autoptr(StnPart) self = new_part(setter, kind, index);
    return prepare(self, setter, room, earlier, error) ? g_steal_pointer(&self) : NULL;
}

StnPart *stn_part_new_notes(const StnHandoutSetter *setter, int index, const char **notes, GError **error) {
    g_autoptr(StnPart) self = new_part(setter, STN_PART_NOTES, index);
    const char *start = *notes;
    while (**notes != '\0') {
        const char *end = *notes + strcspn(*notes, "\n");
        g_autofree char *lines = g_strndup(start, end - start);
        const double height = notes_height(lines, setter);
        if (height > stn_box_height(setter->paper->body))
            break;
        g_free(self->notes);
        self->notes = g_steal_pointer(&lines);
        self->texts_height = height;
        *notes = end + strspn(end, "\n");
    }
    if (!self->notes)
        stn_error_input(error, _("A paragraph of its notes is longer than a page; divide it."));
    return self->notes ? g_steal_pointer(&self) : NULL;
}

void stn_part_free(StnPart *self) {
    stn_study_unref(self->study);
    g_free(self->notes);
    g_free(self);
}

static void draw_plots(const StnPart *self, const StnHandoutSetter *setter, cairo_t *cr, StnBox box) {
    const StnPage page = page_of_plots(self, setter, stn_box_height(box));
    g_autoptr(StnPicture) picture = stn_picture_new(&self->scene, self->study, &page, setter->canvas);
    const StnDrawing drawing = stn_picture_drawing(picture, false);
    cairo_save(cr);
    cairo_translate(cr, box.left, box.top);
    cairo_rectangle(cr, 0, 0, page.width, page.height);
    cairo_clip(cr);
    drawing.draw(drawing.data, setter->canvas, cr);
    cairo_restore(cr);
}

/* Whether its foot has anything to show. */
static bool has_foot(const StnPart *self, const StnHandoutSetter *setter) {
    if (self->kind == STN_PART_QUESTION)
        return !on_slides(setter);
    return setter->request->options.solutions || self->answered > 0;
}

static void draw_foot(const StnPart *self, const StnHandoutSetter *setter, cairo_t *cr, StnBox box) {
    StnCanvas *canvas = stn_handout_setter_begin(setter, cr, setter->paper->small_text);
    if (self->kind == STN_PART_QUESTION) {
        stn_writing_room_draw(canvas, _("Your prediction, and why:"), box);
        return;
    }
    box.top += GAP * canvas->style.em;
    if (self->answered == 0)
        stn_answer_draw(self->study, self->has_results, canvas, box);
    else
        stn_canvas_text(canvas, stn_label(_("Draw these curves once scene %d is answered."), self->answered).text,
                        (StnPoint){box.left, box.top},
                        (StnFont){STN_INK_DIM, STN_LEFT, STN_TOP, .wrap = stn_box_width(box)});
}

static void draw_room_for_notes(const StnPart *self, const StnHandoutSetter *setter, cairo_t *cr, StnBox box) {
    box.top = set_heading(self, setter, cr, box);
    stn_writing_room_draw(stn_handout_setter_begin(setter, cr, setter->paper->small_text), NULL, box);
}

void stn_part_draw(const StnPart *self, const StnHandoutSetter *setter, cairo_t *cr, StnBox box) {
    const double spare = stn_box_height(box) - stn_part_least_height(self);
    if (self->notes)
        box.bottom -= notes_height(self->notes, setter);
    if (self->withheld)
        draw_room_for_notes(self, setter, cr, box);
    else if (self->kind == STN_PART_TEXT && on_slides(setter))
        draw_text_slide(self, setter, cr, box.bottom);
    else if (self->kind != STN_PART_NOTES)
        box.top = set_head(self, setter, cr, box);
    if (self->study && !self->withheld) {
        const bool footed = has_foot(self, setter);
        const double divide = footed ? box.top + fmin(self->least_plots + spare, self->most_plots) : box.bottom;
        draw_plots(self, setter, cr, (StnBox){box.left, box.top, box.right, divide});
        if (footed)
            draw_foot(self, setter, cr, (StnBox){box.left, divide, box.right, box.bottom});
    }
    box.top = box.bottom;
    if (self->notes)
        set_notes(self->notes, self->index, setter, cr, box);
}
