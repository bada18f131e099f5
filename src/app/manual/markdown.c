#include "app/manual/markdown.h"

#include <stdbool.h>

#include "plot/cairo/markup.h"

static void append_inline(GString *markup, const char *text, double size);

static void append_span(GString *markup, const char *mark, const char *inside, double size) {
    if (mark[0] == '*') {
        g_string_append(markup, mark[1] ? "<b>" : "<i>");
        append_inline(markup, inside, size);
        g_string_append(markup, mark[1] ? "</b>" : "</i>");
        return;
    }
    g_autofree char *math = g_strconcat("$", inside, "$", NULL);
    g_autofree char *span =
        mark[0] == '$' ? stn_mathtext_to_markup(math, size)
                       : g_markup_printf_escaped("<span font_family='monospace' size='90%%'>%s</span>", inside);
    g_string_append(markup, span);
}

/* These two return the text after what they took, or NULL if it does not start with such a thing. */

static const char *take_span(GString *markup, const char *text, double size) {
    static const char *const marks[] = {"`", "$", "**", "*"};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        const size_t length = strlen(marks[i]);
        const char *end = g_str_has_prefix(text, marks[i]) ? strstr(text + length, marks[i]) : NULL;
        if (end && end > text + length) {
            g_autofree char *inside = g_strndup(text + length, (size_t)(end - text) - length);
            append_span(markup, marks[i], inside, size);
            return end + length;
        }
    }
    return NULL;
}

static const char *take_link(GString *markup, const char *text, double size) {
    const char *middle = text[0] == '[' ? strchr(text, ']') : NULL;
    const char *end = middle && middle[1] == '(' ? strchr(middle, ')') : NULL;
    if (!end)
        return NULL;
    g_autofree char *label = g_strndup(text + 1, (size_t)(middle - text - 1));
    g_autofree char *target = g_markup_escape_text(middle + 2, end - middle - 2);
    g_string_append_printf(markup, "<a href='%s'>", target);
    append_inline(markup, label, size);
    g_string_append(markup, "</a>");
    return end + 1;
}

static void append_inline(GString *markup, const char *text, double size) {
    while (*text != '\0') {
        const char *rest = take_span(markup, text, size);
        rest = rest ? rest : take_link(markup, text, size);
        if (!rest) {
            text += text[0] == '\\' && g_ascii_ispunct(text[1]);
            rest = g_utf8_next_char(text);
            g_autofree char *escaped = g_markup_escape_text(text, rest - text);
            g_string_append(markup, escaped);
        }
        text = rest;
    }
}

/* Until the end of parsing, cells hold Markdown. */

static void add_block(GArray *blocks, StnBlockKind kind, int level, const char *first, const char *second) {
    const StnBlock block = {kind, level, g_strdupv((char *[]){(char *)first, (char *)second, NULL})};
    g_array_append_val(blocks, block);
}

static void continue_block(GArray *blocks, const char *separator, const char *text) {
    const StnBlock *block = &g_array_index(blocks, StnBlock, blocks->len - 1);
    char **last = &block->cells[g_strv_length(block->cells) - 1];
    g_autofree char *before = *last;
    *last = g_strconcat(before, before[0] ? separator : "", text, NULL);
}

static void add_row(GArray *blocks, const char *line) {
    if (line[strspn(line, "|-: ")] == '\0')
        return;
    g_autofree char *inside = g_strndup(line + 1, strlen(line) - 1 - g_str_has_suffix(line, "|"));
    const StnBlock block = {STN_BLOCK_ROW, 0, g_regex_split_simple("\\s*(?<!\\\\)\\|\\s*", g_strstrip(inside), 0, 0)};
    g_array_append_val(blocks, block);
}

static size_t bullet_length(const char *text) {
    const size_t digits = strspn(text, "0123456789");
    return g_str_has_prefix(text, "- ") ? 1 : digits > 0 && g_str_has_prefix(text + digits, ". ") ? digits + 1 : 0;
}

/* `open` says that the last block may go on in this line. Returns the same for the next. */
static bool add_line(GArray *blocks, const char *line, bool open) {
    const char *text = line + strspn(line, " ");
    const size_t hashes = strspn(line, "#"), bullet = bullet_length(text);
    const bool after_code = blocks->len > 0 && g_array_index(blocks, StnBlock, blocks->len - 1).kind == STN_BLOCK_CODE;
    g_autofree char *number = g_strndup(text, bullet);
    if (*text == '\0')
        return false;
    if (text - line >= 4 && after_code)
        continue_block(blocks, open ? "\n" : "\n\n", line + 4);
    else if (text - line >= 4 && !open)
        add_block(blocks, STN_BLOCK_CODE, 0, line + 4, NULL);
    else if (hashes > 0 && line[hashes] == ' ')
        add_block(blocks, STN_BLOCK_HEADING, (int)hashes, line + hashes + 1, NULL);
    else if (*text == '|')
        add_row(blocks, text);
    else if (bullet > 0 && (*text == '-' || *text == '1' || !open ||
                            g_array_index(blocks, StnBlock, blocks->len - 1).kind == STN_BLOCK_ITEM))
        add_block(blocks, STN_BLOCK_ITEM, 0, *text == '-' ? "•" : number, text + bullet + 1);
    else if (open && !after_code)
        continue_block(blocks, " ", text);
    else
        add_block(blocks, STN_BLOCK_PARAGRAPH, 0, text, NULL);
    return hashes == 0 && *text != '|';
}

static void clear_block(gpointer block) {
    g_strfreev(((StnBlock *)block)->cells);
}

static void turn_into_markup(const StnBlock *block, double size) {
    for (char **cell = block->cells; *cell; cell++) {
        g_autofree char *source = *cell;
        if (block->kind == STN_BLOCK_CODE) {
            *cell = g_markup_escape_text(source, -1);
        } else {
            GString *markup = g_string_new(NULL);
            append_inline(markup, source, size);
            g_string_replace(markup, "\\|", "|", 0);
            *cell = g_string_free(markup, FALSE);
        }
    }
}

GArray *stn_markdown_parse(const char *text, double size) {
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(StnBlock));
    g_array_set_clear_func(blocks, clear_block);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    bool open = false, fenced = false;
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(g_strchomp(*line), "```")) {
            fenced = !fenced;
            open = false;
            if (fenced)
                add_block(blocks, STN_BLOCK_CODE, 0, "", NULL);
        } else if (fenced) {
            continue_block(blocks, "\n", *line);
        } else {
            open = add_line(blocks, *line, open);
        }
    }
    for (guint i = 0; i < blocks->len; i++)
        turn_into_markup(&g_array_index(blocks, StnBlock, i), size);
    return blocks;
}
