/* What the lecture says on screen: the title and caption of a scene, or a slide of text in the picture's place. */
#include "app/window/private.h"

#include "app/lecture/caption.h"
#include "app/state/scene_list.h"
#include "app/widgets/text.h"
#include "app/widgets/typing.h"

static char *part_to_show(const char *caption) {
    const size_t length = stn_caption_shown_length(caption);
    return g_strdup_printf("%.*s%s", (int)length, caption, caption[length] != '\0' ? "…" : "");
}

void stn_window_show_texts(StnWindow *self) {
    const StnEntry *entry = stn_scene_list_shown_entry(self->editor);
    const bool slide = stn_editor_slide(self->editor) != NULL;
    g_autofree char *title = slide   ? g_strdup("")
                             : entry ? stn_scene_list_title(self->editor, stn_editor_place(self->editor))
                                     : g_strdup(_(self->lab->title));
    stn_math_label_set(self->scene_title, title);
    g_autofree char *caption = part_to_show(entry && !slide ? entry->caption : "");
    stn_math_label_set_typed(self->caption, caption);
    gtk_widget_set_visible(GTK_WIDGET(self->slide_view), slide);
    if (slide)
        stn_widget_drop_focus(GTK_WIDGET(self->sidebar));
    gtk_widget_set_sensitive(GTK_WIDGET(self->sidebar), !slide);
    GtkWidget *const of_a_lab[] = {self->headline_box, GTK_WIDGET(self->picture_view), GTK_WIDGET(self->sketch),
                                   self->presenting_actions};
    for (size_t i = 0; i < G_N_ELEMENTS(of_a_lab); i++)
        gtk_widget_set_visible(of_a_lab[i], !slide);
    const bool controlled_elsewhere = self->presenting && self->presenter;
    gtk_widget_set_visible(self->controls, !slide && !controlled_elsewhere);
    gtk_widget_set_visible(GTK_WIDGET(self->slider_bar), self->presenting && !controlled_elsewhere);
    gtk_widget_set_visible(self->presenting_buttons, !self->own_monitor);
}

static void follow_editor(StnWindow *self, StnChange change) {
    if (change == STN_CHANGE_OPENED || change == STN_CHANGE_RESTORED ||
        gtk_widget_get_visible(GTK_WIDGET(self->slide_view)))
        stn_window_show_texts(self);
}

void stn_window_add_captions(StnWindow *self) {
    stn_widget_wrap(self->scene_title);
    stn_widget_wrap(self->caption);
    stn_slide_view_attach(self->slide_view, self->editor);
    stn_window_connect(self, self->editor, "lecture-changed", G_CALLBACK(stn_window_show_texts));
    stn_window_connect(self, self->editor, "changed", G_CALLBACK(follow_editor));
    stn_window_show_texts(self);
}
