#include "plot/text/mathtext.h"

#include <glib.h>
#include <string.h>

typedef struct {
    void (*take)(void *data, StnLetter letter);
    void *data;
    StnLetter next; /* how the next character will be set */
    bool after_italic;
} Reader;

static bool is_variable(StnLetter letter) {
    const bool greek_capital = letter.code >= 0x391 && letter.code <= 0x3a9;
    return letter.in_math && letter.level != STN_SUBSCRIPT && g_unichar_isalpha(letter.code) && !greek_capital;
}

/* A dot, a bar or an arrow on the letter before it, whose face it must share. */
static bool is_accent(uint32_t code) {
    return (code >= 0x300 && code <= 0x36f) || (code >= 0x20d0 && code <= 0x20ff);
}

/* Returns the text after the character. */
static const char *read_character(Reader *reader, const char *text) {
    const bool escaped = text[0] == '\\' && text[1] != '\0';
    text += escaped;
    StnLetter letter = reader->next;
    letter.code = g_utf8_get_char(text);
    letter.is_minus = letter.code == '-' && !escaped && (letter.in_math || letter.level != STN_ON_LINE);
    letter.italic = is_accent(letter.code) ? reader->after_italic : !escaped && is_variable(letter);
    reader->after_italic = letter.italic;
    reader->take(reader->data, letter);
    reader->next.opens_script = false;
    return g_utf8_next_char(text);
}

static const char *read_script(Reader *reader, const char *text) {
    reader->next.level = *text++ == '^' ? STN_SUPERSCRIPT : STN_SUBSCRIPT;
    reader->next.opens_script = true;
    if (*text == '{') {
        for (text++; *text != '\0' && *text != '}';)
            text = read_character(reader, text);
        text += *text == '}';
    } else {
        text = read_character(reader, text);
    }
    reader->next = (StnLetter){.in_math = reader->next.in_math};
    return text;
}

void stn_mathtext_read(const char *text, void (*take)(void *data, StnLetter letter), void *data) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    Reader reader = {.take = take, .data = data};
    for (const char *rest = valid; *rest != '\0';) {
        if (*rest == '$') {
            reader.next.in_math = !reader.next.in_math;
            rest++;
        } else if (strchr("_^", *rest) && rest[1] != '\0') {
            rest = read_script(&reader, rest);
        } else {
            rest = read_character(&reader, rest);
        }
    }
}

static void append_plain(void *plain, StnLetter letter) {
    if (letter.opens_script && letter.level == STN_SUPERSCRIPT)
        g_string_append_c((GString *)plain, '^');
    g_string_append_unichar(plain, letter.code);
}

char *stn_mathtext_to_plain(const char *text) {
    GString *plain = g_string_new(NULL);
    stn_mathtext_read(text, append_plain, plain);
    return g_string_free(plain, FALSE);
}
