#include "app/picture/screen_style.h"

#include <adwaita.h>

#include "app/widgets/text.h"
#include "plot/geometry.h"

/* The size, in em of the interface, at which a picture's text is as large as that. */
#define USUAL_WIDTH 76.0
#define USUAL_HEIGHT 44.0
/* The size of a presented picture, in its own em. */
#define LARGE_WIDTH 56.0
#define LARGE_HEIGHT 29.0

StnStyle stn_screen_style(GtkWidget *widget, double width, double height) {
    AdwStyleManager *manager = adw_style_manager_get_default();
    const double text = stn_widget_font_size(widget);
    const double growth = stn_clamp(sqrt(fmin(width / USUAL_WIDTH, height / USUAL_HEIGHT) / text), 0.8, 2.5);
    const double for_back_row =
        gtk_widget_has_css_class(widget, "large") ? fmin(width / LARGE_WIDTH, height / LARGE_HEIGHT) : 0;
    StnStyle style = {.theme = adw_style_manager_get_dark(manager) ? STN_THEME_DARK : STN_THEME_LIGHT,
                      .high_contrast = adw_style_manager_get_high_contrast(manager),
                      .em = round(2 * fmax(text * growth, for_back_row)) / 2,
                      .density = gtk_widget_get_scale_factor(widget),
                      .on_screen = true};
    const char *family =
        pango_font_description_get_family(pango_context_get_font_description(gtk_widget_get_pango_context(widget)));
    g_strlcpy(style.font, family ? family : "", sizeof style.font);
    return style;
}

bool stn_screen_style_equal(const StnStyle *a, const StnStyle *b) {
    return a->theme == b->theme && a->high_contrast == b->high_contrast && a->em == b->em && a->density == b->density &&
           g_str_equal(a->font, b->font);
}
