#include "figures/picture/slide.h"

#include "plot/text/formula.h"
#include "plot/text/user_text.h"

enum { LONGEST_TEXT = 20000 }; /* bytes; no page holds more */
enum { LONGEST_CENTRED = 300 };

/* A page of text, in em of its largest text. */
#define EMS_ACROSS 38.0
#define EMS_DOWN 21.0
#define SHRINKING 0.92
#define BETWEEN_TITLE_LINES 0.15 /* of their size */

/* Lengths in em. */
typedef struct {
    double title_size;
    double after_title, after_line;
    bool centred;
} Layout;

static const Layout above_plots = {1.3, 0.5, 0.25, false}, on_a_page = {1.45, 1.1, 0.55, false},
                    title_page = {2, 1, 0.5, true};

/* Sets one line under another, and draws them if it is asked to. */
typedef struct {
    StnCanvas *canvas;
    Layout layout;
    StnBox room; /* its top moves down */
    bool draws, too_wide;
} Setter;

static bool has_text(const char *text) {
    return text && text[0] != '\0';
}

static void set_paragraph(Setter *self, const char *text, double indent, StnFont font) {
    g_autofree char *mathtext = stn_user_text_to_mathtext(text);
    font.align_x = self->layout.centred ? STN_CENTRE : STN_LEFT;
    font.align_y = STN_TOP;
    font.wrap = fmax(stn_box_width(self->room) - indent, 1);
    const StnPoint at = {self->layout.centred ? stn_box_centre(self->room).x : self->room.left + indent,
                         self->room.top};
    self->room.top = stn_canvas_text_box(self->canvas, mathtext, at, font).bottom;
    if (self->draws)
        stn_canvas_text(self->canvas, mathtext, at, font);
}

/* The bytes of the most words that fit on a line, or 0. Mathematics is not cut. */
static size_t first_line_length(const Setter *self, const char *text, StnFont font) {
    g_autofree char *whole = stn_user_text_to_mathtext(text);
    size_t length = 0;
    if (stn_canvas_text_width(self->canvas, whole, font) <= stn_box_width(self->room))
        return 0;
    for (const char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        g_autofree char *words = g_strndup(text, (size_t)(space - text));
        g_autofree char *line = stn_user_text_to_mathtext(words);
        if (!g_str_has_prefix(whole, line))
            continue;
        if (stn_canvas_text_width(self->canvas, line, font) > stn_box_width(self->room))
            break;
        length = strlen(words);
    }
    return length;
}

/* The lines of a paragraph start under one another, so those of a centred title are set one by one. */
static void set_title(Setter *self, const char *title) {
    const StnFont font = {.size = self->layout.title_size, .bold = true};
    while (self->layout.centred && strlen(title) <= LONGEST_CENTRED) {
        const size_t length = first_line_length(self, title, font);
        if (length == 0)
            break;
        g_autofree char *line = g_strndup(title, length);
        set_paragraph(self, line, 0, font);
        self->room.top += BETWEEN_TITLE_LINES * font.size * self->canvas->style.em;
        title += length + 1;
    }
    set_paragraph(self, title, 0, font);
}

/* False if it is too wide, and had better be a paragraph, which wraps. */
static bool set_formula(Setter *self, const char *formula) {
    const double em = self->canvas->style.em;
    const StnFormulaSize size = stn_formula_measure(self->canvas, formula, em);
    if (size.width > stn_box_width(self->room)) {
        self->too_wide = true;
        return false;
    }
    const StnPoint at = {stn_box_centre(self->room).x - size.width / 2, self->room.top + 0.2 * em + size.ascent};
    if (self->draws)
        stn_formula_draw(self->canvas, formula, at, em);
    self->room.top = at.y + size.descent + 0.2 * em;
    return true;
}

static void set_line(Setter *self, const char *line) {
    const double em = self->canvas->style.em, top = self->room.top;
    g_autofree char *formula = stn_user_text_to_formula(line);
    if (g_str_has_prefix(line, "- ")) {
        set_paragraph(self, "•", 0, (StnFont){.ink = STN_INK_BLUE});
        self->room.top = top;
        set_paragraph(self, line + strlen("- "), em, (StnFont){0});
    } else if (has_text(line) && !(formula && set_formula(self, formula))) {
        set_paragraph(self, line, 0, (StnFont){0});
    }
    self->room.top += self->layout.after_line * em;
}

/* It stops once the room is full. */
static void set_slide(Setter *self, StnSlide slide) {
    if (has_text(slide.title)) {
        g_autofree char *title = g_strndup(slide.title, LONGEST_TEXT);
        set_title(self, title);
        self->room.top += self->layout.after_title * self->canvas->style.em;
    }
    g_autofree char *caption = g_strndup(has_text(slide.caption) ? slide.caption : "", LONGEST_TEXT);
    g_auto(GStrv) lines = g_strsplit(caption, "\n", -1);
    for (char **line = lines; *line && self->room.top <= self->room.bottom; line++)
        set_line(self, *line);
}

double stn_slide_text_height(StnSlide slide, StnCanvas *canvas, double width) {
    Setter setter = {.canvas = canvas, .layout = above_plots, .room = {0, 0, width, HUGE_VAL}};
    set_slide(&setter, slide);
    return setter.room.top > 0 ? setter.room.top + 0.5 * canvas->style.em : 0;
}

void stn_slide_text_draw(StnSlide slide, StnCanvas *canvas, StnBox box) {
    set_slide(&(Setter){.canvas = canvas, .layout = above_plots, .room = box, .draws = true}, slide);
}

/* A title with at most one short line under it. */
static bool is_title_page(StnSlide slide) {
    const char *caption = has_text(slide.caption) ? slide.caption : "";
    return !strchr(caption, '\n') && !g_str_has_prefix(caption, "- ") && g_utf8_strlen(caption, -1) <= 60;
}

bool stn_slide_draw(StnSlide slide, double width, double height, const StnStyle *style, StnCanvas *canvas,
                    StnTarget *target) {
    const double margin = fmin(0.06 * width, 0.1 * height);
    const StnBox room = {margin, 0.7 * margin, width - margin, height - 0.5 * margin};
    const Setter blank = {.canvas = canvas, .layout = is_title_page(slide) ? title_page : on_a_page, .room = room};
    StnStyle tried = *style;
    tried.em = fmax(fmin(width / EMS_ACROSS, height / EMS_DOWN), style->em);
    double spare = 0;
    while (true) {
        Setter setter = blank;
        stn_canvas_begin(canvas, target, &tried);
        set_slide(&setter, slide);
        spare = room.bottom - setter.room.top;
        if ((spare >= 0 && !setter.too_wide) || tried.em <= style->em)
            break;
        tried.em = fmax(SHRINKING * tried.em, style->em);
    }
    if (target) {
        Setter setter = blank;
        setter.draws = true;
        setter.room.top += blank.layout.centred ? 0.45 * fmax(spare, 0) : 0;
        stn_canvas_fill_with_paper(canvas);
        set_slide(&setter, slide);
    }
    return spare >= 0;
}
