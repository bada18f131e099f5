#include "app/sidebar/slider.h"

#include <glib/gi18n.h>

#include "app/widgets/ruler.h"
#include "app/widgets/text.h"
#include "controls/field_text.h"
#include "controls/slider_range.h"
#include "plot/text/mathtext.h"

enum { STEPS_A_PAGE = 10 };

/* The scale's range is the parameter's, but its value is the knob's place in it, which differs on a logarithmic
 * slider. Screen readers are told, and set, the parameter's own value. */
struct _StnParamSlider {
    GtkBox parent;
    StnEditor *editor;
    int param;
    StnSliderRange range;
    StnMark marks[STN_MAX_MARKS];
    int mark_count;
    StnScale *scale;
    StnRuler *ruler;
    double place; /* as last given to the scale */
};

G_DEFINE_FINAL_TYPE(StnParamSlider, stn_param_slider, GTK_TYPE_BOX)

static const StnModel *model_of(StnParamSlider *self) {
    return &stn_editor_scene(self->editor)->model;
}

static void update_marks(StnParamSlider *self) {
    const StnModel *model = model_of(self);
    self->mark_count = model->lab->marks ? model->lab->marks(model->values, self->param, self->marks) : 0;
    StnMark places[STN_MAX_MARKS];
    for (int i = 0; i < self->mark_count; i++)
        places[i] = (StnMark){stn_axis_share(&self->range.axis, self->marks[i].value), self->marks[i].label};
    stn_ruler_set_marks(self->ruler, places, (size_t)self->mark_count);
}

static void tell_value(StnParamSlider *self, double value) {
    if (!isfinite(value))
        return;
    const StnFieldText shown = stn_field_text(self->range.param, value);
    g_autofree char *text = stn_mathtext_to_plain(stn_label("%s %s", shown.number.text, shown.unit.text).text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, value,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, g_strstrip(text), -1);
}

void stn_param_slider_update(StnParamSlider *self) {
    const double value = stn_model_get(model_of(self), self->param);
    if (!stn_scale_is_held(self->scale))
        stn_slider_range_fit(&self->range, value);
    const StnRange range = self->range.axis.range;
    const double place =
        stn_clamp(stn_mix(range.min, range.max, stn_slider_range_share(&self->range, value)), range.min, range.max);
    const double step = stn_range_span(range) / 100;
    self->place = place;
    gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(self->scale)), place, range.min, range.max, step,
                             STEPS_A_PAGE * step, 0);
    tell_value(self, value);
    update_marks(self);
    gtk_widget_set_sensitive(GTK_WIDGET(self->scale), !stn_model_idleness(model_of(self), self->param).reason);
}

static void edit(StnParamSlider *self, double value) {
    stn_editor_edit(self->editor, self->param, value);
    stn_param_slider_update(self);
}

void stn_param_slider_step(StnParamSlider *self, int steps) {
    edit(self, stn_slider_range_step(&self->range, stn_model_get(model_of(self), self->param), steps));
}

static double value_under_knob(StnParamSlider *self, double share) {
    const double length = stn_scale_place(self->scale, 1) - stn_scale_place(self->scale, 0);
    return stn_slider_range_snap(&self->range, share, length, self->marks, self->mark_count);
}

static gboolean follow_pointer(StnParamSlider *self, GtkScrollType scroll, double place) {
    const StnRange range = self->range.axis.range;
    const int steps = stn_scale_steps(scroll, STEPS_A_PAGE);
    if (steps != 0)
        stn_param_slider_step(self, steps);
    else
        edit(self, value_under_knob(self, (place - range.min) / stn_range_span(range)));
    return GDK_EVENT_STOP;
}

static void follow_screen_reader(StnParamSlider *self) {
    const double value = gtk_range_get_value(GTK_RANGE(self->scale));
    if (value != self->place)
        edit(self, self->range.param->kind == STN_WHOLE ? round(value) : value);
    else
        tell_value(self, stn_model_get(model_of(self), self->param));
}

static gboolean grab_focus(GtkWidget *widget) {
    return gtk_widget_grab_focus(GTK_WIDGET(STN_PARAM_SLIDER(widget)->scale));
}

static void stn_param_slider_class_init(StnParamSliderClass *class) {
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
}

static void stn_param_slider_init(StnParamSlider *self) {
    self->scale = STN_SCALE(stn_scale_new());
    self->ruler = STN_RULER(stn_ruler_new(self->scale));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->scale));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->ruler));
    g_signal_connect_swapped(self->scale, "change-value", G_CALLBACK(follow_pointer), self);
    /* After the scale, which tells screen readers the knob's place. */
    g_signal_connect_object(gtk_range_get_adjustment(GTK_RANGE(self->scale)), "value-changed",
                            G_CALLBACK(follow_screen_reader), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *stn_param_slider_new(StnEditor *editor, int param, const char *name) {
    StnParamSlider *self = g_object_new(STN_TYPE_PARAM_SLIDER, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->editor = editor;
    self->param = param;
    self->range = stn_slider_range(&model_of(self)->lab->params[param]);
    stn_widget_set_name(GTK_WIDGET(self->scale), name);
    stn_widget_set_description(GTK_WIDGET(self->scale), _(self->range.param->help));
    g_signal_connect_object(self->scale, "grabbed", G_CALLBACK(stn_editor_begin_drag), editor, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->scale, "released", G_CALLBACK(stn_editor_end_drag), editor, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
