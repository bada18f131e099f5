#include "app/lecture/panel.h"

#include <glib/gi18n.h>

#include "app/lecture/caption.h"
#include "app/lecture/scene_row.h"
#include "app/lecture/thumbnails.h"
#include "app/state/scene_list.h"
#include "app/widgets/text.h"

/* Only the rows near the top one in view have thumbnails, so a long lecture costs no more drawing than a short one. */
enum { THUMBNAILS_ABOVE = 8, THUMBNAIL_COUNT = 40 };

struct _StnLecturePanel {
    GtkBox parent;
    StnEditor *editor;
    StnThumbnails *thumbnails;
    GtkListBox *list;
    GtkScrolledWindow *scroller;
    GtkWidget *empty, *details, *title, *update, *menu_button, *lecture_title, *caption_hint, *notes_hint;
    GtkTextView *caption, *notes;
    GtkWidget *too_long;
    int first_thumbnail;
    bool updating;
    guint scroll_timer;
};

G_DEFINE_FINAL_TYPE(StnLecturePanel, stn_lecture_panel, GTK_TYPE_BOX)

static GtkListBoxRow *present_row(StnLecturePanel *self) {
    return gtk_list_box_get_row_at_index(self->list, stn_editor_place(self->editor));
}

static void update_rows(StnLecturePanel *self, int first, int count) {
    for (int i = first; i < MIN(first + count, stn_scene_list_count(self->editor)); i++)
        stn_scene_row_update(STN_SCENE_ROW(gtk_list_box_get_row_at_index(self->list, i)),
                             stn_thumbnails_get(self->thumbnails, i));
}

static void show_thumbnails(void *data) {
    StnLecturePanel *self = data;
    update_rows(self, self->first_thumbnail, THUMBNAIL_COUNT);
}

static void ask_for_thumbnails(StnLecturePanel *self) {
    stn_thumbnails_want(self->thumbnails, stn_editor_lecture(self->editor), self->first_thumbnail, THUMBNAIL_COUNT,
                        adw_style_manager_get_dark(adw_style_manager_get_default()));
}

static void follow_scrolling(StnLecturePanel *self, GtkAdjustment *position) {
    if (self->updating)
        return;
    const int before = self->first_thumbnail;
    GtkListBoxRow *top = gtk_list_box_get_row_at_y(self->list, (int)gtk_adjustment_get_value(position));
    self->first_thumbnail = top ? MAX(gtk_list_box_row_get_index(top) - THUMBNAILS_ABOVE, 0) : 0;
    if (self->first_thumbnail == before)
        return;
    ask_for_thumbnails(self);
    update_rows(self, before, THUMBNAIL_COUNT);
    show_thumbnails(self);
}

static void scroll_to_present(void *data) {
    StnLecturePanel *self = data;
    GtkWidget *row = (GtkWidget *)present_row(self);
    graphene_rect_t bounds;
    self->scroll_timer = 0;
    if (row && gtk_widget_compute_bounds(row, GTK_WIDGET(self->list), &bounds))
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), (double)bounds.origin.y,
                                  (double)(bounds.origin.y + bounds.size.height) + 8);
}

/* A new row has its place only after the next frame, which in a long lecture may come later still. */
static void scroll_soon(StnLecturePanel *self) {
    if (!self->scroll_timer && self->thumbnails)
        self->scroll_timer = g_timeout_add_once(60, scroll_to_present, self);
}

static char *text_of(GtkTextView *view) {
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(gtk_text_view_get_buffer(view), &start, &end);
    return gtk_text_iter_get_text(&start, &end);
}

static void show_line(GtkWidget *entry, const char *text) {
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(entry))))
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
}

static void show_lines(GtkTextView *view, GtkWidget *hint, const char *text) {
    g_autofree char *shown = text_of(view);
    if (!g_str_equal(text, shown))
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), text, -1);
    gtk_widget_set_visible(hint, text[0] == '\0');
}

static void update_details(StnLecturePanel *self) {
    const StnEntry *entry = stn_scene_list_entry(self->editor, stn_editor_place(self->editor));
    gtk_widget_set_visible(self->details, entry != NULL);
    if (!entry)
        return;
    show_line(self->title, entry->title);
    show_lines(self->caption, self->caption_hint, entry->caption);
    show_lines(self->notes, self->notes_hint, entry->notes);
    gtk_widget_set_visible(self->too_long, !stn_entry_is_slide(entry) &&
                                               entry->caption[stn_caption_shown_length(entry->caption)] != '\0');
}

static void follow_scene(StnLecturePanel *self) {
    gtk_widget_set_visible(self->update, stn_scene_list_differs(self->editor));
}

static void follow_lecture(StnLecturePanel *self) {
    const int count = stn_scene_list_count(self->editor);
    const bool had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->list)) != NULL;
    self->updating = true;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, count)) != NULL;)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    while (count > 0 && !gtk_list_box_get_row_at_index(self->list, count - 1))
        gtk_list_box_append(self->list, stn_scene_row_new(self->editor));
    ask_for_thumbnails(self);
    update_rows(self, 0, count);
    gtk_list_box_select_row(self->list, present_row(self));
    if (had_focus && present_row(self))
        gtk_widget_grab_focus(GTK_WIDGET(present_row(self)));
    gtk_widget_set_visible(self->empty, count == 0);
    gtk_widget_set_visible(GTK_WIDGET(self->scroller), count > 0);
    gtk_widget_set_visible(self->lecture_title, count > 0);
    show_line(self->lecture_title, stn_editor_lecture(self->editor)->title);
    update_details(self);
    self->updating = false;
    follow_scene(self);
    scroll_soon(self);
}

static void select_row(StnLecturePanel *self, GtkListBoxRow *row) {
    if (!self->updating && row && row != present_row(self) && !gtk_widget_in_destruction(GTK_WIDGET(self)))
        stn_scene_list_go(self->editor, gtk_list_box_row_get_index(row));
}

static void type_title(StnLecturePanel *self) {
    if (!self->updating)
        stn_scene_list_set_title(self->editor, gtk_editable_get_text(GTK_EDITABLE(self->title)));
}

static void finish_title(StnLecturePanel *self) {
    gtk_editable_select_region(GTK_EDITABLE(self->title), 0, 0);
    gtk_widget_grab_focus(GTK_WIDGET(present_row(self)));
}

static void type_lecture_title(StnLecturePanel *self) {
    if (!self->updating)
        stn_scene_list_set_lecture_title(self->editor, gtk_editable_get_text(GTK_EDITABLE(self->lecture_title)));
}

static void type_caption(StnLecturePanel *self) {
    g_autofree char *caption = text_of(self->caption);
    if (!self->updating)
        stn_scene_list_set_caption(self->editor, caption);
}

static void type_notes(StnLecturePanel *self) {
    g_autofree char *notes = text_of(self->notes);
    if (!self->updating)
        stn_scene_list_set_notes(self->editor, notes);
}

void stn_lecture_panel_rename(StnLecturePanel *self) {
    gtk_widget_grab_focus(self->title);
    gtk_editable_select_region(GTK_EDITABLE(self->title), 0, -1);
}

static void dispose(GObject *object) {
    StnLecturePanel *self = STN_LECTURE_PANEL(object);
    self->updating = true;
    g_clear_handle_id(&self->scroll_timer, g_source_remove);
    g_clear_pointer(&self->thumbnails, stn_thumbnails_free);
    G_OBJECT_CLASS(stn_lecture_panel_parent_class)->dispose(object);
}

static void stn_lecture_panel_class_init(StnLecturePanelClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/lecture/panel.ui");
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, list);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, empty);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, details);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, title);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, notes);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, notes_hint);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, caption);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, caption_hint);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, too_long);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, lecture_title);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, update);
    gtk_widget_class_bind_template_child(widget_class, StnLecturePanel, menu_button);
    gtk_widget_class_bind_template_callback(widget_class, select_row);
    gtk_widget_class_bind_template_callback(widget_class, type_title);
    gtk_widget_class_bind_template_callback(widget_class, type_lecture_title);
    gtk_widget_class_bind_template_callback(widget_class, finish_title);
}

static void stn_lecture_panel_init(StnLecturePanel *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    self->thumbnails = stn_thumbnails_new(1, show_thumbnails, self);
    stn_widget_name_menu_button(self->menu_button, _("Scene Menu"));
    stn_widget_wrap(self->too_long);
    gtk_text_buffer_set_enable_undo(gtk_text_view_get_buffer(self->caption), FALSE);
    g_signal_connect_swapped(gtk_text_view_get_buffer(self->caption), "changed", G_CALLBACK(type_caption), self);
    gtk_text_buffer_set_enable_undo(gtk_text_view_get_buffer(self->notes), FALSE);
    g_signal_connect_swapped(gtk_text_view_get_buffer(self->notes), "changed", G_CALLBACK(type_notes), self);
}

void stn_lecture_panel_attach(StnLecturePanel *self, StnEditor *editor) {
    self->editor = editor;
    g_signal_connect_object(editor, "lecture-changed", G_CALLBACK(follow_lecture), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "value-changed",
                            G_CALLBACK(follow_scrolling), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "notify::upper",
                            G_CALLBACK(scroll_soon), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_scene), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_lecture), self,
                            G_CONNECT_SWAPPED);
    follow_lecture(self);
}
