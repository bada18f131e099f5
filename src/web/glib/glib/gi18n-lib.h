/* Translations come from the catalogue that the page carries. */
#pragma once

#include <glib.h>

/* A context and its text are joined by the byte 4, as in gettext's files. */
const char *stn_translate(const char *key, const char *text, unsigned long count) __attribute__((format_arg(2)));

#define _(text) stn_translate(text, text, 1)
#define C_(context, text) stn_translate(context "\004" text, text, 1)
#define g_dngettext(domain, one, many, count) stn_translate(one, (count) == 1 ? (one) : (many), count)
#define NC_(context, text) (text)
#ifndef N_
#define N_(String) (String)
#endif
