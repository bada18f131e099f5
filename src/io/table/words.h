/* What the words of a column's name say about it, in the languages that lab software is mostly set to. */
#pragma once

#include "study/fit/traits.h"

/* Those of all its words. Digits and signs part words, and so does the capital in "elapsedTime". */
StnSet stn_name_meanings(const char *name);

static inline bool stn_name_means(const char *name, StnMeaning meaning) {
    return stn_set_has(stn_name_meanings(name), meaning);
}

/* The list has a space between its words. */
bool stn_is_listed(const char *word, const char *list);
