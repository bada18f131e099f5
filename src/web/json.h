/* Writes the JSON that the module sends to the shell. A key is NULL within a list. */
#pragma once

#include <glib.h>

/* The brackets are one of {} and []. */
void stn_json_open(GString *json, const char *key, char bracket);
void stn_json_close(GString *json, char bracket);

void stn_json_bool(GString *json, const char *key, bool value);
/* These write null for a number that is not finite, and for NULL. */
void stn_json_number(GString *json, const char *key, double value);
void stn_json_text(GString *json, const char *key, const char *text);
/* Mathtext, as plain text or as a list of spans. */
void stn_json_plain(GString *json, const char *key, const char *mathtext);
void stn_json_spans(GString *json, const char *key, const char *mathtext);
