#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/progress.h"
#include "config.h"
#include "core/labs/registry.h"
#include "io/errors.h"
#include "io/file.h"
#include "io/language.h"

enum { EXIT_WRONG_INPUT = 2, OPERANDS_WIDTH = 18 };

static const StnCommand commands[] = {
    {"labs", "", N_("List the labs."), "", stn_cli_labs},
    {"describe", N_("LAB"), N_("List a lab’s parameters, results, series, plots and presets."), "", stn_cli_describe},
    {"solve", N_("SCENE"), N_("Print the results, a name=value line each."), "", stn_cli_solve},
    {"series", N_("SCENE"), N_("Write the run at equally spaced times, as CSV."), "--samples 501 -o run.csv",
     stn_cli_series},
    {"events", N_("SCENE"), N_("Write each event and the state just after it, as CSV."), "", stn_cli_events},
    {"figure", N_("SCENE -o FILE"), N_("Draw the plots as PNG, SVG or PDF, or write their data as CSV."),
     "--size 85x60mm --style print -o figure.svg", stn_cli_figure},
    {"page", N_("SCENE -o FILE"), N_("Write a scene, or a whole lecture, as one interactive web page."), "-o page.html",
     stn_cli_page},
    {"handout", N_("LECTURE -o FILE"), N_("Set a lecture as one PDF: a handout, its solutions or slides."),
     "--solutions -o handout.pdf", stn_cli_handout},
    {"video", N_("SCENE -o FILE"), N_("Film the run, or a moving slider, as MP4, WebM or GIF."),
     "--to 2 --size 960px -o film.mp4", stn_cli_video},
    {"sweep", N_("SCENE"), N_("Solve over one parameter or two, and write the results as CSV or draw their map."),
     "--over duration=1:5:9", stn_cli_sweep},
    {"fit", N_("KIND FILE"), N_("Fit measured data, such as a decay, a pull or a slide."),
     "decay run.csv --columns t,x --unit time=s --unit position=m -o fit.png", stn_cli_fit},
};

const char *stn_command_operands(const StnCommand *command) {
    return command->operands[0] != '\0' ? _(command->operands) : "";
}

char *stn_command_example(const StnCommand *command) {
    const StnLab *lab = stn_lab_usual();
    if (g_str_has_prefix(command->operands, "KIND")) /* with a line that makes a file to fit */
        return g_strdup_printf("stiction-cli series %s -o run.csv\n  stiction-cli %s %s", lab->name, command->name,
                               command->example_options);
    GString *example = g_string_new("stiction-cli ");
    g_string_append(example, command->name);
    if (command->operands[0] != '\0')
        g_string_append_printf(example, " %s", lab->name);
    if (g_str_has_prefix(command->operands, "SCENE") && command->example_options[0] == '\0')
        g_string_append_printf(example, " %s=1/4", lab->params[0].name);
    else if (command->example_options[0] != '\0')
        g_string_append_printf(example, " --preset %s %s", lab->presets[lab->opening_preset].name,
                               command->example_options);
    return g_string_free(example, FALSE);
}

static void print_help(void) {
    printf("%s\n  stiction-cli %s …\n\n%s\n\n%s\n", _("Usage:"), _("COMMAND"),
           _("Solves and draws the labs of Stiction, without the window."), _("Commands:"));
    for (size_t i = 0; i < STN_COUNT(commands); i++) {
        const char *operands = stn_command_operands(&commands[i]);
        const int gap = MAX(OPERANDS_WIDTH - (int)g_utf8_strlen(operands, -1), 1);
        printf("  %-9s%s%*s%s\n", commands[i].name, operands, gap, "", _(commands[i].summary));
    }
    printf("\n%s\n\n%s\n",
           _("A SCENE is LAB [--preset NAME] [name=value …] or FILE [--scene N] [name=value …].\n"
             "FILE is a lecture, or a figure that Stiction exported. A value may be a fraction, such as 1/3.\n"
             "“stiction-cli figure LECTURE --all -o FOLDER” draws every scene of a lecture.\n"
             "“stiction-cli COMMAND --help” lists a command’s options, and --version prints the version.\n"
             "The exit status is 0, 2 for input that is wrong, or 1 for other failures."),
           _("Examples:"));
    for (size_t i = 1; i < STN_COUNT(commands); i++) {
        g_autofree char *example = stn_command_example(&commands[i]);
        printf("  %s\n", example);
    }
}

static bool run_command(char **arguments, GError **error) {
    const int row =
        STN_FIND_NAME(arguments[0], commands, (int)STN_COUNT(commands), _("There is no command “%s”"), error);
    g_auto(GStrv) own = g_strdupv(arguments);
    return row >= 0 && commands[row].run(&commands[row], &own, error);
}

static bool run(char **arguments, GError **error) {
    if (!arguments[0])
        return stn_error_input(error, _("Name a command; “stiction-cli --help” lists them."));
    if (g_str_equal(arguments[0], "help") && arguments[1])
        return run_command((char *[]){arguments[1], (char[]){"--help"}, NULL}, error);
    if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, arguments[0])) {
        print_help();
        return true;
    }
    if (g_str_equal(arguments[0], "--version")) {
        puts("stiction-cli " STN_VERSION);
        return true;
    }
    return run_command(arguments, error);
}

static bool flush_output(GError **error) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    g_set_error(error, STN_ERROR, STN_ERROR_FAILED, _("Cannot write to standard output: %s."), g_strerror(errno));
    return false;
}

static void end_by_signal(int number) {
    stn_file_discard_draft();
    raise(number);
}

static void handle_signals(void) {
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM};
    const struct sigaction tidy = {.sa_handler = end_by_signal, .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < STN_COUNT(endings); i++)
        if (signal(endings[i], SIG_IGN) != SIG_IGN) /* as under nohup */
            sigaction(endings[i], &tidy, NULL);
    signal(SIGXFSZ, SIG_IGN); /* a file past its quota is then a failed write like any other */
}

int main(int argc, char **argv) {
    stn_language_init();
    g_set_prgname("stiction-cli");
    handle_signals();

    g_autoptr(GError) error = NULL;
    const bool succeeded = run(argv + 1, &error) && flush_output(&error);
    stn_progress_clear();
    if (succeeded)
        return EXIT_SUCCESS;
    fprintf(stderr, "stiction-cli: %s\n", error->message);
    return g_error_matches(error, STN_ERROR, STN_ERROR_INPUT) ? EXIT_WRONG_INPUT : EXIT_FAILURE;
}
