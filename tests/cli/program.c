#include "cli/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "support/files.h"

enum { SKIPPED = 77 }; /* as meson reads an exit status */

void stn_outcome_clear(StnOutcome *self) {
    g_free(self->output);
    g_free(self->errors);
}

const char *stn_program_path(void) {
    return STN_CLI;
}

StnOutcome stn_program_run(const char *arguments) {
    g_autofree char *program = g_shell_quote(STN_CLI);
    g_autofree char *line = g_strconcat(program, " ", arguments, NULL);
    StnOutcome self = {0};
    ck_assert(g_spawn_command_line_sync(line, &self.output, &self.errors, &self.status, NULL));
    ck_assert_msg(WIFEXITED(self.status), "“%.300s” was killed: %.1000s", arguments, self.errors);
    self.status = WEXITSTATUS(self.status);
    return self;
}

char *stn_program_output(const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    g_auto(StnOutcome) outcome = stn_program_run(arguments);
    ck_assert_msg(outcome.status == 0 && outcome.errors[0] == '\0', "“%s” gave %d: %.1000s", arguments, outcome.status,
                  outcome.errors);
    return g_steal_pointer(&outcome.output);
}

GBytes *stn_program_file(const char *path, const char *arguments) {
    g_autofree char *output = stn_program_output("%s -o '%s'", arguments, path);
    ck_assert_str_eq(output, "");
    return stn_test_read_file(path);
}

char *stn_tool_output(const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *errors = NULL;
    char *output = NULL;
    int status = 0;
    ck_assert(g_spawn_command_line_sync(line, &output, &errors, &status, NULL));
    ck_assert_msg(status == 0, "“%s” failed: %.1000s", line, errors);
    return output;
}

void stn_skip_without(const char *tool) {
    g_autofree char *path = g_find_program_in_path(tool);
    if (path)
        return;
    printf("Skipped: %s is missing\n", tool);
    exit(SKIPPED);
}
