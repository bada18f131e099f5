#include "io/lecture/sections.h"

#include <glib/gi18n-lib.h>

#include "io/errors.h"
#include "io/lecture.h"
#include "io/lecture/text.h"
#include "io/numbers.h"

enum { MOST_SECTIONS = 2 * STN_MAX_SCENES, MOST_LINES = 500000 };

typedef struct {
    GPtrArray *sections;
    StnSection *section; /* the last of them */
    GString *comments;   /* whose section is not known yet */
    int line;
} Parser;

static void free_pair(void *pair) {
    StnPair *self = pair;
    g_free(self->key);
    g_free(self->value);
    g_free(self->typed);
    g_free(self);
}

static void free_section(void *section) {
    StnSection *self = section;
    g_free(self->name);
    g_hash_table_unref(self->by_key);
    g_ptr_array_unref(self->pairs);
    g_string_free(self->comments, TRUE);
    g_ptr_array_unref(self->asked);
    g_free(self);
}

/* Word processors and web pages put in spaces that do not break. */
static char *stripped(const char *start, size_t length) {
    const char *end = start + length;
    while (start < end && g_unichar_isspace(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    while (start < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(start, end - start);
}

static void settle_comments(Parser *self) {
    if (!self->section)
        return;
    g_string_append(self->section->comments, self->comments->str);
    g_string_truncate(self->comments, 0);
}

static bool open_section(Parser *self, const char *line, GError **error) {
    const char *close = strchr(line, ']');
    const char *rest = close ? close + 1 + strspn(close + 1, " \t") : NULL;
    if (!rest || (*rest != '\0' && *rest != '#')) {
        g_autofree char *excerpt = stn_error_excerpt(line);
        return stn_error_input(error, _("“%s” is not a heading such as [Scene 1]."), excerpt);
    }
    if (self->sections->len == MOST_SECTIONS)
        return stn_error_input(error, _("A lecture is limited to %d scenes."), STN_MAX_SCENES);
    if (*rest == '#')
        g_string_append_printf(self->comments, "%s\n", rest);
    self->section = g_new(StnSection, 1);
    *self->section = (StnSection){.name = stripped(line + 1, close - line - 1),
                                  .line = self->line,
                                  .pairs = g_ptr_array_new_with_free_func(free_pair),
                                  .by_key = g_hash_table_new(g_str_hash, g_str_equal),
                                  .comments = g_string_new(NULL),
                                  .asked = g_ptr_array_new_with_free_func(g_free),
                                  .error_line = self->line};
    g_ptr_array_add(self->sections, self->section);
    return true;
}

static bool add_pair(Parser *self, const char *line, GError **error) {
    const char *sign = strchr(line, '=');
    if (!sign || sign == line || !self->section) {
        g_autofree char *excerpt = stn_error_excerpt(line);
        return stn_error_input(error,
                               self->section ? _("“%s” is not of the form name=value.")
                                             : _("A lecture starts with [Stiction], not with “%s”."),
                               excerpt);
    }
    g_autofree char *name = stripped(line, sign - line);
    g_autofree char *key = g_ascii_strdown(name, -1);
    g_autofree char *value = stripped(sign + 1, strlen(sign + 1));
    const StnPair *earlier = g_hash_table_lookup(self->section->by_key, key);
    if (earlier) {
        g_autofree char *excerpt = stn_error_excerpt(name);
        return g_str_equal(earlier->value, value) ||
               stn_error_input(error, _("“%s” already has another value on line %d."), excerpt, earlier->line);
    }
    StnPair *pair = g_new(StnPair, 1);
    *pair = (StnPair){
        .line = self->line, .key = g_steal_pointer(&key), .value = g_steal_pointer(&value), .typed = g_strdup(line)};
    g_ptr_array_add(self->section->pairs, pair);
    g_hash_table_insert(self->section->by_key, pair->key, pair);
    return true;
}

static bool parse_line(Parser *self, const char *line, GError **error) {
    if (self->line > MOST_LINES)
        return stn_error_input(error, _("A lecture is limited to %d lines."), MOST_LINES);
    if (line[0] == '#' || line[0] == ';') {
        g_string_append_printf(self->comments, "#%s\n", line + 1);
        return true;
    }
    if (line[0] == '[' && !open_section(self, line, error))
        return false;
    if (line[0] != '[' && line[0] != '\0' && !add_pair(self, line, error))
        return false;
    settle_comments(self);
    return true;
}

/* Texts prove nothing, and nor does a point, which Stiction writes for everyone. */
static bool has_decimal_comma(const StnPair *pair) {
    static const char *const texts[] = {"title", "caption", "notes", "measured.name", NULL};
    if (!strchr(pair->value, ',') || g_strv_contains(texts, pair->key))
        return false;
    g_autofree char *value = g_strndup(pair->value, strcspn(pair->value, "#"));
    g_auto(GStrv) words = g_strsplit_set(value, " \t:=/\"", -1);
    double number = 0;
    for (char **word = words; *word; word++)
        if (strchr(*word, ',') && stn_number_parse(*word, &number))
            return true;
    return false;
}

static void note_decimal_commas(GPtrArray *sections) {
    bool found = false;
    for (guint i = 0; i < sections->len; i++) {
        const StnSection *section = sections->pdata[i];
        for (guint j = 0; j < section->pairs->len && !found; j++)
            found = has_decimal_comma(section->pairs->pdata[j]);
    }
    for (guint i = 0; i < sections->len; i++)
        ((StnSection *)sections->pdata[i])->decimal_commas = found;
}

GPtrArray *stn_sections_parse(const char *text, int *line, GError **error) {
    g_autoptr(GPtrArray) sections = g_ptr_array_new_with_free_func(free_section);
    g_autoptr(GString) comments = g_string_new(NULL);
    Parser parser = {.sections = sections, .comments = comments};
    while (*text != '\0') {
        const size_t length = strcspn(text, "\r\n");
        g_autofree char *content = stripped(text, length);
        *line = ++parser.line;
        if (!parse_line(&parser, content, error))
            return NULL;
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    settle_comments(&parser);
    note_decimal_commas(sections);
    return g_steal_pointer(&sections);
}

static StnPair *take_pair(StnSection *self, char *owned_key) {
    g_ptr_array_add(self->asked, owned_key);
    StnPair *pair = g_hash_table_lookup(self->by_key, owned_key);
    if (pair) {
        pair->taken = true;
        self->error_line = pair->line;
    }
    return pair;
}

const char *stn_section_take(StnSection *self, const char *key_format, ...) {
    va_list arguments;
    va_start(arguments, key_format);
    StnPair *pair = take_pair(self, g_strdup_vprintf(key_format, arguments));
    va_end(arguments);
    if (!pair)
        return NULL;
    char *comment = strchr(pair->value, '#');
    if (comment) {
        g_string_append_printf(self->comments, "# %s:%s\n", pair->key, comment + 1);
        *comment = '\0';
    }
    const size_t length = strlen(g_strchomp(pair->value));
    if (length >= 2 && pair->value[0] == '"' && pair->value[length - 1] == '"') { /* a habit from other formats */
        pair->value[0] = pair->value[length - 1] = ' ';
        g_strstrip(pair->value);
    }
    if (self->decimal_commas) { /* which keeps the length */
        g_autofree char *settled = stn_number_settle_commas(pair->value, ',');
        g_strlcpy(pair->value, settled, strlen(pair->value) + 1);
    }
    return pair->value;
}

char *stn_section_take_text(StnSection *self, const char *key) {
    const StnPair *pair = take_pair(self, g_strdup(key));
    return stn_text_unescape(pair ? pair->value : "");
}

void stn_section_explain_commas(const StnSection *self, GError **error) {
    for (guint i = 0; i < self->pairs->len; i++) {
        const StnPair *pair = self->pairs->pdata[i];
        if (pair->line == self->error_line && !stn_number_check_commas(pair->value, NULL)) {
            g_clear_error(error);
            stn_number_check_commas(pair->value, error);
        }
    }
}
