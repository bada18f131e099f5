#include "io/handout/handout.h"

#include "figures/picture/slide.h"
#include "io/errors.h"
#include "io/handout/answer.h"
#include "io/handout/part.h"
#include "io/handout/questions.h"
#include "plot/canvas/shapes.h"
#include "plot/text/user_text.h"
#include "study/summary.h"

#define PART_GAP 18.0 /* pt, with a rule in its middle */
#define MOST_EXTRA_WRITING (5 * STN_WRITING_LINE)
#define SUBTITLE_SIZE 1.2 /* em */
#define TITLE_SIZE 2.0    /* em */
enum { MOST_KEPT_MAPS = 16 };
enum { LONGEST_TITLE = 300 }; /* characters */

/* Fills one page after another. Only the parts of the present page are kept, and with them their runs. */
typedef struct {
    StnHandoutSetter setter;
    StnHandout *handout;
    char *title;      /* as typed */
    GPtrArray *parts; /* of the present page */
    cairo_t *cr;      /* of that page, or NULL if it is not begun */
    double top;       /* of its first part */
    int kept_maps;
} Paginator;

static bool on_slides(const Paginator *self) {
    return self->setter.request->options.paper == STN_PAPER_SLIDES;
}

static void begin_page(Paginator *self) {
    const StnPaperLayout *paper = self->setter.paper;
    cairo_surface_t *page = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, ceil(paper->width), ceil(paper->height)});
    g_ptr_array_add(self->handout->pages, page);
    self->cr = cairo_create(page);
    stn_canvas_fill_with_paper(stn_handout_setter_begin(&self->setter, self->cr, paper->text));
}

static void end_page(Paginator *self) {
    g_clear_pointer(&self->cr, cairo_destroy);
    self->top = self->setter.paper->body.top;
}

static const StnPart *part_at(const Paginator *self, guint index) {
    return self->parts->pdata[index];
}

/* Of the first so many parts, each with the gap after it. */
static double least_height(const Paginator *self, guint count) {
    double height = 0;
    for (guint i = 0; i < count; i++)
        height += stn_part_least_height(part_at(self, i)) + PART_GAP;
    return height;
}

static bool has_writing_room(const Paginator *self, const StnPart *part) {
    return !on_slides(self) && (part->kind == STN_PART_QUESTION || part->kind == STN_PART_ANSWER);
}

static double room_to_grow(const Paginator *self, const StnPart *part) {
    return fmin(part->most_plots - part->least_plots, self->setter.paper->height);
}

static void add_bookmark(Paginator *self, const StnPart *part, double top) {
    const StnBookmark bookmark = {stn_part_bookmark(part, &self->setter), (int)self->handout->pages->len - 1, top};
    g_array_append_val(self->handout->bookmarks, bookmark);
}

static void draw_rule(Paginator *self, double y, double weight, StnInk ink, double strength) {
    const StnBox body = self->setter.paper->body;
    StnCanvas *canvas = stn_handout_setter_begin(&self->setter, self->cr, self->setter.paper->text);
    stn_draw_rule(canvas, (StnPoint){body.left, y}, (StnPoint){body.right, y}, weight,
                  stn_style_tint(&canvas->style, ink, strength));
}

/* Ends the page with the first so many parts. Spare height goes to the plots, and then to room for writing. */
static void draw_page(Paginator *self, guint count) {
    const StnBox body = self->setter.paper->body;
    const double spare = fmax(body.bottom - self->top - least_height(self, count) + PART_GAP, 0);
    double growth = 0, questions = 0;
    for (guint i = 0; i < count; i++) {
        growth += room_to_grow(self, part_at(self, i));
        questions += has_writing_room(self, part_at(self, i));
    }
    const double share = growth > spare ? spare / growth : 1;
    const double writing = fmin((spare - share * growth) / fmax(questions, 1), MOST_EXTRA_WRITING);
    if (!self->cr)
        begin_page(self);
    double top = self->top;
    for (guint i = 0; i < count; i++) {
        const StnPart *part = part_at(self, i);
        const double height = stn_part_least_height(part) + share * room_to_grow(self, part) +
                              (has_writing_room(self, part) ? writing : 0);
        if (i > 0 && part->kind != STN_PART_NOTES)
            draw_rule(self, top - PART_GAP / 2, 0.3, STN_INK_DIM, 0.4);
        if (part->kind != STN_PART_NOTES)
            add_bookmark(self, part, on_slides(self) ? 0 : top - PART_GAP);
        stn_part_draw(part, &self->setter, self->cr, (StnBox){body.left, top, body.right, top + height});
        top += height + PART_GAP;
    }
    g_ptr_array_remove_range(self->parts, 0, count);
    end_page(self);
}

/* A slide that is only a title heads what follows it. */
static bool is_heading(const StnPart *part) {
    return part->kind == STN_PART_TEXT && part->entry->caption[0] == '\0' && !part->notes;
}

static void take_part(Paginator *self, StnPart *part) {
    const StnBox body = self->setter.paper->body;
    const guint count = self->parts->len;
    const double height = stn_part_least_height(part);
    if (self->top + least_height(self, count) + height > body.bottom + 1e-6 && (count > 0 || self->cr)) {
        const bool takes_heading =
            count > 1 && is_heading(part_at(self, count - 1)) &&
            stn_part_least_height(part_at(self, count - 1)) + PART_GAP + height <= stn_box_height(body);
        draw_page(self, takes_heading ? count - 1 : count);
    }
    g_ptr_array_add(self->parts, part);
    if (on_slides(self))
        draw_page(self, 1);
}

/* The first scene shares its page with the title. */
static double room_for_part(const Paginator *self) {
    const StnBox body = self->setter.paper->body;
    return body.bottom - (self->parts->len == 0 ? self->top : body.top);
}

static bool add_notes(Paginator *self, int index, const char *notes, GError **error) {
    while (*notes != '\0') {
        StnPart *part = stn_part_new_notes(&self->setter, index, &notes, error);
        if (!part)
            return false;
        take_part(self, part);
    }
    return true;
}

static bool add_entry(Paginator *self, int index, GError **error) {
    const StnHandoutOptions options = self->setter.request->options;
    const StnEntry *entry = self->setter.request->lecture->entries->pdata[index];
    if (on_slides(self) && stn_entry_is_withheld(entry, options))
        return true;
    const StnPartKind kind = stn_entry_is_slide(entry)       ? STN_PART_TEXT
                             : !stn_entry_is_question(entry) ? STN_PART_PLOTS
                             : options.solutions             ? STN_PART_ANSWER
                                                             : STN_PART_QUESTION;
    const double room = room_for_part(self);
    const GPtrArray *known = self->setter.request->known;
    g_autoptr(StnPart) part = stn_part_new(&self->setter, kind, index, room, known ? known->pdata[index] : NULL, error);
    if (!part)
        return false;
    if (part->study && part->study->map_data && self->kept_maps++ < MOST_KEPT_MAPS)
        self->handout->mapped->pdata[index] = stn_study_ref(part->study);
    if (kind == STN_PART_ANSWER && on_slides(self)) {
        StnPart *question = stn_part_new(&self->setter, STN_PART_QUESTION, index, room, part->study, error);
        if (!question)
            return false;
        take_part(self, question);
    }
    const bool notes_follow = options.notes && !part->notes;
    take_part(self, g_steal_pointer(&part));
    return !notes_follow || add_notes(self, index, entry->notes, error);
}

/* Whatever the class should not get says so on every page. */
static const char *edition_label(StnHandoutOptions options) {
    if (options.notes)
        return options.solutions ? _("Solutions, with the lecturer’s notes") : _("With the lecturer’s notes");
    return options.solutions ? _("Solutions") : "";
}

/* A first slide that repeats the lecture's title, or NULL. */
static const StnEntry *title_slide(const Paginator *self) {
    const StnEntry *first = self->setter.request->lecture->entries->pdata[0];
    return stn_entry_is_slide(first) && !first->spoiler && g_str_equal(first->title, self->title) ? first : NULL;
}

static void add_title_slide(Paginator *self) {
    const StnPaperLayout *paper = self->setter.paper;
    if (title_slide(self))
        return;
    begin_page(self);
    stn_slide_draw((StnSlide){.title = self->title}, paper->width, paper->body.bottom,
                   &(StnStyle){.theme = self->setter.request->theme, .em = paper->small_text}, self->setter.canvas,
                   stn_cairo_target(self->cr));
    end_page(self);
}

/* On paper, the one line of a title slide becomes the subtitle. Returns the number of entries that it has used. */
static int add_title(Paginator *self) {
    const StnBox body = self->setter.paper->body;
    begin_page(self);
    StnCanvas *canvas = stn_handout_setter_begin(&self->setter, self->cr, self->setter.paper->text);
    g_autofree char *title = stn_user_text_to_mathtext(self->title);
    const StnPoint at = {body.left, body.top};
    const StnFont font = {STN_INK_TEXT, STN_LEFT, STN_TOP, TITLE_SIZE, .bold = true, .wrap = stn_box_width(body)};
    stn_canvas_text(canvas, title, at, font);
    double bottom = stn_canvas_text_box(canvas, title, at, font).bottom + 0.7 * canvas->style.em;
    const StnEntry *slide = title_slide(self);
    const bool absorbs = slide && !strchr(slide->caption, '\n') && g_utf8_strlen(slide->caption, -1) <= LONGEST_TITLE;
    if (absorbs && slide->caption[0] != '\0') {
        g_autofree char *subtitle = stn_user_text_to_mathtext(slide->caption);
        const StnFont dim = {STN_INK_DIM, STN_LEFT, STN_TOP, SUBTITLE_SIZE, .wrap = font.wrap};
        const StnPoint below = {body.left, bottom - 0.3 * canvas->style.em};
        stn_canvas_text(canvas, subtitle, below, dim);
        bottom = stn_canvas_text_box(canvas, subtitle, below, dim).bottom + 0.7 * canvas->style.em;
    }
    draw_rule(self, bottom, 0.8, STN_INK_BLUE, 1);
    self->top = bottom + 1.2 * canvas->style.em;
    if (absorbs)
        g_array_append_val(self->handout->bookmarks, ((StnBookmark){g_strdup(self->handout->title), 0, 0}));
    return absorbs;
}

/* Cut short to a width. The caller frees it. */
static char *running_title(const Paginator *self, StnCanvas *canvas, StnFont font, double width) {
    char *text = stn_user_text_to_mathtext(self->title);
    for (long length = g_utf8_strlen(self->handout->title, -1);
         length > 0 && stn_canvas_text_width(canvas, text, font) > width; length--) {
        g_autofree char *start = g_utf8_substring(self->handout->title, 0, length);
        g_autofree char *cut = g_strconcat(start, "…", NULL);
        g_free(text);
        text = stn_summary_escape(cut);
    }
    return text;
}

static StnLabel page_number(guint number, guint count) {
    return stn_label(_("Page %d of %d"), (int)number, (int)count);
}

static void draw_footers(const Paginator *self) {
    const StnPaperLayout *paper = self->setter.paper;
    const GPtrArray *pages = self->handout->pages;
    const char *words = edition_label(self->setter.request->options);
    const StnFont at_left = {STN_INK_DIM, STN_LEFT, STN_TOP, .size = 1};
    const StnFont at_right = {STN_INK_DIM, STN_RIGHT, STN_TOP, .size = 1};
    const StnFont marked = {STN_INK_BLUE, STN_RIGHT, STN_TOP, .bold = true};
    const double em = paper->small_text, y = paper->body.bottom + 12;
    StnCanvas *canvas = stn_handout_setter_begin(&self->setter, NULL, em);
    const StnLabel last = page_number(pages->len, pages->len);
    const double marked_right = paper->body.right - stn_canvas_text_width(canvas, last.text, at_right) - 1.5 * em;
    g_autofree char *title = running_title(
        self, canvas, at_left, marked_right - stn_canvas_text_width(canvas, words, marked) - paper->body.left - em);
    for (guint i = 0; i < pages->len; i++) {
        cairo_t *cr = cairo_create(pages->pdata[i]);
        stn_handout_setter_begin(&self->setter, cr, em);
        stn_canvas_text(canvas, title, (StnPoint){paper->body.left, y}, at_left);
        stn_canvas_text(canvas, words, (StnPoint){marked_right, y}, marked);
        stn_canvas_text(canvas, page_number(i + 1, pages->len).text, (StnPoint){paper->body.right, y}, at_right);
        cairo_destroy(cr);
    }
}

static bool add_pages(Paginator *self, GError **error) {
    const StnHandoutRequest *request = self->setter.request;
    const int count = (int)request->lecture->entries->len;
    if (on_slides(self))
        add_title_slide(self);
    const int first = on_slides(self) ? 0 : add_title(self);
    if (first > 0 && request->options.notes && !add_notes(self, 0, title_slide(self)->notes, error))
        return false;
    for (int i = first; i < count; i++) {
        if (stn_is_cancelled(&request->limits))
            return stn_error_from_status(error, STN_CANCELLED);
        if (!add_entry(self, i, error)) {
            g_prefix_error(error, _("Scene %d: "), request->skipped + i + 1);
            return false;
        }
        if (request->progress)
            request->progress(request->progress_data, (i + 1.0) / count);
    }
    if (self->parts->len > 0)
        draw_page(self, self->parts->len);
    draw_footers(self);
    return true;
}

/* As a lecturer would type it. The caller frees it. */
static char *title_of(const StnHandoutRequest *request) {
    const StnEntry *first = request->lecture->entries->pdata[0];
    if (request->lecture->title[0] != '\0')
        return g_strdup(request->lecture->title);
    GString *name = g_string_new(request->name ? request->name : _("Friction"));
    if (!request->name && request->lecture->entries->len == 1 && !stn_entry_is_slide(first))
        g_string_assign(name, _(first->scene.model.lab->title));
    g_string_replace(name, "$", "\\$", 0);
    return g_string_free(name, FALSE);
}

static void clear_bookmark(void *bookmark) {
    g_free(((StnBookmark *)bookmark)->title);
}

StnHandout *stn_handout_new(const StnHandoutRequest *request, StnCanvas *canvas, GError **error) {
    if (request->lecture->entries->len == 0) {
        stn_error_input(error, _("This lecture has no scenes to export."));
        return NULL;
    }
    g_autofree char *title = title_of(request);
    if (g_utf8_strlen(title, -1) > LONGEST_TITLE) {
        stn_error_input(error, _("The title of a handout is limited to %d characters."), LONGEST_TITLE);
        return NULL;
    }
    const StnPaperLayout *paper = stn_paper_layout(request->options.paper);
    g_autoptr(StnHandout) self = g_new(StnHandout, 1);
    *self = (StnHandout){stn_user_text_to_plain(title),
                         paper->width,
                         paper->height,
                         g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy),
                         g_array_new(FALSE, FALSE, sizeof(StnBookmark)),
                         g_ptr_array_new_with_free_func((GDestroyNotify)stn_study_unref)};
    g_ptr_array_set_size(self->mapped, (int)request->lecture->entries->len);
    g_array_set_clear_func(self->bookmarks, clear_bookmark);
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)stn_part_free);
    Paginator paginator = {{request, paper, canvas}, self, title, parts, .top = paper->body.top};
    const bool made = add_pages(&paginator, error);
    end_page(&paginator);
    return made ? g_steal_pointer(&self) : NULL;
}

void stn_handout_free(StnHandout *self) {
    g_free(self->title);
    g_ptr_array_unref(self->pages);
    g_array_unref(self->bookmarks);
    g_ptr_array_unref(self->mapped);
    g_free(self);
}

void stn_handout_paint(const StnHandout *self, int page, cairo_t *cr) {
    cairo_save(cr);
    cairo_set_source_surface(cr, self->pages->pdata[page], 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}
