/* What the commands that draw share. */
#pragma once

#include "cli/request.h"
#include "io/export.h"

/* The options as typed. */
typedef struct {
    char *path, *map, *plots, *constructions, *size, *dpi, *style, *time, *camera, *format;
    gboolean all, headline, values, editable_text, reveal, without_caption;
} StnFigureOptions;

void stn_figure_options_clear(StnFigureOptions *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StnFigureOptions, stn_figure_options_clear)

/* Translated, and with the extensions of all formats. */
const char *stn_figure_output_help(void);

/* clang-format off */
#define STN_EXPORT_ENTRIES(options) \
    STN_TEXT_OPTION("output", 'o', &(options).path, stn_figure_output_help(), N_("FILE")), \
    STN_TEXT_OPTION("size", 0, &(options).size, \
                    N_("85x60mm, 85mm, 1920x1080px, column, page (the default) or slide"), N_("SIZE")), \
    STN_TEXT_OPTION("dpi", 0, &(options).dpi, N_("The resolution (300 for a size in mm, 96 for one in px)"), "N"), \
    STN_TEXT_OPTION("style", 0, &(options).style, N_("light (the default), dark or print"), N_("STYLE")), \
    {"editable-text", 0, 0, G_OPTION_ARG_NONE, &(options).editable_text, N_("Keep an SVG’s labels as text"), NULL}
#define STN_FIGURE_ENTRIES(options) \
    STN_EXPORT_ENTRIES(options), \
    STN_TEXT_OPTION("map", 0, &(options).map, N_("One of the lab’s ready-made maps"), N_("NAME")), \
    {"caption", 0, 0, G_OPTION_ARG_NONE, &(options).values, N_("State the parameters below the plots"), NULL}
/* clang-format on */

/* Also checks that the path can be written. */
bool stn_figure_read_export(const StnFigureOptions *options, StnExport *export, GError **error);
/* Opens the ready-made map, if one is named. The name=value words among the command's arguments still win. */
bool stn_figure_read_map(const StnFigureOptions *options, char *const *arguments, StnScene *scene, GError **error);
bool stn_figure_write(StnScene *scene, const StnExport *export, const char *path, GError **error);
