#include "io/table/heading.h"

#include "io/table/units.h"
#include "io/table/words.h"

static bool is_clock_format(const char *word) {
    g_autofree char *lower = g_ascii_strdown(word, -1);
    return stn_is_listed(lower, "h:mm hh:mm h:min h:mm:ss hh:mm:ss m:ss mm:ss min:s min:sec");
}

/* Each of these cuts what it finds from the name, and gives it or NULL. */

static char *cut_tail(char *from, const char *tail) {
    char *text = g_strstrip(g_strdup(tail));
    *from = '\0';
    return text;
}

static char *opening_bracket(const char *text, char *close) {
    int depth = 0;
    for (char *at = close; at > text; at--) {
        depth += stn_is_one_of(*at, ")]") - stn_is_one_of(*at, "([");
        if (depth == 1 && stn_is_one_of(at[-1], "(["))
            return at - 1;
    }
    return NULL;
}

/* What follows the brackets is the run. */
static char *cut_bracketed_unit(char *name, char **run) {
    char *close = name + strlen(name);
    while (close > name && !stn_is_one_of(*close, ")]"))
        close--;
    char *open = opening_bracket(name, close);
    if (!open)
        return NULL;
    g_autofree char *unit = g_strstrip(g_strndup(open + 1, close - open - 1));
    const bool argument = g_str_equal(unit, "t") || g_str_equal(unit, "x"); /* as in x(t) and F(x) */
    if (argument || stn_is_one_of(close[1 + strspn(close + 1, " ")], "/") ||
        (close[1] != '\0' && !stn_unit_find(unit) && !strpbrk(close, "#0123456789")))
        return NULL;
    *run = cut_tail(open, close + 1);
    return g_steal_pointer(&unit);
}

static char *cut_unit_after_slash(char *name) {
    char *slash = strchr(name, '/');
    if (!slash || slash == name || !((slash[-1] == ' ' && slash[1] == ' ') || stn_unit_find(slash + 1)))
        return NULL;
    return cut_tail(slash, slash + 1);
}

/* A letter in the wrong case counts only where all is in capitals, as in X_M, or all in small letters. */
static bool is_unit_letter(const char *letter, const StnUnit *unit, const char *name) {
    if (strlen(name) == 1 && unit->dimension != STN_DIMENSION_LENGTH)
        return false;
    g_autofree char *upper = g_ascii_strup(name, -1), *lower = g_ascii_strdown(name, -1);
    if (unit->dimension == STN_DIMENSION_LENGTH && g_str_equal(name, upper) && stn_name_means(name, STN_MEANS_POSITION))
        return true;
    if (unit->dimension == STN_DIMENSION_FORCE && g_str_equal(name, lower) && stn_name_means(name, STN_MEANS_FORCE))
        return true;
    return g_str_equal(letter, unit->symbol);
}

/* "time_ms", "x in mm", "Angle, deg". A subscript must not pass for a unit, as in x_min, F_N or v_in,
 * and "10 g" is a name. */
static char *cut_unit_word(char *name) {
    char *word = name + strlen(name);
    while (word > name && !stn_is_one_of(word[-1], " _,:"))
        word--;
    const StnUnit *unit = word > name + 1 ? stn_unit_find(word) : NULL;
    if (!unit || g_ascii_isdigit(name[0]) || g_ascii_strcasecmp(word, "in") == 0)
        return NULL;
    g_autofree char *rest = g_strchomp(g_strndup(name, word - 1 - name)), *lower = g_ascii_strdown(rest, -1);
    const bool announced = g_str_has_suffix(lower, " in") || g_str_has_suffix(lower, " en");
    if (unit->dimension == STN_DIMENSION_TIME ? !stn_name_means(rest, STN_MEANS_TIME)
                                              : !announced && word[1] == '\0' && !is_unit_letter(word, unit, rest))
        return NULL;
    return cut_tail(name + strlen(rest) - (announced ? strlen(" in") : 0), word);
}

static char *cut_run(char *name) {
    char *suffix = strstr(name, " Run #"), *colon = strchr(name, ':');
    if (suffix)
        return cut_tail(suffix, suffix);
    if (!colon || colon[1] == '\0' || strchr(colon + 1, ':'))
        return NULL;
    char *run = g_strstrip(g_strndup(name, colon - name));
    memmove(name, colon + 1, strlen(colon + 1) + 1);
    return run;
}

/* "Time hh:mm" */
static char *cut_clock_format(char *name) {
    char *word = strrchr(name, ' ') ? strrchr(name, ' ') + 1 : name;
    return is_clock_format(word) ? cut_tail(word, word) : NULL;
}

/* A quoted cell has each of its own quotes twice. CASSY Lab's quotes, in DEF="Time" t / s, are no part of the name. */
static char *heading_of(StnSlice cell) {
    stn_slice_take(&cell, "DEF=");
    g_autofree char *text = stn_slice_text(cell);
    GString *heading = g_string_new(text);
    g_string_replace(heading, "\"\"", "\"", 0);
    if (text[0] == '"' && g_regex_match_simple("^\"[^\"]+\" [^\" ]+ / [^\"]+$", text, 0, 0))
        g_string_replace(heading, "\"", "", 0);
    return g_string_free(heading, FALSE);
}

/* A copy without the uncertainty, as in "Force / N (±0.05)" or "Force (± 0.05 N)". */
static char *without_uncertainty(const char *heading) {
    if (!strstr(heading, "±") && !strstr(heading, "+/-"))
        return g_strdup(heading);
    g_autoptr(GRegex) pattern =
        g_regex_new(" *[(\\[] *(±|\\+/-) *[0-9.,]+ *%? *[)\\]]|,? *(±|\\+/-) *[0-9]*[.,]?[0-9]+", 0, 0, NULL);
    char *rest = g_regex_replace_literal(pattern, heading, -1, 0, "", 0, NULL);
    return rest ? g_strchomp(rest) : g_strdup(heading);
}

void stn_heading_read(StnSlice text, StnColumn *column) {
    column->heading = heading_of(text);
    char *name = without_uncertainty(column->heading), *run = NULL;
    char *unit = cut_bracketed_unit(name, &run);
    unit = unit ? unit : cut_clock_format(name);
    unit = unit ? unit : cut_unit_after_slash(name);
    unit = unit ? unit : cut_unit_word(name);
    if (!run || run[0] == '\0') {
        g_free(run);
        run = cut_run(name);
    }
    size_t length = strlen(name);
    while (length > 0 && stn_is_one_of(name[length - 1], " ,:_/"))
        name[--length] = '\0';
    column->name = g_strchug(name);
    const bool named_by_unit = !unit && length > 1 && stn_unit_find(name); /* "millis", "deg" */
    column->unit = unit ? unit : g_strdup(named_by_unit && !stn_is_listed(name, "Ft FT in min Min") ? name : "");
    column->run = run ? run : g_strdup("");
}

char *stn_heading_bare_unit(StnSlice text, bool *sure) {
    char *unit = stn_slice_text(text);
    const size_t length = strlen(unit);
    *sure = length >= 2 && stn_is_one_of(unit[0], "([") && stn_is_one_of(unit[length - 1], ")]");
    if (*sure)
        unit[0] = unit[length - 1] = ' ';
    *sure = stn_unit_find(g_strstrip(unit)) || is_clock_format(unit) || *sure;
    return unit;
}

void stn_column_set_unit(StnColumn *column, const char *unit) {
    g_free(column->unit);
    column->unit = g_strdup(unit);
}

void stn_column_clear(StnColumn *column) {
    g_free(column->ambiguity);
    g_free(column->heading);
    g_free(column->name);
    g_free(column->unit);
    g_free(column->run);
    g_free(column->label);
    g_free(column->values);
}
