#include "plot/text/user_text.h"

#include <stdbool.h>
#include <string.h>

#include "plot/text/mathtext.h"
#include "plot/text/tex.h"

enum { LONGEST_FORMULA = 1000 }; /* bytes */

/* The next dollar sign that is not escaped, or else the end of the line. */
static const char *next_dollar(const char *at) {
    while (*at != '\0' && *at != '\n' && *at != '$')
        at += at[0] == '\\' && (at[1] == '$' || at[1] == '\\') ? 2 : 1;
    return at;
}

static size_t dollars_at(const char *text) {
    return text[0] != '$' ? 0 : text[1] != '$' ? 1 : 2;
}

size_t stn_user_text_math_length(const char *text) {
    const size_t dollars = dollars_at(text);
    if (dollars == 0)
        return 0;
    const char *start = text + dollars, *end = next_dollar(start);
    if (end == start || dollars_at(end) < dollars)
        return 0;
    const bool is_money = g_unichar_isspace(g_utf8_get_char(start)) ||
                          g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))) || g_ascii_isdigit(end[1]);
    return dollars == 1 && is_money ? 0 : (size_t)(end - text) + dollars;
}

char *stn_user_text_to_mathtext(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = valid; *at != '\0';) {
        const size_t length = stn_user_text_math_length(at);
        if (length > 0) {
            stn_tex_to_mathtext(out, at + dollars_at(at), at + length - dollars_at(at));
            at += length;
            continue;
        }
        at += at[0] == '\\' && at[1] == '$';
        if (strchr("$_^\\", *at))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at++);
    }
    return g_string_free(out, FALSE);
}

char *stn_user_text_to_plain(const char *text) {
    g_autofree char *mathtext = stn_user_text_to_mathtext(text);
    return stn_mathtext_to_plain(mathtext);
}

char *stn_user_text_to_formula(const char *line) {
    g_autofree char *text = g_utf8_make_valid(line, -1);
    const size_t length = stn_user_text_math_length(g_strstrip(text));
    if (length == 0 || length > LONGEST_FORMULA || text[length] != '\0')
        return NULL;
    GString *out = g_string_new(NULL);
    stn_tex_to_formula(out, text + dollars_at(text), text + length - dollars_at(text));
    return g_string_free(out, FALSE);
}
