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
const char *stn_figure_output_help(bool interactive);

/* clang-format off */
#define STN_STYLE_ENTRY(target) \
    STN_TEXT_OPTION("style", 0, &(target), N_("light (the default), dark or print"), N_("STYLE"))
#define STN_CONTENT_ENTRIES(options) \
    STN_TEXT_OPTION("map", 0, &(options).map, N_("One of the lab’s ready-made maps"), N_("NAME")), \
    {"caption", 0, 0, G_OPTION_ARG_NONE, &(options).values, N_("State the parameters below the plots"), NULL}
#define STN_VIEW_ENTRIES(options) \
    STN_TEXT_OPTION("plots", 0, &(options).plots, N_("The plots to draw"), "a,b"), \
    STN_TEXT_OPTION("show", 0, &(options).constructions, N_("The constructions (overlays) to draw, or none"), "a,b"), \
    STN_TEXT_OPTION("camera", 0, &(options).camera, N_("For a body in space: table (the default) or follow"), \
                    N_("MODE")), \
    {"reveal", 0, 0, G_OPTION_ARG_NONE, &(options).reveal, \
     N_("Draw the motion of a scene that is set for predicting"), NULL}, \
    {"headline", 0, 0, G_OPTION_ARG_NONE, &(options).headline, N_("Say above the plots what happens"), NULL}, \
    {"no-scene-text", 0, 0, G_OPTION_ARG_NONE, &(options).without_caption, \
     N_("Leave out the title and caption of a lecture’s scene"), NULL}
#define STN_EXPORT_ENTRIES(options, interactive) \
    STN_TEXT_OPTION("output", 'o', &(options).path, stn_figure_output_help(interactive), N_("FILE")), \
    STN_TEXT_OPTION("size", 0, &(options).size, \
                    N_("85x60mm, 85mm, 1920x1080px, column, page (the default) or slide"), N_("SIZE")), \
    STN_TEXT_OPTION("dpi", 0, &(options).dpi, N_("The resolution (300 for a size in mm, 96 for one in px)"), "N"), \
    STN_STYLE_ENTRY((options).style), \
    {"editable-text", 0, 0, G_OPTION_ARG_NONE, &(options).editable_text, N_("Keep an SVG’s labels as text"), NULL}
#define STN_FIGURE_ENTRIES(options) \
    STN_EXPORT_ENTRIES(options, true), \
    STN_CONTENT_ENTRIES(options)
/* clang-format on */

/* Leaves *theme alone if `name` is NULL. */
bool stn_figure_read_style(const char *name, StnTheme *theme, GError **error);
/* The style, the texts and the cursor. */
bool stn_figure_read_look(const StnFigureOptions *options, StnExport *export, GError **error);
bool stn_figure_read_view(const StnFigureOptions *options, StnScene *scene, GError **error);
/* Also checks that the path can be written. */
bool stn_figure_read_export(const StnFigureOptions *options, StnExport *export, GError **error);
/* Opens the ready-made map, if one is named. The name=value words among the command's arguments still win. */
bool stn_figure_read_map(const StnFigureOptions *options, char *const *arguments, StnScene *scene, GError **error);
bool stn_figure_write(StnScene *scene, const StnExport *export, const char *path, GError **error);
