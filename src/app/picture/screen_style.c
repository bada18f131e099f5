#include "app/picture/screen_style.h"

#include <adwaita.h>

#include "app/widgets/pixels.h"
#include "app/widgets/text.h"
#include "figures/picture/screen.h"

StnStyle stn_screen_style(GtkWidget *widget, double width, double height) {
    AdwStyleManager *manager = adw_style_manager_get_default();
    const bool presented = gtk_widget_has_css_class(widget, "large");
    StnStyle style = {.theme = adw_style_manager_get_dark(manager) ? STN_THEME_DARK : STN_THEME_LIGHT,
                      .high_contrast = adw_style_manager_get_high_contrast(manager),
                      .em = stn_screen_em(stn_widget_font_size(widget), width, height, presented),
                      .density = stn_widget_density(widget),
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
