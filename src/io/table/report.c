#include "io/table/report.h"

#include <glib/gi18n-lib.h>

#include "io/errors.h"

enum { MOST_SKIPPED = 50, MOST_WARNINGS = 20 };

void stn_report_skip(StnTable *table, size_t line, StnSkipReason reason) {
    static const char *const reasons[] = {
        [STN_SKIP_PREAMBLE] = N_("text above the table"),
        [STN_SKIP_COMMENT] = N_("comment"),
        [STN_SKIP_RULE] = N_("dividing line"),
        [STN_SKIP_TEXT] = N_("no numbers"),
        [STN_SKIP_MISFIT] = N_("not like the rows"),
    };
    const StnSkipped skipped = {line, line, _(reasons[reason])};
    table->skipped_count++;
    StnSkipped *all = (StnSkipped *)table->skipped->data;
    guint place = table->skipped->len;
    while (place > 0 && all[place - 1].first > line)
        place--;
    if (place > 0 && all[place - 1].last + 1 == line && all[place - 1].reason == skipped.reason)
        all[place - 1].last = line;
    else if (table->skipped->len < MOST_SKIPPED)
        g_array_insert_val(table->skipped, place, skipped);
}

char *stn_report_sentence(const char *sentence, StnSlice example) {
    g_autofree char *text = stn_slice_text(example), *excerpt = stn_error_excerpt(text);
    GString *filled = g_string_new(sentence);
    g_string_replace(filled, "%s", excerpt, 1);
    return g_string_free(filled, FALSE);
}

char *stn_report_line(size_t line, const char *sentence, StnSlice example) {
    g_autofree char *filled = stn_report_sentence(sentence, example);
    /* Translators: the %s is a sentence that says what is doubtful there. */
    return g_strdup_printf(_("Line %lu: %s"), (gulong)line, filled);
}

void stn_report_warn(StnTable *table, StnWarningKind kind, const StnWarningTally *tally) {
    static const char *const sentences[STN_WARNING_COUNT] = {
        [STN_WARNING_TEXT] = N_("The text “%s” among the rows is left out."),
        [STN_WARNING_NO_ROW] = N_("“%s” is not like the rows, and is left out."),
        [STN_WARNING_LONG_ROW] = N_("“%s” has more numbers than there are columns, and is left out."),
        [STN_WARNING_SHORT_ROW] = N_("“%s” has too few cells; the missing ones are taken to be the last."),
        [STN_WARNING_EXTRA_CELL] = N_("“%s” belongs to no column, and is left out."),
        [STN_WARNING_CELL] = N_("“%s” is not a number like the others in its column, and is left out."),
        [STN_WARNING_HEADER] = N_("The header “%s” has fewer cells than the rows, so its names may be misplaced."),
        [STN_WARNING_COARSE_CLOCK] =
            N_("Rows share a time such as “%s”. They come at a steady rate, so each is given its own."),
        [STN_WARNING_NEXT_TABLE] = N_("Another table starts with “%s”; its columns come after those of the first."),
        [STN_WARNING_RESTART] = N_("The first column starts again at “%s”, so another run may begin here."),
    };
    if (tally->count == 0 || table->warnings->len == MOST_WARNINGS)
        return;
    const gulong others = tally->count - 1;
    if (others == 0) {
        g_ptr_array_add(table->warnings, stn_report_line(tally->line, _(sentences[kind]), tally->example));
        return;
    }
    g_autofree char *sentence = stn_report_sentence(_(sentences[kind]), tally->example);
    g_ptr_array_add(table->warnings, g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Line %lu and %lu more: %s",
                                                                 "Line %lu and %lu more: %s", others),
                                                     (gulong)tally->line, others, sentence));
}
