#include "app/export/film_rows.h"

#include "app/widgets/text.h"
#include "controls/field_text.h"
#include "controls/shown_names.h"
#include "controls/slider_range.h"
#include "io/sweeps.h"
#include "plot/text/mathtext.h"

enum { FROM, TO, SPEED, SECONDS, FIELD_COUNT };

static const StnSize sizes[] = {{3840, 2160, true}, {1920, 1080, true}, {1280, 720, true}, {960, 540, true},
                                {640, 360, true},   {1024, 768, true},  {1080, 1080, true}};
static const int rates[] = {10, 15, 24, 25, 30, 50, 60};

/* A number that is read as it is typed. */
typedef struct {
    GtkWidget *row, *entry, *unit;
    StnParam param;
    StnFieldText shown; /* a bare number is in its unit */
    bool optional;      /* it may be empty, which is NaN */
} Field;

typedef struct {
    StnExportRequest *request;
    StnRowsChanged changed;
    void *owner;
    GtkDropDown *mover, *size, *rate;
    int params[STN_MAX_PARAMS]; /* of the mover's rows after the first, which is time */
    Field fields[FIELD_COUNT];
    bool updating;
} Rows;

static double read_field(Rows *self, int index) {
    const Field *field = &self->fields[index];
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(field->entry))));
    g_autoptr(GError) error = NULL;
    double value = NAN;
    if (gtk_widget_get_visible(field->row) && !(field->optional && text[0] == '\0'))
        stn_field_text_parse(&field->param, &field->shown, text, &value, &error);
    stn_widget_set_css_class(field->entry, "error", error != NULL);
    if (error)
        self->request->film_fault = stn_label("%s", error->message);
    return value;
}

/* The film would refuse them too, but by the parameter's name on the command line. */
static void check_slider_ends(StnExportRequest *request) {
    const StnFilmSlider *slider = &request->film.slider;
    const StnGridAxis axes[2] = {{slider->param, slider->from, slider->to, 2, slider->logarithmic}};
    g_autoptr(GError) error = NULL;
    StnShownLab room;
    if (!stn_sweep_check_axes(stn_lab_as_shown(request->scene.model.lab, &room), axes, &error))
        request->film_fault = stn_label("%s", error->message);
}

static void read_controls(Rows *self) {
    if (self->updating)
        return;
    StnFilmOptions *film = &self->request->film;
    self->request->film_fault = (StnLabel){0};
    film->size = sizes[gtk_drop_down_get_selected(self->size)];
    film->fps = rates[gtk_drop_down_get_selected(self->rate)];
    film->from = film->slider.from = read_field(self, FROM);
    film->to = film->slider.to = read_field(self, TO);
    film->speed = read_field(self, SPEED);
    film->seconds = read_field(self, SECONDS);
    film->slider.logarithmic =
        self->fields[FROM].param.slider.logarithmic && fmin(film->slider.from, film->slider.to) > 0;
    if (film->moves_slider && self->request->film_fault.text[0] == '\0')
        check_slider_ends(self->request);
    self->changed(self->owner);
}

/* With a placeholder it starts empty, and may stay so. */
static void show_field(Field *field, const StnParam *param, double value, const char *placeholder) {
    field->param = *param;
    field->shown = stn_field_text(param, value);
    field->optional = placeholder != NULL;
    gtk_entry_set_placeholder_text(GTK_ENTRY(field->entry), placeholder);
    gtk_editable_set_text(GTK_EDITABLE(field->entry), placeholder ? "" : field->shown.number.text);
    stn_math_label_set(field->unit, field->shown.unit.text);
}

/* A slider goes through the range that it has in the window. */
static void show_mover(Rows *self) {
    StnFilmOptions *film = &self->request->film;
    const StnModel *model = &self->request->scene.model;
    const guint row = gtk_drop_down_get_selected(self->mover);
    film->moves_slider = row > 0;
    self->updating = true;
    if (film->moves_slider) {
        film->slider.param = self->params[row - 1];
        const StnParam *param = &model->lab->params[film->slider.param];
        StnSliderRange range = stn_slider_range(param);
        stn_slider_range_fit(&range, stn_model_get(model, film->slider.param));
        show_field(&self->fields[FROM], param, range.axis.range.min, NULL);
        show_field(&self->fields[TO], param, range.axis.range.max, NULL);
    } else {
        show_field(&self->fields[FROM], &(StnParam){.label = N_("From"), .unit = "s"}, 1, C_("time", "Start"));
        show_field(&self->fields[TO], &(StnParam){.label = N_("To"), .unit = "s"}, 1, C_("time", "End"));
    }
    gtk_widget_set_visible(self->fields[SPEED].row, !film->moves_slider);
    gtk_widget_set_visible(self->fields[SECONDS].row, film->moves_slider);
    self->updating = false;
}

static void choose_mover(Rows *self) {
    show_mover(self);
    read_controls(self);
}

static GtkStringList *list_movers(Rows *self) {
    const StnModel *model = &self->request->scene.model;
    GtkStringList *names = gtk_string_list_new((const char *const[]){_("Time"), NULL});
    for (int i = 0, count = 0; i < model->lab->param_count; i++) {
        const StnParam *param = &model->lab->params[i];
        if (param->kind == STN_CHOICE || !stn_model_uses(model, i) || isnan(stn_model_get(model, i)))
            continue;
        self->params[count++] = i;
        gtk_string_list_take(names, stn_mathtext_to_plain(stn_param_spoken_name(param).text));
    }
    return names;
}

static void add_field(Rows *self, GtkListBox *list, int index, const char *title) {
    Field *field = &self->fields[index];
    field->entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", 8, "xalign", 1.0,
                                "activates-default", TRUE, NULL);
    field->unit = stn_math_label_new("", "dim-label");
    gtk_label_set_width_chars(GTK_LABEL(field->unit), 2);
    stn_widget_set_name(field->entry, title);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box), field->entry);
    gtk_box_append(GTK_BOX(box), field->unit);
    field->row = GTK_WIDGET(stn_export_list_add(list, title, box));
    g_signal_connect_swapped(field->entry, "changed", G_CALLBACK(read_controls), self);
}

static void add_frame_rows(Rows *self, GtkListBox *list) {
    const StnFilmOptions *film = &self->request->film;
    GtkStringList *size_texts = gtk_string_list_new(NULL), *rate_texts = gtk_string_list_new(NULL);
    guint size = 0, rate = 0;
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        gtk_string_list_take(size_texts, g_strdup_printf("%d × %d px", (int)sizes[i].width, (int)sizes[i].height));
        size = sizes[i].width == film->size.width ? i : size;
    }
    for (guint i = 0; i < G_N_ELEMENTS(rates); i++) {
        gtk_string_list_take(rate_texts, g_strdup_printf("%d", rates[i]));
        rate = rates[i] == film->fps ? i : rate;
    }
    self->size = stn_export_list_add_choice(list, _("Size"), size_texts, size, false);
    self->rate = stn_export_list_add_choice(list, _("Frames a second"), rate_texts, rate, false);
    g_signal_connect_swapped(self->size, "notify::selected", G_CALLBACK(read_controls), self);
    g_signal_connect_swapped(self->rate, "notify::selected", G_CALLBACK(read_controls), self);
}

GtkWidget *stn_film_rows_new(StnExportRequest *request, StnRowsChanged changed, void *owner) {
    GtkListBox *list = stn_export_list_new();
    Rows *self = g_new(Rows, 1);
    *self = (Rows){.request = request, .changed = changed, .owner = owner, .updating = true};
    g_object_set_data_full(G_OBJECT(list), "rows", self, g_free);
    self->mover = stn_export_list_add_choice(list, _("What moves"), list_movers(self), 0, true);
    g_signal_connect_swapped(self->mover, "notify::selected", G_CALLBACK(choose_mover), self);
    add_field(self, list, FROM, _("From"));
    add_field(self, list, TO, _("To"));
    add_field(self, list, SPEED, _("Speed"));
    add_field(self, list, SECONDS, _("Length"));
    add_frame_rows(self, list);
    show_field(&self->fields[SPEED], &(StnParam){.label = N_("Speed"), .unit = "×"}, 1, C_("speed", "Auto"));
    show_field(&self->fields[SECONDS], &(StnParam){.label = N_("Length"), .unit = "s"}, request->film.seconds, NULL);
    show_mover(self);
    return GTK_WIDGET(list);
}
