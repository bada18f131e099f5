/* The actions that keep a run for comparison. */
#include "app/window/private.h"

#include "app/widgets/text.h"
#include "controls/notices.h"
#include "figures/figures.h"
#include "plot/text/mathtext.h"
#include "study/pins.h"

static void pin(StnWindow *self) {
    StnScene scene = *stn_editor_scene(self->editor);
    const StnPinState state = stn_pin_state(&scene);
    stn_pin_add(&scene);
    if (state == STN_PIN_FREE)
        stn_editor_commit_view(self->editor, &scene.view);
    else
        stn_editor_notify(self->editor, stn_pin_refusal(state).text);
}

static void unpin(StnWindow *self, const char *number) {
    StnView view = stn_editor_scene(self->editor)->view;
    const gint64 index = g_ascii_strtoll(number, NULL, 10);
    if (index < 0 || index >= view.pin_count)
        return;
    stn_pin_remove(&view, (int)index);
    stn_editor_commit_view(self->editor, &view);
}

static void unpin_all(StnWindow *self) {
    StnView view = stn_editor_scene(self->editor)->view;
    while (view.pin_count > 0)
        stn_pin_remove(&view, 0);
    stn_editor_commit_view(self->editor, &view);
}

/* When the menu opens, since the labels change with every slider. */
static void list_pins(StnWindow *self) {
    const StnScene *scene = stn_editor_scene(self->editor);
    g_menu_remove_all(self->pins_menu);
    for (int i = 0; i < scene->view.pin_count; i++) {
        g_autofree char *values = stn_mathtext_to_plain(stn_pin_label(scene, &scene->view.pins[i]).text);
        /* Translators: %s tells a pinned run from the others, as “β = 0.08” does. */
        g_autofree char *label = g_strdup_printf(_("Remove “%s”"), values);
        g_menu_append(self->pins_menu, label, stn_label("win.unpin::%d", i).text);
    }
}

static const StnWindowAction actions[] = {
    {.name = "pin", .run = pin, .keys = {"<ctrl>p"}, .keeps_values = true},
    {.name = "unpin", .run_on = unpin},
    {.name = "unpin-all", .run = unpin_all, .keys = {"<ctrl><alt>p"}},
};

static void update(StnWindow *self) {
    const StnScene *scene = stn_editor_scene(self->editor);
    stn_window_enable(self, "pin", !scene->live.on && !stn_editor_slide(self->editor));
    stn_window_enable(self, "unpin-all", scene->view.pin_count > 0);
}

void stn_window_add_pins(StnWindow *self) {
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    GtkWidget *main_part = gtk_widget_get_first_child(self->pin), *arrow = gtk_widget_get_last_child(self->pin);
    stn_widget_name_text_buttons(main_part);
    stn_widget_name_menu_button(arrow, _("Pins"));
    stn_window_connect(self, adw_split_button_get_popover(ADW_SPLIT_BUTTON(self->pin)), "show", G_CALLBACK(list_pins));
    stn_window_connect(self, self->editor, "changed", G_CALLBACK(update));
    update(self);
}
