/* What the module asks of the browser. shell/worker.js supplies each under the name in quotes. */
#pragma once

#include <stdbool.h>

#define STN_IMPORT(name) __attribute__((import_module("browser"), import_name(name)))
#define STN_EXPORT(name) __attribute__((export_name(name)))

STN_IMPORT("now") double stn_browser_now(void); /* ms */
/* NULL if the catalogue has none. It stays valid. */
STN_IMPORT("translate") const char *stn_browser_translate(const char *key, unsigned long count);

/* The frame is what goes to the screen, or into a saved figure. */
typedef enum { STN_STILL_LAYER, STN_FRAME_LAYER } StnLayer;

/* All drawing goes to this layer from now on. The size is in pixels. */
STN_IMPORT("useLayer") void stn_browser_use_layer(StnLayer layer, int width, int height, double density);
STN_IMPORT("copyStill") void stn_browser_copy_still(void);

/* These are the calls of a 2D canvas. */
STN_IMPORT("beginPath") void stn_browser_begin_path(void);
STN_IMPORT("moveTo") void stn_browser_move_to(double x, double y);
STN_IMPORT("lineTo") void stn_browser_line_to(double x, double y);
STN_IMPORT("arc") void stn_browser_arc(double x, double y, double radius, double from, double to);
STN_IMPORT("rect") void stn_browser_rect(double x, double y, double width, double height);
STN_IMPORT("closePath") void stn_browser_close_path(void);
STN_IMPORT("setColour") void stn_browser_set_colour(double red, double green, double blue, double alpha);
STN_IMPORT("setGradient")
void stn_browser_set_gradient(double x0, double y0, double radius0, double x1, double y1, double radius1);
STN_IMPORT("addStop") void stn_browser_add_stop(double offset, double red, double green, double blue, double alpha);
STN_IMPORT("setStroke") void stn_browser_set_stroke(double width, bool flat_ends, const double *dashes, int count);
STN_IMPORT("fill") void stn_browser_fill(void);
STN_IMPORT("fillAll") void stn_browser_fill_all(void);
STN_IMPORT("stroke") void stn_browser_stroke(void);
STN_IMPORT("save") void stn_browser_save(void);
STN_IMPORT("clip") void stn_browser_clip(void);
STN_IMPORT("restore") void stn_browser_restore(void);
STN_IMPORT("turnAbout") void stn_browser_turn_about(double x, double y, double angle);
STN_IMPORT("beginGroup") void stn_browser_begin_group(void);
STN_IMPORT("endGroup") void stn_browser_end_group(double opacity);

/* `face` has the flags of canvas/spans.h. Writes the advance, and the ink's left, top, right and bottom. */
STN_IMPORT("measureText") void stn_browser_measure_text(const char *text, int face, double size, double metrics[5]);
STN_IMPORT("fillText") void stn_browser_fill_text(const char *text, int face, double size, double x, double y);
