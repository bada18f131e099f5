#include "io/table/account.h"

#include <glib/gi18n-lib.h>

#include "io/errors.h"

enum { MOST_SKIPPED = 50, MOST_WARNINGS = 20 };

void stn_account_skip(StnTable *table, size_t line, StnSkipReason reason) {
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

char *stn_account_sentence(const char *sentence, StnSlice example) {
    g_autofree char *text = stn_slice_text(example), *excerpt = stn_error_excerpt(text);
    GString *filled = g_string_new(sentence);
    g_string_replace(filled, "%s", excerpt, 1);
    return g_string_free(filled, FALSE);
}

void stn_account_warn(StnTable *table, StnDoubtKind kind, const StnDoubt *doubt) {
    static const char *const sentences[STN_DOUBT_COUNT] = {
        [STN_DOUBT_TEXT] = N_("The text “%s” among the rows is left out."),
        [STN_DOUBT_NO_ROW] = N_("“%s” is not like the rows, and is left out."),
        [STN_DOUBT_LONG_ROW] = N_("“%s” has more numbers than there are columns, and is left out."),
        [STN_DOUBT_SHORT_ROW] = N_("“%s” has too few cells; the missing ones are taken to be the last."),
        [STN_DOUBT_EXTRA_CELL] = N_("“%s” belongs to no column, and is left out."),
        [STN_DOUBT_CELL] = N_("“%s” is not a number like the others in its column, and is left out."),
        [STN_DOUBT_HEADER] = N_("The header “%s” has fewer cells than the rows, so its names may be misplaced."),
        [STN_DOUBT_MARK] = N_("The mark in “%s” is taken to stand before decimals, not between thousands."),
        [STN_DOUBT_NO_HOURS] = N_("“%s” is read as minutes and seconds."),
        [STN_DOUBT_DATE] = N_("The new date in “%s” is taken to be the next day."),
        [STN_DOUBT_NEXT_TABLE] = N_("Another table starts with “%s”; its columns come after those of the first."),
        [STN_DOUBT_RESTART] = N_("The first column starts again at “%s”, so another run may begin here."),
    };
    if (doubt->count == 0 || table->warnings->len == MOST_WARNINGS)
        return;
    g_autofree char *sentence = stn_account_sentence(_(sentences[kind]), doubt->example);
    const gulong line = doubt->line, others = doubt->count - 1;
    g_ptr_array_add(table->warnings,
                    /* Translators: the %s is a sentence that says what is doubtful there. */
                    others == 0 ? g_strdup_printf(_("Line %lu: %s"), line, sentence)
                                : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Line %lu and %lu more: %s",
                                                              "Line %lu and %lu more: %s", others),
                                                  line, others, sentence));
}
