#include "web/json.h"

#include <math.h>

#include "plot/text/mathtext.h"
#include "web/canvas/spans.h"

static void begin_value(GString *json, const char *key, const char *start) {
    if (json->len > 0 && !strchr("{[", json->str[json->len - 1]))
        g_string_append_c(json, ',');
    if (key) {
        g_string_append_c(json, '"');
        g_string_append(json, key);
        g_string_append(json, "\":");
    }
    g_string_append(json, start);
}

void stn_json_open(GString *json, const char *key, char bracket) {
    begin_value(json, key, bracket == '{' ? "{" : "[");
}

void stn_json_close(GString *json, char bracket) {
    g_string_append_c(json, bracket);
}

void stn_json_bool(GString *json, const char *key, bool value) {
    begin_value(json, key, value ? "true" : "false");
}

void stn_json_number(GString *json, const char *key, double value) {
    begin_value(json, key, isfinite(value) ? "" : "null");
    if (isfinite(value))
        g_string_append_printf(json, "%.15g", value);
}

void stn_json_text(GString *json, const char *key, const char *text) {
    begin_value(json, key, text ? "\"" : "null");
    if (!text)
        return;
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\' || g_ascii_iscntrl(*text))
            g_string_append_printf(json, "\\u%04x", *text);
        else
            g_string_append_c(json, *text);
    }
    g_string_append_c(json, '"');
}

void stn_json_plain(GString *json, const char *key, const char *mathtext) {
    g_autofree char *plain = mathtext ? stn_mathtext_to_plain(mathtext) : NULL;
    stn_json_text(json, key, plain);
}

void stn_json_spans(GString *json, const char *key, const char *mathtext) {
    g_autoptr(GPtrArray) spans = stn_spans_of(mathtext ? mathtext : "", false);
    stn_json_open(json, key, '[');
    for (guint i = 0; i < spans->len; i++) {
        const StnSpan *span = spans->pdata[i];
        stn_json_open(json, NULL, '[');
        stn_json_text(json, NULL, span->text->str);
        stn_json_number(json, NULL, span->face);
        stn_json_close(json, ']');
    }
    stn_json_close(json, ']');
}
