/* Text with mathematics in it.
 *
 *     $…$       mathematics: serif, with italic letters and a true minus
 *     _x _{…}   an upright subscript, and likewise ^ a superscript; also outside mathematics, for units
 *     \x        the character x itself
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define STN_MATH_FONTS "STIX Two Text,STIXGeneral,STIX,Liberation Serif,FreeSerif,Noto Serif,serif"
#define STN_TEXT_FONTS "Cantarell,Adwaita Sans,sans-serif"
#define STN_MATH_SIZE 1.14 /* book faces run smaller than interface faces */

typedef enum { STN_ON_LINE, STN_SUBSCRIPT, STN_SUPERSCRIPT } StnLevel;

/* A character, and how it is set. */
typedef struct {
    uint32_t code;
    bool in_math, italic;
    StnLevel level;
    bool opens_script; /* it is the first of its subscript or superscript */
    bool is_minus;     /* it was typed as a hyphen, which `code` still is */
} StnLetter;

void stn_mathtext_read(const char *text, void (*take)(void *data, StnLetter letter), void *data);

/* A script's size, as a share of the letters beside it. */
static inline double stn_script_size(bool in_math) {
    return in_math ? 0.84 : 0.74;
}

/* How far a script lies above the baseline, as a share of the font's size. */
static inline double stn_script_rise(StnLevel level) {
    return level == STN_SUPERSCRIPT ? 0.36 : level == STN_SUBSCRIPT ? -0.17 : 0;
}

/* For screen readers and terminals: "$F_s/F_c$" is "Fs/Fc". The caller frees it. */
char *stn_mathtext_to_plain(const char *text);
