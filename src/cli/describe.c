/* The commands that print the tables: labs and describe. */
#include <stdio.h>

#include "cli/request.h"
#include "core/labs/registry.h"
#include "figures/figures.h"
#include "io/arguments.h"
#include "io/errors.h"
#include "io/numbers.h"
#include "plot/text/mathtext.h"
#include "study/map/map.h"

enum { NAME_WIDTH = 23 };

/* `text` is translated mathtext. */
static void print_row(const char *name, const char *text) {
    g_autofree char *plain = stn_mathtext_to_plain(text);
    printf("  %-*s %s\n", NAME_WIDTH, name, plain);
}

bool stn_cli_labs(const StnCommand *self, char ***arguments, GError **error) {
    if (!stn_request_read_options(self, NULL, arguments, error))
        return false;
    if ((*arguments)[1])
        return stn_error_input(error, _("This command takes no arguments."));
    for (int i = 0; i < stn_lab_count(); i++) {
        g_autofree char *summary = stn_mathtext_to_plain(_(stn_lab_at(i)->summary));
        printf("%-12s %s\n", stn_lab_at(i)->name, summary);
    }
    return true;
}

/* The label, and the unit or the words that the value may be. */
static char *describe_value(const char *label, const char *unit, const StnWord *words) {
    GString *text = g_string_new(_(label));
    if (unit)
        g_string_append_printf(text, " [%s]", unit);
    for (int i = 0; words && words[i].name; i++) {
        g_autoptr(GString) name = g_string_new(words[i].name);
        g_string_replace(name, "_", "\\_", 0);
        g_string_append_printf(text, "%s%s", i == 0 ? ": " : ", ", name->str);
    }
    return g_string_free(text, FALSE);
}

static void print_param(const StnLab *lab, int row) {
    const StnParam *param = &lab->params[row];
    g_autofree char *text = describe_value(param->label, param->unit, param->choices);
    print_row(param->name, text);
    print_row("", _(param->help));
    printf("  %-*s ", NAME_WIDTH, "");
    if (param->kind == STN_CHOICE) {
        printf(_("default %s"), param->choices[(int)param->initial].name);
    } else {
        const StnModel model = stn_model_default(lab);
        printf(_("default %s, valid from %s to %s"), stn_number_text(stn_model_get(&model, row)).text,
               stn_number_text(param->min).text, stn_number_text(param->max).text);
        if (stn_model_is_derived(&model, row))
            printf(_("; sets %s"), lab->params[lab->link->stored].name);
    }
    putchar('\n');
}

static void print_quantities(const StnQuantity *quantities, int count) {
    for (int i = 0; i < count; i++) {
        g_autofree char *text = describe_value(quantities[i].label, quantities[i].unit, quantities[i].words);
        print_row(quantities[i].name, text);
    }
}

static void print_section(const char *title) {
    printf("\n%s\n", title);
}

static void print_drawn(const char *name, const char *title, bool on_request) {
    print_row(name, on_request ? stn_label(_("%s (on request)"), _(title)).text : _(title));
}

static void print_offer(const char *name, const char *title, const char *shows) {
    g_autofree char *text = g_strdup_printf(C_("title: explanation", "%s: %s"), _(title), _(shows));
    print_row(name, text);
}

static void print_lab(const StnLab *lab) {
    const StnLabFigure *figure = stn_figure_of(lab);
    g_autofree char *summary = stn_mathtext_to_plain(_(lab->summary));
    printf("%s: %s\n", lab->name, summary);
    print_section(_("Parameters"));
    for (int i = 0; i < lab->param_count; i++)
        print_param(lab, i);
    print_section(_("Results"));
    print_quantities(lab->results, lab->result_count);
    print_section(_("Series"));
    print_quantities(&(StnQuantity){.name = "t", .label = N_("Time"), .unit = "s"}, 1);
    print_quantities(lab->series, lab->series_count);
    print_section(_("Events"));
    for (const StnWord *event = lab->events; event->name; event++)
        print_row(event->name, _(event->label));
    print_section(_("Plots"));
    for (int i = 0; i < STN_MAX_PLOTS; i++) {
        const StnPlot *plot = stn_figure_plot(figure, i);
        if (plot)
            print_drawn(plot->name, plot->title, plot->on_request);
    }
    print_section(_("Constructions"));
    for (int i = 0; i < figure->construction_count; i++)
        print_drawn(figure->constructions[i].name, figure->constructions[i].title, figure->constructions[i].on_request);
    print_section(_("Maps"));
    for (const StnReadyMap *ready = figure->maps; ready->name; ready++)
        print_offer(ready->name, ready->title, ready->shows);
    print_section(_("Presets"));
    for (int i = 0; i < lab->preset_count; i++)
        print_offer(lab->presets[i].name, lab->presets[i].title, lab->presets[i].shows);
}

bool stn_cli_describe(const StnCommand *self, char ***arguments, GError **error) {
    if (!stn_request_read_options(self, NULL, arguments, error))
        return false;
    if (g_strv_length(*arguments) != 2)
        return stn_request_ask_for_lab(self, error);
    const StnLab *lab = stn_arguments_find_lab((*arguments)[1], error);
    if (lab)
        print_lab(lab);
    return lab != NULL;
}
