#include "plot/text/formula.h"

#include <string.h>

#include "plot/canvas/shapes.h"
#include "plot/text/format.h"

/* As shares of the text's size. */
#define ASCENT 0.82
#define DESCENT 0.28
#define AXIS 0.29 /* the height of a minus sign, and of a fraction's bar */
#define RULE 0.055
#define HAIR_SPACE 0.03
#define THIN_SPACE 0.17
#define OPERATOR_SPACE 0.26

typedef enum { TEXT, BOLD_TEXT, BAR, DOT, ARROW, HAT, ROOT, OPENING, CLOSING } MarkKind;

typedef struct {
    MarkKind kind;
    StnInk ink;
    StnBox box; /* of a text only the left and the bottom count, which is its baseline */
    StnLabel text;
} Mark;

typedef struct {
    StnCanvas *canvas;
    double size;
    GArray *marks;
} Setter;

/* A part of the source. */
typedef struct {
    const char *start, *end;
} Source;

/* Marks that have been set side by side, from `first` to the newest. */
typedef struct {
    guint first;
    StnFormulaSize size;
    double ink_top; /* above the baseline */
} Row;

/* A row while it is read. */
typedef struct {
    Row row;
    StnInk ink;
    GString *letters;   /* mathematics that waits to be set in one piece */
    bool after_operand; /* so that a sign is an operator */
    double script_lift; /* after a tall bracket */
} Reader;

static const char *const ink_commands[STN_INK_COUNT] = {
    [STN_INK_TEXT] = "plain",    [STN_INK_DIM] = "dim",       [STN_INK_PAPER] = "plain",
    [STN_INK_BLUE] = "blue",     [STN_INK_ORANGE] = "orange", [STN_INK_GREEN] = "green",
    [STN_INK_PURPLE] = "purple", [STN_INK_AMBER] = "amber",   [STN_INK_SKY] = "sky",
};

const char *stn_formula_ink_command(StnInk ink) {
    return ink_commands[ink];
}

static Row set_row(Setter *self, Source source, StnInk ink);

static Row empty_row(const Setter *self) {
    return (Row){.first = self->marks->len};
}

static void add_shape(Setter *self, MarkKind kind, StnInk ink, StnBox box) {
    const Mark mark = {.kind = kind, .ink = ink, .box = box};
    g_array_append_val(self->marks, mark);
}

static void move_marks(Setter *self, guint first, double dx, double dy) {
    for (guint i = first; i < self->marks->len; i++) {
        StnBox *box = &g_array_index(self->marks, Mark, i).box;
        *box = (StnBox){box->left + dx, box->top + dy, box->right + dx, box->bottom + dy};
    }
}

/* The part must be the newest. */
static void append(Setter *self, Row *row, Row part) {
    move_marks(self, part.first, row->size.width, 0);
    row->size = (StnFormulaSize){row->size.width + part.size.width, fmax(row->size.ascent, part.size.ascent),
                                 fmax(row->size.descent, part.size.descent)};
    row->ink_top = fmax(row->ink_top, part.ink_top);
}

/* It gets room for the parts of slanted letters that overhang. */
static Row set_text(Setter *self, MarkKind kind, StnLabel text, StnInk ink, double lift) {
    const StnSetText *set = stn_typesetter_set(self->canvas->typesetter, text.text, self->size, kind == BOLD_TEXT, 0);
    const double left = fmax(-set->ink.left, 0), top = set->baseline - set->ink.top + lift;
    const Row row = {
        self->marks->len,
        {left + fmax(set->width, set->ink.right + HAIR_SPACE * self->size), fmax(ASCENT * self->size, top),
         fmax(DESCENT * self->size, set->ink.bottom - set->baseline - lift)},
        top,
    };
    const Mark mark = {kind, ink, {.left = left, .bottom = -lift}, text};
    g_array_append_val(self->marks, mark);
    return row;
}

static void set_letters(Setter *self, Reader *reader) {
    if (reader->letters->len > 0)
        append(self, &reader->row, set_text(self, TEXT, stn_label("$%s$", reader->letters->str), reader->ink, 0));
    g_string_truncate(reader->letters, 0);
}

static void add_space(Setter *self, Reader *reader, double share) {
    set_letters(self, reader);
    reader->row.size.width += share * self->size;
}

/* The bracket that closes the one at the start, or the end. */
static const char *closing_of(Source source, char opening, char closing) {
    int depth = 0;
    for (const char *at = source.start; at < source.end; at++) {
        depth += (*at == opening) - (*at == closing);
        if (depth == 0)
            return at;
    }
    return source.end;
}

/* Takes a group in braces, or else one character, off the source. */
static Source take_argument(Source *source) {
    const char *start = source->start;
    if (start == source->end)
        return *source;
    if (*start != '{') {
        source->start = MIN(g_utf8_next_char(start), source->end);
        return (Source){start, source->start};
    }
    const char *closing = closing_of(*source, '{', '}');
    source->start = MIN(closing + 1, source->end);
    return (Source){start + 1, closing};
}

static StnLabel text_of(Source source) {
    return stn_label("%.*s", (int)(source.end - source.start), source.start);
}

static Row set_fraction(Setter *self, Source *source, StnInk ink) {
    const double size = self->size, axis = AXIS * size, gap = 0.12 * size, side = 0.1 * size;
    const Row above = set_row(self, take_argument(source), ink);
    const Row below = set_row(self, take_argument(source), ink);
    const double width = fmax(above.size.width, below.size.width) + 4 * side;
    const StnPoint up = {(width - above.size.width) / 2, -axis - gap - above.size.descent};
    const StnPoint down = {(width - below.size.width) / 2, -axis + 1.5 * gap + below.size.ascent};
    move_marks(self, above.first, up.x, up.y);
    move_marks(self, below.first, down.x - up.x, down.y - up.y);
    add_shape(self, BAR, ink, (StnBox){side, -axis, width - side, -axis});
    return (Row){above.first, {width, above.size.ascent - up.y, below.size.descent + down.y}, above.ink_top - up.y};
}

static Row set_root(Setter *self, Source *source, StnInk ink) {
    const double size = self->size, sign = 0.72 * size;
    const Row inner = set_row(self, take_argument(source), ink);
    const double top = inner.size.ascent + 0.14 * size, width = sign + inner.size.width + 0.1 * size;
    move_marks(self, inner.first, sign, 0);
    add_shape(self, ROOT, ink, (StnBox){0.05 * size, -top, width, inner.size.descent - 0.1 * size});
    return (Row){inner.first, {width + 0.08 * size, top + RULE * size, inner.size.descent}, top};
}

/* Between bars, or between round brackets. */
static Row set_enclosed(Setter *self, Source source, StnInk ink, bool round) {
    const double side = (round ? 0.45 : 0.28) * self->size, margin = 0.1 * self->size;
    Row row = set_row(self, source, ink);
    move_marks(self, row.first, side, 0);
    row.size.width += 2 * side;
    const double top = -row.size.ascent, bottom = row.size.descent - RULE * self->size, right = row.size.width - margin;
    const double depth = round ? side - 1.5 * margin : 0;
    add_shape(self, round ? OPENING : BAR, ink, (StnBox){margin, top, margin + depth, bottom});
    add_shape(self, round ? CLOSING : BAR, ink, (StnBox){right - depth, top, right, bottom});
    row.ink_top = row.size.ascent;
    return row;
}

/* An accent leans to the right with the letter under it. */
static Row set_accented(Setter *self, Source *source, StnInk ink, MarkKind kind, int count) {
    const double size = self->size, half = (kind == DOT ? 0.068 : kind == HAT ? 0.17 : 0.25) * size;
    const double height = kind == DOT ? 2 * half : kind == HAT ? 0.14 * size : 0.2 * size;
    Row row = set_row(self, take_argument(source), ink);
    const double centre = fmin(row.size.width / 2, 0.4 * size) + 0.12 * row.ink_top;
    const double bottom = -row.ink_top - 0.11 * size;
    for (int i = 0; i < count; i++) {
        const double x = centre + (i - (count - 1) / 2.0) * 0.24 * size;
        add_shape(self, kind, ink, (StnBox){x - half, bottom - height, x + half, bottom});
        row.size.width = fmax(row.size.width, x + half);
    }
    row.ink_top = height - bottom;
    row.size.ascent = fmax(row.size.ascent, row.ink_top);
    return row;
}

static Row set_slot(Setter *self, Source *source, StnInk ink) {
    const Row room = set_row(self, take_argument(source), ink);
    g_array_set_size(self->marks, room.first);
    const Row content = set_row(self, take_argument(source), ink);
    move_marks(self, content.first, room.size.width - content.size.width, 0);
    return room;
}

static void add_upright(GString *letters, Source source) {
    for (const char *at = source.start; at < source.end; at = g_utf8_next_char(at)) {
        if (g_unichar_isalpha(g_utf8_get_char(at)))
            g_string_append_c(letters, '\\');
        g_string_append_unichar(letters, g_utf8_get_char(at));
    }
}

/* False if the command is not one of those with arguments. */
static bool set_command(Setter *self, const char *name, Source *source, StnInk ink, Row *row) {
    for (int i = 0; i < STN_INK_COUNT; i++) {
        if (g_str_equal(name, ink_commands[i])) {
            *row = set_row(self, take_argument(source), (StnInk)i);
            return true;
        }
    }
    if (g_str_equal(name, "frac"))
        *row = set_fraction(self, source, ink);
    else if (g_str_equal(name, "sqrt"))
        *row = set_root(self, source, ink);
    else if (g_str_equal(name, "abs"))
        *row = set_enclosed(self, take_argument(source), ink, false);
    else if (g_str_equal(name, "dot") || g_str_equal(name, "ddot"))
        *row = set_accented(self, source, ink, DOT, g_str_equal(name, "dot") ? 1 : 2);
    else if (g_str_equal(name, "vec") || g_str_equal(name, "hat"))
        *row = set_accented(self, source, ink, g_str_equal(name, "vec") ? ARROW : HAT, 1);
    else if (g_str_equal(name, "slot"))
        *row = set_slot(self, source, ink);
    else if (g_str_equal(name, "text") || g_str_equal(name, "bold"))
        *row = set_text(self, g_str_equal(name, "text") ? TEXT : BOLD_TEXT, text_of(take_argument(source)), ink, 0);
    else
        return false;
    return true;
}

/* The base of a script is among the waiting letters, or else it has been set. */
static void read_script(Setter *self, Reader *reader, Source *source) {
    const char level = *source->start++;
    const StnLabel script = stn_label("%c{%s}", level, text_of(take_argument(source)).text);
    if (reader->letters->len > 0)
        g_string_append(reader->letters, script.text);
    else
        append(
            self, &reader->row,
            set_text(self, TEXT, stn_label("$%s$", script.text), reader->ink, level == '^' ? reader->script_lift : 0));
}

static void read_function(Setter *self, Reader *reader, Source name, Source *source) {
    add_space(self, reader, reader->after_operand ? THIN_SPACE : 0);
    add_upright(reader->letters, name);
    if (source->start < source->end && *source->start == '^')
        read_script(self, reader, source);
    if (source->start < source->end && *source->start != '(')
        add_space(self, reader, THIN_SPACE);
    reader->after_operand = false;
}

static void read_command(Setter *self, Reader *reader, Source *source) {
    Source name = {source->start + 1, source->start + 1};
    while (name.end < source->end && g_ascii_isalpha(*name.end))
        name.end++;
    const StnLabel word = text_of(name);
    source->start = name.end;
    set_letters(self, reader);
    Row part = empty_row(self);
    if (name.end == name.start) {
        take_argument(source);
        add_space(self, reader, THIN_SPACE);
    } else if (g_str_equal(word.text, "quad")) {
        add_space(self, reader, 1);
        reader->after_operand = false;
    } else if (g_str_equal(word.text, "rm")) {
        add_upright(reader->letters, take_argument(source));
        reader->after_operand = true;
    } else if (set_command(self, word.text, source, reader->ink, &part)) {
        append(self, &reader->row, part);
        reader->after_operand = true;
        reader->script_lift = 0;
    } else {
        read_function(self, reader, name, source);
    }
}

static bool is_tall(Source source) {
    const StnLabel text = text_of(source);
    return strstr(text.text, "\\frac") || strstr(text.text, "\\sqrt");
}

static void read_tall_brackets(Setter *self, Reader *reader, Source *source) {
    const char *closing = closing_of(*source, '(', ')');
    set_letters(self, reader);
    const Row part = set_enclosed(self, (Source){source->start + 1, closing}, reader->ink, true);
    append(self, &reader->row, part);
    source->start = MIN(closing + 1, source->end);
    reader->after_operand = true;
    reader->script_lift = part.size.ascent - ASCENT * self->size;
}

static void read_character(Setter *self, Reader *reader, Source *source) {
    const gunichar code = g_utf8_get_char(source->start);
    source->start = g_utf8_next_char(source->start);
    if (code == ' ')
        return;
    const bool is_operator = g_utf8_strchr("+-−±∓=≠≈<>≤≥×·", -1, code) != NULL;
    const bool spaced = is_operator && reader->after_operand;
    if (spaced)
        add_space(self, reader, OPERATOR_SPACE);
    g_string_append_unichar(reader->letters, code);
    if (spaced || code == ',')
        add_space(self, reader, OPERATOR_SPACE);
    reader->after_operand = !is_operator && code != '(' && code != '[' && code != ',';
}

static Row set_row(Setter *self, Source source, StnInk ink) {
    g_autoptr(GString) letters = g_string_new(NULL);
    Reader reader = {.row = empty_row(self), .ink = ink, .letters = letters};
    while (source.start < source.end) {
        const char next = *source.start;
        if (next == '\\')
            read_command(self, &reader, &source);
        else if (next == '_' || next == '^')
            read_script(self, &reader, &source);
        else if (next == '(' && is_tall((Source){source.start, closing_of(source, '(', ')')}))
            read_tall_brackets(self, &reader, &source);
        else
            read_character(self, &reader, &source);
    }
    set_letters(self, &reader);
    return reader.row;
}

static void draw_text(const Setter *self, const Mark *mark) {
    StnCanvas *canvas = self->canvas;
    const StnSetText *set =
        stn_typesetter_set(canvas->typesetter, mark->text.text, self->size, mark->kind == BOLD_TEXT, 0);
    const StnTextPlace place = {
        {mark->box.left, mark->box.bottom}, 0, {0, -set->baseline}, stn_style_colour(&canvas->style, mark->ink)};
    stn_typesetter_draw(canvas->typesetter, canvas->target, set, &place);
}

static void stroke(const Setter *self, const StnPoint *points, size_t count, double weight) {
    stn_path_clear(self->canvas);
    for (size_t i = 0; i < count; i++)
        stn_path_line(self->canvas, points[i]);
    stn_canvas_set_stroke(self->canvas, &(StnStroke){.width = weight * RULE * self->size});
    stn_canvas_stroke(self->canvas);
}

static void draw_root(const Setter *self, StnBox box) {
    const double size = self->size, hook = box.bottom - fmin(0.5 * stn_box_height(box), 0.75 * size);
    const StnPoint points[] = {{box.left, hook + 0.08 * size},
                               {box.left + 0.12 * size, hook},
                               {box.left + 0.32 * size, box.bottom},
                               {box.left + 0.6 * size, box.top},
                               {box.right, box.top}};
    stroke(self, points, G_N_ELEMENTS(points), 1);
    stroke(self, (StnPoint[]){points[1], stn_point_mix(points[1], points[2], 0.92)}, 2, 1.7);
}

/* A crescent, from its horns at one x to its back at the other. */
static void draw_bracket(const Setter *self, StnBox box, double horns, double back) {
    enum { STEPS = 16 };
    const double inner = back + copysign(1.2 * RULE * self->size, horns - back);
    stn_path_clear(self->canvas);
    for (int i = 0; i <= 2 * STEPS; i++) {
        const double share = (i <= STEPS ? i : 2 * STEPS - i) / (double)STEPS;
        const double bulge = 1 - pow(fabs(2 * share - 1), 2.6);
        stn_path_line(self->canvas, (StnPoint){stn_mix(horns, i <= STEPS ? back : inner, bulge),
                                               stn_mix(box.top, box.bottom, share)});
    }
    stn_canvas_fill_and_keep(self->canvas);
    stn_canvas_set_stroke(self->canvas, &(StnStroke){.width = 0.5 * RULE * self->size});
    stn_canvas_stroke(self->canvas);
}

static void draw_mark(const Setter *self, const Mark *mark) {
    StnCanvas *canvas = self->canvas;
    const StnBox box = mark->box;
    const StnPoint middle = stn_box_centre(box), tip = {box.right, middle.y};
    const StnColour colour = stn_style_colour(&canvas->style, mark->ink);
    const double barb = box.right - 0.14 * self->size;
    stn_canvas_set_colour(canvas, colour);
    switch (mark->kind) {
    case TEXT:
    case BOLD_TEXT:
        draw_text(self, mark);
        break;
    case BAR:
        stn_draw_rule(canvas, (StnPoint){box.left, box.top}, (StnPoint){box.right, box.bottom},
                      RULE * self->size / stn_style_line_width(&canvas->style, 1), colour);
        break;
    case DOT:
        stn_path_circle(canvas, middle, stn_box_width(box) / 2);
        stn_canvas_fill(canvas);
        break;
    case ARROW:
        stroke(self, (StnPoint[]){{box.left, middle.y}, tip, {barb, box.top}, tip, {barb, box.bottom}}, 5, 0.9);
        break;
    case HAT:
        stroke(self, (StnPoint[]){{box.left, box.bottom}, {middle.x, box.top}, {box.right, box.bottom}}, 3, 1);
        break;
    case ROOT:
        draw_root(self, box);
        break;
    case OPENING:
        draw_bracket(self, box, box.right, box.left);
        break;
    case CLOSING:
        draw_bracket(self, box, box.left, box.right);
        break;
    }
}

StnFormulaSize stn_formula_measure(StnCanvas *canvas, const char *source, double size) {
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    Setter setter = {canvas, size, marks};
    return set_row(&setter, (Source){source, source + strlen(source)}, STN_INK_TEXT).size;
}

void stn_formula_draw(StnCanvas *canvas, const char *source, StnPoint at, double size) {
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    Setter setter = {canvas, size, marks};
    set_row(&setter, (Source){source, source + strlen(source)}, STN_INK_TEXT);
    move_marks(&setter, 0, stn_canvas_snap(canvas, at.x), stn_canvas_snap(canvas, at.y));
    for (guint i = 0; i < marks->len; i++)
        draw_mark(&setter, &g_array_index(marks, Mark, i));
}
