/* The command `page`. */
#include "cli/progress.h"
#include "cli/request.h"
#include "io/errors.h"
#include "io/export.h"
#include "io/file.h"

bool stn_cli_page(const StnCommand *self, char ***arguments, GError **error) {
    g_autofree char *path = NULL;
    const GOptionEntry entries[] = {
        STN_TEXT_OPTION("output", 'o', &path, N_("The page to write, which ends in .html"), N_("FILE")),
        G_OPTION_ENTRY_NULL,
    };
    int skipped = 0;
    g_autoptr(StnLecture) lecture = stn_request_read_scenes(self, entries, arguments, &skipped, error);
    if (!lecture)
        return false;
    if (!path || stn_format_of_path(path, NULL) != &stn_html_format)
        return stn_error_input(error, _("Name the page with -o and a name that ends in .html."));
    if (!stn_request_check_output(path, path, error))
        return false;
    g_autoptr(GBytes) page = stn_export_lecture(&stn_html_format, lecture, skipped, stn_progress_limits(), error);
    return page && stn_file_write_bytes(path, path, page, error);
}
