#include "io/lecture/text.h"

#include <stdbool.h>

#include "io/decode.h"
#include "plot/text/user_text.h"

char *stn_text_decode(GBytes *bytes, gboolean *whole) {
    g_autoptr(GBytes) decoded = stn_decode(bytes, stn_detect_encoding(bytes, G_MAXSIZE));
    if (!decoded)
        return NULL;
    gsize size = 0;
    const char *data = g_bytes_get_data(decoded, &size);
    char *text = g_strndup(data ? data : "", size);
    *whole = strlen(text) == size;
    return text;
}

char *stn_text_tidy(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    char *end = valid;
    for (const char *from = valid; *from != '\0'; from++) {
        if (from[0] == '\r' && from[1] != '\n')
            *end++ = '\n';
        else if (*from == '\n' || *from == '\t' || !g_ascii_iscntrl(*from))
            *end++ = *from;
    }
    GString *tidy = g_string_new(NULL);
    for (const char *at = valid; at < end; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const bool outermost = at == valid || g_utf8_next_char(at) == end;
        g_string_append_unichar(tidy, outermost && letter != '\n' && g_unichar_isspace(letter) ? ' ' : letter);
    }
    return g_string_free(tidy, FALSE);
}

/* Whether \n and these letters would be a command of TeX. */
static bool completes_command(const char *letters) {
    static const char *const rests[] = {"u", "e", "eq", "abla"};
    for (size_t i = 0; i < G_N_ELEMENTS(rests); i++)
        if (g_str_has_prefix(letters, rests[i]) && !g_ascii_isalpha(letters[strlen(rests[i])]))
            return true;
    return false;
}

char *stn_text_escape(const char *text) {
    GString *value = g_string_new(NULL);
    const bool has_dollars = strchr(text, '$') != NULL;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '\n')
            g_string_append(value,
                            has_dollars && completes_command(at + 1) ? "\\r\\n" : "\\n"); /* not to be read as \nu */
        else if (*at == '\\')
            g_string_append(value, "\\\\");
        else if (*at == ' ' && (at == text || at[1] == '\0')) /* where reading strips blanks */
            g_string_append(value, "\\s");
        else
            g_string_append_c(value, *at);
    }
    return g_string_free(value, FALSE);
}

/* The length of the escape at `at`, or 0 if there is none, and in *letter what it stands for. People type \tau, \rho,
 * \sigma and $\nu$, which a strict key file would turn into blanks. */
static size_t read_escape(const char *at, bool first, bool in_mathematics, char *letter) {
    *letter = at[0];
    if (at[0] != '\\')
        return 0;
    if (g_str_has_prefix(at, "\\r\\n")) {
        *letter = '\n';
        return 4;
    }
    if (at[1] == 'n' && !(in_mathematics && completes_command(at + 2)))
        *letter = '\n';
    else if (at[1] == 's' && (first || !g_ascii_isalpha(at[2])))
        *letter = ' ';
    else if (at[1] == 't' && !g_ascii_isalpha(at[2]))
        *letter = '\t';
    else if (at[1] != '\\')
        return 0;
    return 2;
}

char *stn_text_unescape(const char *value) {
    GString *text = g_string_new(NULL);
    const char *mathematics_end = value;
    for (const char *at = value; *at != '\0';) {
        char letter = '\0';
        if (at >= mathematics_end && (at == value || at[-1] != '\\'))
            mathematics_end = at + stn_user_text_math_length(at);
        const size_t length = read_escape(at, at == value, at < mathematics_end, &letter);
        mathematics_end = letter == '\n' ? at : mathematics_end;
        g_string_append_c(text, letter);
        at += MAX(length, 1);
    }
    return g_string_free(text, FALSE);
}
