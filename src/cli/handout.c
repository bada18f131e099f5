/* The command `handout`. */
#include "io/handout/handout.h"
#include "cli/figure.h"
#include "cli/progress.h"
#include "io/arguments.h"
#include "io/errors.h"
#include "io/file.h"

static bool read_paper(const char *name, StnPaper *paper, GError **error) {
    if (!name)
        return true;
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const int row = STN_FIND_NAME(lower, stn_papers, stn_words_count(stn_papers), _("There is no paper “%s”"), error);
    if (row >= 0)
        *paper = (StnPaper)row;
    return row >= 0;
}

/* Without its extension. NULL for a lab. */
static char *name_of_file(const char *word) {
    if (!stn_arguments_names_file(word))
        return NULL;
    char *name = g_filename_display_basename(word), *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    return name;
}

static void report_progress(void *data, double share) {
    stn_progress_report(share);
}

bool stn_cli_handout(const StnCommand *self, char ***arguments, GError **error) {
    g_autofree char *path = NULL, *paper = NULL, *style = NULL;
    gboolean solutions = FALSE, notes = FALSE;
    const GOptionEntry entries[] = {
        STN_TEXT_OPTION("output", 'o', &path, N_("The handout to write, which ends in .pdf"), N_("FILE")),
        STN_TEXT_OPTION("paper", 0, &paper, N_("a4, letter or slides (by default that of your locale)"), N_("PAPER")),
        {"solutions", 0, 0, G_OPTION_ARG_NONE, &solutions, N_("Answer the predictions"), NULL},
        {"notes", 0, 0, G_OPTION_ARG_NONE, &notes, N_("Add the lecturer’s notes, which may hold answers"), NULL},
        STN_STYLE_ENTRY(style),
        G_OPTION_ENTRY_NULL,
    };
    int skipped = 0;
    g_autoptr(StnLecture) lecture = stn_request_read_scenes(self, entries, arguments, &skipped, error);
    if (!lecture)
        return false;
    if (!path || stn_format_of_path(path, NULL) != &stn_pdf_format)
        return stn_error_input(error, _("Name the handout with -o and a name that ends in .pdf."));
    g_autofree char *name = name_of_file((*arguments)[1]);
    StnHandoutRequest request = {.options = {.paper = stn_paper_of_locale(), .solutions = solutions, .notes = notes},
                                 .lecture = lecture,
                                 .skipped = skipped,
                                 .name = name,
                                 .limits = stn_progress_limits(),
                                 .progress = report_progress};
    if (!read_paper(paper, &request.options.paper, error) || !stn_figure_read_style(style, &request.theme, error) ||
        !stn_request_check_output(path, path, error) || !stn_file_check_writable(path, path, error))
        return false;
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    g_autoptr(StnHandout) handout = stn_handout_new(&request, canvas, error);
    g_autoptr(GBytes) pdf = handout ? stn_handout_to_pdf(handout, error) : NULL;
    return pdf && stn_file_write_bytes(path, path, pdf, error);
}
