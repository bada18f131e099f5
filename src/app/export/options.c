#include "app/export/options.h"

#include "app/export/film_rows.h"
#include "app/export/handout_rows.h"
#include "app/widgets/switch_row.h"
#include "app/widgets/text.h"
#include "controls/field_text.h"
#include "io/numbers.h"

enum { REVEAL, CAPTION, HEADLINE, VALUES, CURSOR, EDITABLE, EXTRA_COUNT };

/* A row of the list of formats. */
typedef struct {
    StnExportKind kind;
    const StnFormat *figure;
    const StnVideoFormat *film;
} Choice;

struct _StnExportOptions {
    AdwBin parent;
    StnExportRequest *request;
    GtkDropDown *format, *style, *size, *unit;
    GtkSpinButton *width, *height, *dpi;
    GArray *choices;
    GtkWidget *plots, *extras;
    AdwBin *film, *handout;
    GtkCheckButton *plot_checks[STN_MAX_PLOTS];
    GtkSwitch *switches[EXTRA_COUNT];
    bool updating;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(StnExportOptions, stn_export_options, ADW_TYPE_BIN)

/* The row after the named sizes is "Custom". */
static guint row_of_size(StnSize size) {
    for (guint i = 0; i < STN_NAMED_SIZE_COUNT; i++) {
        const StnSize named = stn_named_sizes[i].size;
        if (named.width == size.width && named.height == size.height && named.in_pixels == size.in_pixels)
            return i;
    }
    return STN_NAMED_SIZE_COUNT;
}

static void show_number(GtkSpinButton *button, double value, double least, double most, double step) {
    gtk_adjustment_configure(gtk_spin_button_get_adjustment(button), value, least, most, step, 10 * step, 0);
}

static void show_row_of(void *control, bool shown) {
    gtk_widget_set_visible(gtk_widget_get_ancestor(control, GTK_TYPE_LIST_BOX_ROW), shown);
}

static bool is_chosen(const Choice *choice, const StnExportRequest *request) {
    return choice->kind == request->kind && (!choice->figure || choice->figure == request->export.format) &&
           (!choice->film || choice->film == request->film.format);
}

static bool is_only_text(const StnExportRequest *request) {
    return stn_export_request_is_slide(request) && !request->lecture;
}

static void show_rows_that_apply(StnExportOptions *self) {
    const StnExportRequest *request = self->request;
    const StnFormat *format = request->export.format;
    const bool picture = request->kind == STN_EXPORT_FIGURE && stn_format_is_picture(format);
    const bool film = request->kind == STN_EXPORT_FILM, handout = request->kind == STN_EXPORT_HANDOUT;
    const bool only_text = is_only_text(request);
    void *const for_pictures[] = {self->size, self->width, self->height};
    for (size_t i = 0; i < G_N_ELEMENTS(for_pictures); i++)
        show_row_of(for_pictures[i], picture);
    show_row_of(self->style, picture || film || handout);
    show_row_of(self->dpi, picture && (request->export.size.in_pixels || !format->vector));
    show_row_of(self->switches[EDITABLE], picture && format->editable_text);
    show_row_of(self->switches[CURSOR], !request->analysis && !only_text && (!film || request->film.moves_slider));
    gtk_widget_set_visible(self->extras, picture || film);
    gtk_widget_set_visible(GTK_WIDGET(self->film), film);
    gtk_widget_set_visible(GTK_WIDGET(self->handout), handout);
}

static void show_request(StnExportOptions *self) {
    const StnExport *export = &self->request->export;
    const StnSet plots = self->request->scene.view.plots;
    const bool in_pixels = export->size.in_pixels;
    const double most = in_pixels ? STN_MOST_PIXELS : STN_MOST_MM, step = in_pixels ? 20 : 5;
    self->updating = true;
    for (guint i = 0; i < self->choices->len; i++)
        if (is_chosen(&g_array_index(self->choices, Choice, i), self->request))
            gtk_drop_down_set_selected(self->format, i);
    gtk_drop_down_set_selected(self->style, export->theme);
    gtk_drop_down_set_selected(self->size, row_of_size(export->size));
    gtk_drop_down_set_selected(self->unit, in_pixels);
    show_number(self->width, export->size.width, in_pixels ? STN_LEAST_PIXELS : STN_LEAST_MM, most, step);
    show_number(self->height, export->size.height, 0, most, step);
    show_number(self->dpi, export->dpi, STN_LEAST_DPI, STN_MOST_DPI, 50);
    show_rows_that_apply(self);
    for (int i = 0; i < STN_MAX_PLOTS; i++)
        if (self->plot_checks[i])
            gtk_check_button_set_active(self->plot_checks[i], stn_set_has(plots, i));
    self->updating = false;
    g_signal_emit(self, changed_signal, 0);
}

static void read_controls(StnExportOptions *self) {
    if (self->updating)
        return;
    StnExport *export = &self->request->export;
    const double height = gtk_spin_button_get_value(self->height), width = gtk_spin_button_get_value(self->width);
    const bool first_step_from_automatic =
        export->size.height == 0 &&
        height == gtk_adjustment_get_step_increment(gtk_spin_button_get_adjustment(self->height));
    const Choice choice = g_array_index(self->choices, Choice, gtk_drop_down_get_selected(self->format));
    self->request->kind = choice.kind;
    self->request->film.format = choice.film ? choice.film : self->request->film.format;
    export->format = choice.figure ? choice.figure : export->format;
    export->theme = gtk_drop_down_get_selected(self->style);
    export->size.width = width;
    export->size.height = first_step_from_automatic ? round(0.7 * width) : height;
    export->dpi = gtk_spin_button_get_value(self->dpi);
    self->request->reveal = gtk_switch_get_active(self->switches[REVEAL]);
    export->without_caption = !gtk_switch_get_active(self->switches[CAPTION]);
    export->headline = gtk_switch_get_active(self->switches[HEADLINE]);
    export->values = gtk_switch_get_active(self->switches[VALUES]);
    export->cursor = gtk_switch_get_active(self->switches[CURSOR]);
    export->editable_text = gtk_switch_get_active(self->switches[EDITABLE]);

    StnSet plots = 0;
    for (int i = 0; i < STN_MAX_PLOTS; i++)
        plots |= self->plot_checks[i] && gtk_check_button_get_active(self->plot_checks[i]) ? STN_BIT(i) : 0;
    StnView *view = &self->request->scene.view;
    if (plots != 0 && plots != view->plots) { /* one must stay */
        view->plots = plots;
        view->plots_give_way = false;
    }
    show_request(self);
}

static void choose_size(StnExportOptions *self) {
    const guint row = gtk_drop_down_get_selected(self->size);
    if (self->updating || row >= STN_NAMED_SIZE_COUNT)
        return;
    StnExport *export = &self->request->export;
    if (export->size.in_pixels != stn_named_sizes[row].size.in_pixels)
        export->dpi = stn_size_usual_dpi(stn_named_sizes[row].size);
    export->size = stn_named_sizes[row].size;
    show_request(self);
}

/* The figure stays as large as it was. */
static void choose_unit(StnExportOptions *self) {
    if (self->updating)
        return;
    StnExport *export = &self->request->export;
    const bool in_pixels = gtk_drop_down_get_selected(self->unit) == 1;
    const double factor = in_pixels ? export->dpi / STN_MM_PER_INCH : STN_MM_PER_INCH / export->dpi;
    export->size = (StnSize){round(export->size.width * factor), round(export->size.height * factor), in_pixels};
    show_request(self);
    read_controls(self); /* which keep it within their limits */
}

static gboolean write_number(GtkSpinButton *button) {
    const double value = gtk_spin_button_get_value(button);
    gtk_editable_set_text(GTK_EDITABLE(button), value == 0 ? C_("height", "Auto") : stn_number_text(value).text);
    return TRUE;
}

/* Anything but a number leaves the value, but for a height, which is then automatic. */
static int read_number(GtkSpinButton *button, double *value) {
    g_autofree char *text = stn_field_text_settle(gtk_editable_get_text(GTK_EDITABLE(button)));
    if (!stn_number_parse(text, value))
        *value = gtk_adjustment_get_lower(gtk_spin_button_get_adjustment(button)) == 0
                     ? 0
                     : gtk_spin_button_get_value(button);
    return TRUE;
}

static void finalize(GObject *object) {
    g_array_unref(STN_EXPORT_OPTIONS(object)->choices);
    G_OBJECT_CLASS(stn_export_options_parent_class)->finalize(object);
}

static void stn_export_options_class_init(StnExportOptionsClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/export/options.ui");
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, format);
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, style);
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, size);
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, unit);
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, width);
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, height);
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, dpi);
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, plots);
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, extras);
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, film);
    gtk_widget_class_bind_template_child(widget_class, StnExportOptions, handout);
    changed_signal =
        g_signal_new("changed", STN_TYPE_EXPORT_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static GtkStringList *prepare_list(StnExportOptions *self, GtkDropDown *list, const char *name,
                                   void (*handler)(StnExportOptions *self)) {
    g_autoptr(GtkStringList) rows = gtk_string_list_new(NULL);
    gtk_drop_down_set_model(list, G_LIST_MODEL(rows));
    stn_widget_name_menu_button(GTK_WIDGET(list), name);
    g_signal_connect_swapped(list, "notify::selected", G_CALLBACK(handler), self);
    return rows;
}

static void stn_export_options_init(StnExportOptions *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    self->updating = true;
    self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    prepare_list(self, self->format, _("Format"), read_controls);
    GtkStringList *styles = prepare_list(self, self->style, _("Style"), read_controls);
    for (const StnWord *style = stn_export_styles; style->name; style++)
        gtk_string_list_append(styles, _(style->label));
    GtkStringList *sizes = prepare_list(self, self->size, _("Size"), choose_size);
    for (int i = 0; i < STN_NAMED_SIZE_COUNT; i++)
        gtk_string_list_append(sizes, _(stn_named_sizes[i].title));
    gtk_string_list_append(sizes, C_("size", "Custom"));
    gtk_string_list_splice(prepare_list(self, self->unit, _("Unit"), choose_unit), 0, 0,
                           (const char *const[]){"mm", "px", NULL});

    GtkSpinButton *const numbers[] = {self->width, self->height, self->dpi};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        g_signal_connect(numbers[i], "input", G_CALLBACK(read_number), NULL);
        g_signal_connect(numbers[i], "output", G_CALLBACK(write_number), NULL);
        g_signal_connect_swapped(numbers[i], "value-changed", G_CALLBACK(read_controls), self);
    }
}

static void add_plot(StnExportOptions *self, int row, const StnPlot *plot) {
    GtkWidget *label = stn_math_label_new(_(plot->title), NULL);
    g_object_set(label, "wrap", TRUE, "max-width-chars", 1, "hexpand", TRUE, NULL);
    self->plot_checks[row] = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label, NULL);
    stn_widget_set_name(GTK_WIDGET(self->plot_checks[row]), _(plot->title));
    g_signal_connect_swapped(self->plot_checks[row], "toggled", G_CALLBACK(read_controls), self);
    gtk_flow_box_append(GTK_FLOW_BOX(self->plots), g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                                                                self->plot_checks[row], NULL));
}

static void add_extra(StnExportOptions *self, int extra, const char *title, bool active) {
    GtkWidget *row = stn_switch_row_new(title, active);
    self->switches[extra] = stn_switch_row_switch(row);
    g_signal_connect_swapped(self->switches[extra], "notify::active", G_CALLBACK(read_controls), self);
    gtk_list_box_append(GTK_LIST_BOX(self->extras), row);
}

static bool asks_for_prediction(const StnExportRequest *request) {
    bool asks = request->scene.view.predicting;
    for (guint i = 0; request->lecture && i < request->lecture->entries->len; i++)
        asks = asks || ((const StnEntry *)request->lecture->entries->pdata[i])->scene.view.predicting;
    return asks;
}

static void add_plots(StnExportOptions *self, StnScene *scene) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    const bool mapped = stn_view_has_map(&scene->view);
    scene->view.plots = stn_view_visible_plots(&scene->view);
    scene->view.enlarged = STN_NO_PLOT;
    for (int i = 0; i < figure->plot_count; i++)
        add_plot(self, i, &figure->plots[i]);
    if (mapped)
        add_plot(self, STN_MAP_PLOT, stn_figure_plot(figure, STN_MAP_PLOT));
}

static bool captions_plots(const StnEntry *entry) {
    return entry && !stn_entry_is_slide(entry) && entry->caption[0] != '\0';
}

static bool has_caption(const StnExportRequest *request) {
    bool has = captions_plots(request->export.entry);
    for (guint i = 0; request->lecture && i < request->lecture->entries->len; i++)
        has = has || captions_plots(request->lecture->entries->pdata[i]);
    return has;
}

/* Takes the title. */
static void offer(StnExportOptions *self, Choice choice, char *title) {
    g_array_append_val(self->choices, choice);
    gtk_string_list_take(GTK_STRING_LIST(gtk_drop_down_get_model(self->format)), title);
}

static void offer_formats(StnExportOptions *self) {
    StnExportRequest *request = self->request;
    if (request->analysis && request->export.format->interactive) /* a fit has no scene */
        request->export.format = stn_export_default().format;
    if (request->lecture)
        offer(self, (Choice){.kind = STN_EXPORT_HANDOUT}, g_strdup(_("Handout or Slides")));
    for (int i = 0; i < stn_format_count(); i++) {
        const StnFormat *format = stn_format_at(i);
        g_autofree char *title = stn_format_title(format);
        const bool many = request->lecture && !format->interactive;
        if (!request->analysis || !format->interactive)
            offer(self, (Choice){STN_EXPORT_FIGURE, .figure = format},
                  /* Translators: %s is a format such as PNG. */
                  many ? g_strdup_printf(_("%s for Each Scene"), title) : g_strdup(title));
    }
    for (int i = 0; i < STN_VIDEO_FORMAT_COUNT && stn_export_request_can_be_filmed(request); i++)
        offer(self, (Choice){STN_EXPORT_FILM, .film = &stn_video_formats[i]},
              /* Translators: %s is a format such as MP4. */
              g_strdup_printf(_("%s Film"), stn_video_formats[i].label));
}

static void show_change(void *self) {
    show_request(self);
}

void stn_export_options_attach(StnExportOptions *self, StnExportRequest *request) {
    const bool only_text = is_only_text(request);
    self->request = request;
    offer_formats(self);
    if (stn_export_request_can_be_filmed(request))
        adw_bin_set_child(self->film, stn_film_rows_new(request, show_change, self));
    if (request->lecture)
        adw_bin_set_child(self->handout, stn_handout_rows_new(&request->handout, show_change, self));
    if (!request->analysis)
        add_plots(self, &request->scene);
    /* Each scene of a lecture has its own plots. */
    gtk_widget_set_visible(self->plots, !request->lecture && !request->analysis && !only_text);
    add_extra(self, REVEAL, _("Reveal what is to be predicted"), false);
    show_row_of(self->switches[REVEAL], asks_for_prediction(request) && !only_text);
    add_extra(self, CAPTION, _("Title and caption of the scene"), true);
    show_row_of(self->switches[CAPTION], has_caption(request));
    add_extra(self, HEADLINE, _("Headline"), request->export.headline);
    add_extra(self, VALUES, _("Values of the parameters"), request->export.values);
    add_extra(self, CURSOR, _("Time cursor"), request->export.cursor);
    show_row_of(self->switches[HEADLINE], !only_text);
    show_row_of(self->switches[VALUES], !only_text);
    add_extra(self, EDITABLE, _("Editable text"), request->export.editable_text);
    show_request(self);
}

static bool commit(GtkSpinButton *button) {
    g_autofree char *text = g_strstrip(stn_field_text_settle(gtk_editable_get_text(GTK_EDITABLE(button))));
    double typed = 0;
    const bool read =
        text[0] == '\0' || g_ascii_strcasecmp(text, C_("height", "Auto")) == 0 || stn_number_parse(text, &typed);
    gtk_spin_button_update(button);
    return read && typed == gtk_spin_button_get_value(button);
}

bool stn_export_options_commit(StnExportOptions *self) {
    if (self->request->kind == STN_EXPORT_FILM)
        return self->request->film_fault.text[0] == '\0';
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    GtkWidget *button = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
    if (!button || commit(GTK_SPIN_BUTTON(button)))
        return true;
    gtk_widget_error_bell(button);
    gtk_editable_select_region(GTK_EDITABLE(button), 0, -1);
    return false;
}
