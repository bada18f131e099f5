#include "plot/text/tex.h"

#include <stdbool.h>
#include <string.h>

enum { DEEPEST = 12 }; /* of groups; what lies deeper is shown as it was typed */

#define NO_BREAK "\u00a0"
#define THIN "\u202f"

/* A command's name and what it stands for. A list of them ends with NULL. */
typedef struct {
    const char *name, *text;
} Word;

/* clang-format off */
static const Word symbols[] = {
    {"alpha", "α"}, {"beta", "β"}, {"gamma", "γ"}, {"delta", "δ"}, {"epsilon", "ϵ"}, {"varepsilon", "ε"},
    {"zeta", "ζ"}, {"eta", "η"}, {"theta", "θ"}, {"vartheta", "ϑ"}, {"iota", "ι"}, {"kappa", "κ"}, {"lambda", "λ"},
    {"mu", "μ"}, {"nu", "ν"}, {"xi", "ξ"}, {"pi", "π"}, {"rho", "ρ"}, {"varrho", "ϱ"}, {"sigma", "σ"}, {"tau", "τ"},
    {"upsilon", "υ"}, {"phi", "ϕ"}, {"varphi", "φ"}, {"chi", "χ"}, {"psi", "ψ"}, {"omega", "ω"},
    {"Gamma", "Γ"}, {"Delta", "Δ"}, {"Theta", "Θ"}, {"Lambda", "Λ"}, {"Xi", "Ξ"}, {"Pi", "Π"}, {"Sigma", "Σ"},
    {"Upsilon", "Υ"}, {"Phi", "Φ"}, {"Psi", "Ψ"}, {"Omega", "Ω"},
    {"le", "≤"}, {"leq", "≤"}, {"leqslant", "≤"}, {"ge", "≥"}, {"geq", "≥"}, {"geqslant", "≥"}, {"lt", "<"},
    {"gt", ">"}, {"ne", "≠"}, {"neq", "≠"}, {"approx", "≈"}, {"sim", "∼"}, {"simeq", "≃"}, {"equiv", "≡"},
    {"propto", "∝"}, {"ll", "≪"}, {"gg", "≫"}, {"lesssim", "≲"}, {"gtrsim", "≳"}, {"in", "∈"}, {"to", "→"},
    {"rightarrow", "→"}, {"leftarrow", "←"}, {"Rightarrow", "⇒"}, {"implies", "⇒"}, {"Leftrightarrow", "⇔"},
    {"iff", "⇔"}, {"leftrightarrow", "↔"}, {"pm", "±"}, {"mp", "∓"}, {"times", "×"}, {"cdot", "·"}, {"div", "÷"},
    {"ast", "*"}, {"star", "*"}, {"circ", "∘"}, {"degree", "°"}, {"prime", "′"}, {"infty", "∞"}, {"partial", "∂"},
    {"nabla", "∇"}, {"int", "∫"}, {"iint", "∬"}, {"oint", "∮"}, {"sum", "∑"}, {"prod", "∏"}, {"ell", "ℓ"},
    {"hbar", "ħ"}, {"perp", "⊥"}, {"parallel", "∥"}, {"angle", "∠"}, {"dots", "…"}, {"ldots", "…"}, {"cdots", "⋯"},
    {"langle", "⟨"}, {"rangle", "⟩"}, {"lfloor", "⌊"}, {"rfloor", "⌋"}, {"lceil", "⌈"}, {"rceil", "⌉"},
    {"vert", "|"}, {"lvert", "|"}, {"rvert", "|"}, {"mid", "|"}, {"Vert", "‖"}, {"|", "‖"}, {"$", "$"}, {"%", "%"},
    {"&", "&"}, {"#", "#"}, {"_", "_"}, {"{", "{"}, {"}", "}"}, {NULL, NULL},
};
static const Word accents[] = {
    {"dot", "\u0307"}, {"ddot", "\u0308"}, {"hat", "\u0302"}, {"vec", "\u20d7"}, {"bar", "\u0304"},
    {"overline", "\u0304"}, {"tilde", "\u0303"}, {NULL, NULL},
};
/* clang-format on */

/* Names, with a blank before and after each. */
static const char functions[] = " sin cos tan cot sinh cosh tanh arcsin arccos arctan exp ln log lim min max sgn sign ";
static const char ignored[] = " left right big Big bigg Bigg bigl bigr Bigl Bigr displaystyle textstyle limits ! ";
static const char upright_faces[] = " mathrm mathbf mathsf mathbb bf ";
static const char italic_faces[] = " mathit mathcal boldsymbol bm ";

static const char relations[] = "=<>≤≥≠≈∼≃≡∝≪≫≲≳∈→←⇒⇔↔", signs[] = "+-−±∓×·÷";
static const char spaced_by_formula[] = "=<>≤≥≠≈+-−±∓×·";

typedef struct {
    const char *start, *end;
} Source;

/* Passed by value, so that what a group changes ends with it. */
typedef struct {
    GString *out;
    bool formula; /* formula.h's notation, and not mathtext */
    bool in_script, upright;
    bool tight;         /* operators get no room */
    bool after_operand; /* so that a sign is an operator */
    int depth;
} Writer;

static void write_row(Writer self, Source source);

static bool is_empty(Source source) {
    return source.start >= source.end;
}

static bool is(Source source, const char *text) {
    return strlen(text) == (size_t)(source.end - source.start) && strncmp(source.start, text, strlen(text)) == 0;
}

static bool is_among(Source name, const char *names) {
    g_autofree char *padded = g_strdup_printf(" %.*s ", (int)(name.end - name.start), name.start);
    return strstr(names, padded) != NULL;
}

static const char *look_up(const Word *words, Source name) {
    while (words->name && !is(name, words->name))
        words++;
    return words->text;
}

static void skip_blanks(Source *source) {
    while (!is_empty(*source) && g_ascii_isspace(*source->start))
        source->start++;
}

/* Takes one character off the source, or a command with its backslash. */
static Source take_token(Source *source) {
    const char *start = source->start, *end = g_utf8_next_char(start);
    if (*start == '\\' && end < source->end && !g_ascii_isalpha(*end))
        end = g_utf8_next_char(end);
    else if (*start == '\\')
        while (end < source->end && g_ascii_isalpha(*end))
            end++;
    source->start = end;
    return (Source){start, end};
}

static Source take_group(Source *source, char opening, char closing) {
    const char *start = ++source->start;
    for (int depth = 1; !is_empty(*source);) {
        const char *token = take_token(source).start;
        depth += (*token == opening) - (*token == closing);
        if (depth == 0)
            return (Source){start, token};
    }
    return (Source){start, source->end};
}

/* A group in braces, a command with the group that follows it, or one token. */
static Source take_argument(Source *source) {
    skip_blanks(source);
    if (is_empty(*source))
        return *source;
    if (*source->start == '{')
        return take_group(source, '{', '}');
    const Source token = take_token(source);
    if (*token.start == '\\' && !look_up(symbols, (Source){token.start + 1, token.end}) && !is_empty(*source) &&
        *source->start == '{')
        take_group(source, '{', '}');
    return (Source){token.start, source->start};
}

static void write_space(const Writer *self, const char *in_mathtext, const char *in_formula) {
    g_string_append(self->out, self->formula ? in_formula : in_mathtext);
}

/* A formula has no way to write a lone brace, so it gets the full-width one. */
static void write_letter(const Writer *self, Source letter) {
    const int length = (int)(letter.end - letter.start);
    const bool special = strchr("$_^\\{}", *letter.start) != NULL;
    const bool upright = self->upright && g_unichar_isalpha(g_utf8_get_char(letter.start));
    if ((self->formula || self->in_script) && (is(letter, "{") || is(letter, "}")))
        g_string_append(self->out, is(letter, "{") ? "｛" : "｝");
    else if (self->formula && special)
        g_string_append_printf(self->out, "\\text{\\%.*s}", length, letter.start);
    else if (self->formula && upright)
        g_string_append_printf(self->out, "\\rm{%.*s}", length, letter.start);
    else
        g_string_append_printf(self->out, "%s%.*s", special || upright ? "\\" : "", length, letter.start);
}

static void write_as_typed(Writer self, Source source) {
    self.upright = true;
    for (const char *at = source.start; at < source.end; at = g_utf8_next_char(at))
        write_letter(&self, (Source){at, g_utf8_next_char(at)});
}

/* A line may break after a relation. */
static void write_symbol(Writer *self, Source symbol) {
    g_autofree char *text = g_strndup(symbol.start, (size_t)(symbol.end - symbol.start));
    const bool relation = strstr(relations, text) != NULL, sign = strstr(signs, text) != NULL;
    const bool spaced = (relation || sign) && self->after_operand && !self->tight &&
                        !(self->formula && strstr(spaced_by_formula, text));
    if (spaced)
        write_space(self, NO_BREAK, "\\,");
    write_letter(self, symbol);
    if (spaced)
        write_space(self, relation ? " " : NO_BREAK, "\\,");
    if (is(symbol, ",") && !self->tight)
        write_space(self, THIN, "");
    self->after_operand = !relation && !sign && !strstr("([{,", text);
}

static Source whole(const char *text) {
    return (Source){text, text + strlen(text)};
}

static void write_in_braces(const Writer *self, const char *command, Source argument) {
    g_string_append_printf(self->out, "%s{", command);
    write_row(*self, argument);
    g_string_append_c(self->out, '}');
}

/* Mathtext has one level of scripts. In it, a further power of one digit is that digit's raised form. */
static void write_script(Writer self, char level, Source script) {
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const bool nested = self.in_script;
    self.in_script = self.tight = true;
    self.formula = false;
    if (level == '^' && (is(script, "\\circ") || is(script, "\\prime"))) {
        g_string_append(self.out, is(script, "\\circ") ? "°" : "′");
    } else if (!nested) {
        write_in_braces(&self, level == '^' ? "^" : "_", script);
    } else if (level == '^' && script.end - script.start == 1 && g_ascii_isdigit(*script.start)) {
        g_string_append(self.out, raised[*script.start - '0']);
    } else {
        g_string_append(self.out, level == '^' ? "\\^(" : "");
        write_row(self, script);
        g_string_append(self.out, level == '^' ? ")" : "");
    }
}

typedef enum { ONE_FACTOR, PRODUCT, COMPOUND } Shape;

/* What decides whether a part of a fraction or a root needs brackets on the line. */
static Shape shape_of(Source source) {
    int factors = 0;
    bool in_number = false;
    for (skip_blanks(&source); !is_empty(source); skip_blanks(&source)) {
        const char first = *source.start;
        const Source token = first == '(' ? take_group(&source, '(', ')') : take_argument(&source);
        const bool digit = g_ascii_isdigit(first) || first == '.';
        if (first == '_' || first == '^')
            take_argument(&source);
        else if ((factors > 0 && strchr("+-/", first)) || is(token, "\\pm") || is(token, "\\mp") || first == '{' ||
                 g_str_has_prefix(token.start, "\\frac"))
            return COMPOUND;
        else if (first != '\\' || !look_up(accents, (Source){token.start + 1, token.end}))
            factors += !(digit && in_number);
        in_number = digit;
    }
    return factors > 1 ? PRODUCT : ONE_FACTOR;
}

static void write_part(const Writer *self, Source part, bool bracketed) {
    g_string_append(self->out, bracketed ? "(" : "");
    write_row(*self, part);
    g_string_append(self->out, bracketed ? ")" : "");
}

/* Whether a factor or a power comes next, which would seem to belong to the last part of what stands before it. */
static bool is_followed_closely(Source rest) {
    skip_blanks(&rest);
    if (is_empty(rest))
        return false;
    const Source token = take_token(&rest), name = {token.start + 1, token.end};
    if (is(token, "\\,") || is(token, "\\;"))
        return !is_empty(rest);
    const char *symbol = *token.start == '\\' ? look_up(symbols, name) : NULL;
    if (symbol)
        return !strstr(relations, symbol) && !strstr("±∓", symbol);
    return !strchr("+-=<>,.;)]", *token.start) && !is_among(name, " right quad qquad text ");
}

static void write_fraction(const Writer *self, Source *source) {
    static const Word vulgar[] = {{"12", "½"}, {"13", "⅓"}, {"23", "⅔"}, {"14", "¼"}, {"34", "¾"}, {NULL, NULL}};
    const Source above = take_argument(source), below = take_argument(source);
    if (self->formula) {
        write_in_braces(self, "\\frac", above);
        write_in_braces(self, "", below);
        return;
    }
    const bool digits = above.end - above.start == 1 && below.end - below.start == 1;
    const char *single = digits ? look_up(vulgar, whole((const char[]){*above.start, *below.start, '\0'})) : NULL;
    if (single && !self->in_script) {
        g_string_append(self->out, single);
        return;
    }
    const bool enclosed = is_followed_closely(*source) || (self->after_operand && g_ascii_isdigit(*above.start));
    g_string_append(self->out, enclosed ? "(" : "");
    write_part(self, above, shape_of(above) == COMPOUND);
    g_string_append_c(self->out, '/');
    write_part(self, below, shape_of(below) != ONE_FACTOR);
    g_string_append(self->out, enclosed ? ")" : "");
}

static void write_root(const Writer *self, Source *source) {
    if (!is_empty(*source) && *source->start == '[') {
        write_space(self, self->after_operand ? THIN : "", "\\,");
        write_script(*self, '^', take_group(source, '[', ']'));
    }
    const Source inner = take_argument(source);
    if (self->formula) {
        write_in_braces(self, "\\sqrt", inner);
        return;
    }
    g_string_append(self->out, "√");
    write_part(self, inner, shape_of(inner) != ONE_FACTOR || is_followed_closely(*source));
}

/* The mark goes on the first letter. A formula draws most marks itself. */
static void write_accent(const Writer *self, Source name, Source *source) {
    Source inner = take_argument(source);
    if (self->formula && is_among(name, " dot ddot hat vec ")) {
        g_string_append_printf(self->out, "\\%.*s", (int)(name.end - name.start), name.start);
        write_in_braces(self, "", inner);
        return;
    }
    write_row(*self, take_argument(&inner));
    g_string_append(self->out, look_up(accents, name));
    write_row(*self, inner);
}

static void write_words(Writer self, Source words) {
    const char *opening = self.in_script ? "" : self.formula ? "\\text{" : "$";
    const char *closing = self.in_script ? "" : self.formula ? "}" : "$";
    self.in_script = self.in_script || self.formula; /* where braces must pair */
    self.formula = false;
    g_string_append(self.out, opening);
    write_as_typed(self, words);
    g_string_append(self.out, closing);
}

static void write_function(Writer *self, Source name, Source rest) {
    if (self->after_operand)
        write_space(self, THIN, "\\,");
    write_as_typed(*self, name);
    skip_blanks(&rest);
    if (!is_empty(rest) && !strchr("(^_", *rest.start) && !g_str_has_prefix(rest.start, "\\left"))
        write_space(self, THIN, "\\,");
    self->after_operand = false;
}

/* False if the command is not one that takes arguments. */
static bool write_with_arguments(Writer self, Source name, Source *source) {
    if (is_among(name, " frac dfrac tfrac ")) {
        write_fraction(&self, source);
    } else if (is(name, "sqrt")) {
        write_root(&self, source);
    } else if (look_up(accents, name)) {
        write_accent(&self, name, source);
    } else if (is_among(name, " text textrm textit mbox ")) {
        write_words(self, take_argument(source));
    } else if (is_among(name, upright_faces) || is_among(name, italic_faces)) {
        self.upright = is_among(name, upright_faces);
        write_row(self, take_argument(source));
    } else {
        return false;
    }
    return true;
}

static void write_command(Writer *self, Source token, Source *source) {
    const Source name = {token.start + 1, token.end};
    const char *symbol = look_up(symbols, name);
    if (symbol) {
        write_symbol(self, whole(symbol));
    } else if (self->formula && is_among(name, " left right ") && !is_empty(*source) && *source->start == '|') {
        g_string_append(self->out, is(name, "left") ? "\\abs{" : "}");
        source->start++;
    } else if (is_among(name, ignored)) {
        source->start += !is_empty(*source) && *source->start == '.' && is_among(name, " left right ");
    } else if (is(name, "rm")) {
        self->upright = true;
    } else if (is_among(name, " , : ; ") || is(name, " ")) {
        write_space(self, is(name, ",") ? THIN : " ", is(name, ",") ? "\\," : "\\,\\,");
    } else if (is_among(name, " quad qquad ")) {
        write_space(self, "\u2003", is(name, "quad") ? "\\quad " : "\\quad\\quad ");
        self->after_operand = false;
    } else if (is_among(name, functions)) {
        write_function(self, name, *source);
    } else if (is(name, "operatorname")) {
        const Source function = take_argument(source);
        write_function(self, function, *source);
    } else {
        if (!write_with_arguments(*self, name, source))
            write_as_typed(*self, token);
        self->after_operand = true;
    }
}

static void write_row(Writer self, Source source) {
    if (++self.depth > DEEPEST) {
        write_as_typed(self, source);
        return;
    }
    self.after_operand = false;
    for (skip_blanks(&source); !is_empty(source); skip_blanks(&source)) {
        if (*source.start == '{') {
            write_row(self, take_group(&source, '{', '}'));
            self.after_operand = true;
            continue;
        }
        const Source token = take_token(&source);
        if (*token.start == '\\') {
            write_command(&self, token, &source);
        } else if (is(token, "_") || is(token, "^")) {
            write_script(self, *token.start, take_argument(&source));
        } else if (is(token, "~")) {
            write_space(&self, NO_BREAK, "\\,\\,");
        } else if (is(token, ",") && !is_empty(source) && g_ascii_isdigit(*source.start)) {
            g_string_append(self.out, self.formula ? "\\rm{,}" : ","); /* before decimals */
        } else {
            write_symbol(&self, is(token, "'") ? whole("′") : token);
        }
    }
}

void stn_tex_to_mathtext(GString *out, const char *start, const char *end) {
    g_string_append_c(out, '$');
    write_row((Writer){.out = out}, (Source){start, end});
    g_string_append_c(out, '$');
}

void stn_tex_to_formula(GString *out, const char *start, const char *end) {
    write_row((Writer){.out = out, .formula = true}, (Source){start, end});
}
