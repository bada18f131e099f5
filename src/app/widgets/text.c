#include "app/widgets/text.h"

#include "plot/cairo/markup.h"
#include "plot/text/user_text.h"

enum { LEAST_CHARS = 6, ENDLESS_LINES = 1000000 };

double stn_widget_font_size(GtkWidget *widget) {
    PangoContext *context = gtk_widget_get_pango_context(widget);
    const PangoFontDescription *font = pango_context_get_font_description(context);
    const double size = pango_units_to_double(pango_font_description_get_size(font));
    return pango_font_description_get_size_is_absolute(font) ? size : size * 96 / 72;
}

char *stn_widget_markup(GtkWidget *widget, const char *mathtext) {
    return stn_mathtext_to_markup(mathtext, stn_widget_font_size(widget));
}

GtkWidget *stn_math_label_new(const char *mathtext, const char *css_class) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    stn_math_label_set(label, mathtext);
    return label;
}

void stn_math_label_set(GtkWidget *label, const char *mathtext) {
    g_autofree char *markup = stn_widget_markup(label, mathtext);
    if (!g_str_equal(markup, gtk_label_get_label(GTK_LABEL(label))))
        gtk_label_set_markup(GTK_LABEL(label), markup);
}

void stn_math_label_set_typed(GtkWidget *label, const char *text) {
    g_autofree char *mathtext = stn_user_text_to_mathtext(text);
    stn_math_label_set(label, mathtext);
    gtk_widget_set_visible(label, text[0] != '\0');
}

/* With no least width, GTK 4.8 finds a short text narrower than its ellipsis, and warns. */
void stn_widget_limit_lines(GtkWidget *label, int lines) {
    g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", LEAST_CHARS, "max-width-chars",
                 LEAST_CHARS, "lines", lines, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
}

/* With no limit at all, GTK 4.8 finds two different least widths for some texts, and a box around them fails. */
void stn_widget_wrap(GtkWidget *label) {
    stn_widget_limit_lines(label, ENDLESS_LINES);
}

static void set_accessible_text(GtkWidget *widget, GtkAccessibleProperty property, const char *mathtext) {
    g_autofree char *plain = stn_mathtext_to_plain(mathtext);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, plain, -1);
}

void stn_widget_set_name(GtkWidget *widget, const char *mathtext) {
    set_accessible_text(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, mathtext);
}

void stn_widget_set_description(GtkWidget *widget, const char *mathtext) {
    set_accessible_text(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, mathtext);
}

void stn_widget_set_tooltip(GtkWidget *widget, const char *mathtext) {
    g_autofree char *markup = stn_widget_markup(widget, mathtext);
    if (g_strcmp0(markup, gtk_widget_get_tooltip_markup(widget)) != 0)
        gtk_widget_set_tooltip_markup(widget, markup);
}

void stn_widget_set_css_class(GtkWidget *widget, const char *css_class, bool present) {
    if (present)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void stn_widget_name_menu_button(GtkWidget *button, const char *mathtext) {
    GtkWidget *const parts[] = {button, gtk_widget_get_first_child(button)};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(parts[i]), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        stn_widget_set_name(parts[i], mathtext);
    }
}

void stn_widget_name_text_buttons(GtkWidget *widget) {
    GtkWidget *child = gtk_widget_get_first_child(widget);
    if (GTK_IS_BUTTON(widget) && GTK_IS_LABEL(child)) {
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       gtk_label_get_text(GTK_LABEL(child)), -1);
        return;
    }
    for (; child; child = gtk_widget_get_next_sibling(child))
        stn_widget_name_text_buttons(child);
}

GtkWidget *stn_warnings_label_new(void) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "visible", FALSE, NULL);
    gtk_widget_add_css_class(label, "warning");
    return label;
}

void stn_warnings_label_set(GtkWidget *label, const GPtrArray *sentences) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < sentences->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (const char *)sentences->pdata[i]);
    gtk_label_set_text(GTK_LABEL(label), text->str);
    gtk_widget_set_visible(label, sentences->len > 0);
}
