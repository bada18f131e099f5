/* The commands of stiction-cli. Each gets its own arguments, its name first, and may take options out of them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct StnCommand StnCommand;
struct StnCommand {
    const char *name;
    const char *operands;
    const char *summary;
    const char *example_options;
    bool (*run)(const StnCommand *self, char ***arguments, GError **error);
};

/* Translated. */
const char *stn_command_operands(const StnCommand *command);
/* A whole command line, made from the first lab's table. The caller frees it. */
char *stn_command_example(const StnCommand *command);

bool stn_cli_labs(const StnCommand *self, char ***arguments, GError **error);
bool stn_cli_describe(const StnCommand *self, char ***arguments, GError **error);
bool stn_cli_solve(const StnCommand *self, char ***arguments, GError **error);
bool stn_cli_series(const StnCommand *self, char ***arguments, GError **error);
bool stn_cli_events(const StnCommand *self, char ***arguments, GError **error);
bool stn_cli_figure(const StnCommand *self, char ***arguments, GError **error);
bool stn_cli_handout(const StnCommand *self, char ***arguments, GError **error);
bool stn_cli_video(const StnCommand *self, char ***arguments, GError **error);
bool stn_cli_sweep(const StnCommand *self, char ***arguments, GError **error);
bool stn_cli_fit(const StnCommand *self, char ***arguments, GError **error);
bool stn_cli_page(const StnCommand *self, char ***arguments, GError **error);
