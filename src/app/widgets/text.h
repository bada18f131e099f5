/* Mathtext in widgets, and names for screen readers. */
#pragma once

#include <gtk/gtk.h>

double stn_widget_font_size(GtkWidget *widget); /* px */
/* The caller frees it. */
char *stn_widget_markup(GtkWidget *widget, const char *mathtext);

/* Aligned to the start. `css_class` may be NULL. */
GtkWidget *stn_math_label_new(const char *mathtext, const char *css_class);
void stn_math_label_set(GtkWidget *label, const char *mathtext);
/* For a text as a lecturer typed it. The label is hidden while that is empty. */
void stn_math_label_set_typed(GtkWidget *label, const char *text);
/* The label wraps to the width that it is given. The second also cuts it short after so many lines. */
void stn_widget_wrap(GtkWidget *label);
void stn_widget_limit_lines(GtkWidget *label, int lines);

void stn_widget_set_name(GtkWidget *widget, const char *mathtext);
void stn_widget_set_description(GtkWidget *widget, const char *mathtext);
void stn_widget_set_tooltip(GtkWidget *widget, const char *mathtext);
void stn_widget_set_css_class(GtkWidget *widget, const char *css_class, bool present);
/* Also names the toggle inside it, which takes the focus. For a drop-down too. */
void stn_widget_name_menu_button(GtkWidget *button, const char *mathtext);
/* Old versions of GTK read a button's label twice, as "_Save Save". This mends all those within a widget. */
void stn_widget_name_text_buttons(GtkWidget *widget);

/* A label for plain sentences, one a line, that is hidden while there are none. */
GtkWidget *stn_warnings_label_new(void);
void stn_warnings_label_set(GtkWidget *label, const GPtrArray *sentences);
