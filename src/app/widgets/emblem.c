#include "app/widgets/emblem.h"

#include "app/picture/screen_style.h"
#include "figures/figures.h"
#include "plot/cairo/target.h"

enum { WIDTH = 72, HEIGHT = 48, EM = 11 }; /* px */

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer lab) {
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    StnStyle style = stn_screen_style(GTK_WIDGET(area), width, height);
    style.em = EM;
    stn_canvas_begin(canvas, stn_cairo_target(cr), &style);
    stn_canvas_set_area(canvas, (StnBox){0, 0, width, height});
    stn_figure_of(lab)->draw_emblem(canvas);
}

GtkWidget *stn_emblem_new(const StnLab *lab) {
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", WIDTH, "content-height", HEIGHT, "valign",
                                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, (gpointer)lab, NULL);
    return area;
}
