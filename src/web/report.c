/* Tells the shell what to show. */
#include "controls/field_text.h"
#include "io/numbers.h"
#include "io/tables.h"
#include "study/live.h"
#include "study/pins.h"
#include "web/json.h"
#include "web/session.h"

static StnLabel speed_text(double speed) {
    return stn_label("%s×", stn_format_number(speed, 2).text);
}

void stn_report_lecture(const StnSession *self, GString *json) {
    /* By the data-text and data-label of the elements. */
    const char *const texts[][2] = {
        {"scenes", _("Scenes")},
        {"previous", _("Previous Scene")},
        {"next", _("Next Scene")},
        {"pin", _("Pin")},
        {"pins", _("Pins")},
        {"predict", _("Predict")},
        {"reveal", _("Reveal")},
        {"clearSketch", _("Clear Sketch")},
        {"more", _("More Settings")},
        {"sliders", _("Sliders")},
        {"plots", _("Plots")},
        {"overlays", _("Overlays")},
        {"results", _("Results")},
        {"reset", _("Start Again")},
        {"savePng", _("Save Figure (PNG)")},
        {"saveCsv", _("Save Data (CSV)")},
        {"play", _("Play")},
        {"pause", _("Pause")},
        {"previousEvent", _("Previous Event")},
        {"nextEvent", _("Next Event")},
        {"time", _("Time")},
        {"speed", _("Speed")},
        {"automatic", _("Automatic")},
        {"live", _("Live")},
        {"enlarge", _("Enlarge")},
    };
    stn_json_open(json, "texts", '{');
    for (size_t i = 0; i < STN_COUNT(texts); i++)
        stn_json_text(json, texts[i][0], texts[i][1]);
    stn_json_close(json, '}');
    stn_json_open(json, "titles", '[');
    for (int i = 0; i < stn_session_scene_count(self); i++) {
        g_autofree char *title = stn_session_text(self, i, "title");
        stn_json_plain(json, NULL, title);
    }
    stn_json_close(json, ']');
    stn_json_open(json, "speeds", '[');
    for (int i = 0; i < STN_OFFERED_SPEED_COUNT; i++)
        stn_json_number(json, NULL, stn_offered_speeds[i]);
    stn_json_close(json, ']');
}

/* What stays the same while a scene is open. */

static void describe_param(const StnScene *scene, int row, GString *json) {
    const StnParam *param = &scene->model.lab->params[row];
    stn_json_open(json, NULL, '{');
    stn_json_text(json, "name", param->name);
    stn_json_spans(json, "label", _(param->label));
    stn_json_spans(json, "symbol", param->symbol ? stn_label("$%s$", param->symbol).text : NULL);
    stn_json_plain(json, "spoken", stn_param_spoken_name(param).text);
    stn_json_plain(json, "help", _(param->help));
    stn_json_number(json, "group", stn_set_has(stn_chosen_sliders(scene), row) ? -1 : param->group);
    stn_json_open(json, "choices", '[');
    for (const StnWord *word = param->choices; word && word->name; word++) {
        stn_json_open(json, NULL, '[');
        stn_json_text(json, NULL, word->name);
        stn_json_plain(json, NULL, _(word->label));
        stn_json_close(json, ']');
    }
    stn_json_close(json, ']');
    stn_json_close(json, '}');
}

static void report_scene(const StnSession *self, GString *json) {
    g_autofree char *title = stn_session_text(self, self->index, "title");
    g_autofree char *caption = stn_session_text(self, self->index, "caption");
    stn_json_open(json, "scene", '{');
    stn_json_number(json, "index", self->index);
    stn_json_spans(json, "title", title[0] == '\0' && self->has_lab ? _(self->scene.model.lab->title) : title);
    stn_json_spans(json, "caption", caption);
    if (self->has_lab) {
        const StnLab *lab = self->scene.model.lab;
        stn_json_open(json, "lab", '{');
        stn_json_text(json, "name", lab->name);
        stn_json_bool(json, "canRunLive", lab->live != NULL);
        stn_json_open(json, "groups", '[');
        for (int i = 0; i < lab->group_count; i++)
            stn_json_spans(json, NULL, _(lab->groups[i]));
        stn_json_close(json, ']');
        stn_json_open(json, "parameters", '[');
        for (int i = 0; i < lab->param_count; i++)
            describe_param(&self->scene, i, json);
        stn_json_close(json, ']');
        stn_json_close(json, '}');
    }
    stn_json_close(json, '}');
}

/* What follows the sliders. */

static void report_marks(const StnModel *model, int row, const StnSliderRange *range, GString *json) {
    StnMark marks[STN_MAX_MARKS];
    const int count = model->lab->marks ? model->lab->marks(model->values, row, marks) : 0;
    stn_json_open(json, "marks", '[');
    for (int i = 0; i < count; i++) {
        stn_json_open(json, NULL, '[');
        stn_json_number(json, NULL, stn_axis_share(&range->axis, marks[i].value));
        stn_json_text(json, NULL, marks[i].label ? marks[i].label : "");
        stn_json_close(json, ']');
    }
    stn_json_close(json, ']');
}

static void report_value(const StnSession *self, int row, GString *json) {
    const StnModel *model = &self->scene.model;
    const StnParam *param = &model->lab->params[row];
    const StnIdleness idleness = stn_model_idleness(model, row);
    const double value = stn_model_get(model, row);
    const bool chosen = param->kind == STN_CHOICE;
    const StnFieldText field = chosen ? (StnFieldText){0} : stn_field_text(param, value);
    const StnSliderRange *range = &self->sliders[row];
    stn_json_open(json, NULL, '{');
    stn_json_bool(json, "hidden", idleness.hidden);
    stn_json_spans(json, "reason", idleness.reason ? _(idleness.reason) : NULL);
    stn_json_text(json, "text", chosen ? param->choices[(int)value].name : field.number.text);
    stn_json_spans(json, "unit", field.unit.text);
    stn_json_number(json, "min", range->axis.range.min);
    stn_json_number(json, "max", range->axis.range.max);
    stn_json_number(json, "share", chosen ? 0 : stn_slider_range_share(range, value));
    report_marks(model, row, range, json);
    stn_json_close(json, '}');
}

static void report_switch(GString *json, int row, const char *title, bool on, const char *reason) {
    stn_json_open(json, NULL, '{');
    stn_json_number(json, "row", row);
    stn_json_spans(json, "title", _(title));
    stn_json_bool(json, "on", on);
    stn_json_spans(json, "reason", reason ? _(reason) : NULL);
    stn_json_close(json, '}');
}

static void report_view(const StnScene *scene, GString *json) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    int rows[STN_MAX_PLOTS];
    const int count = stn_figure_rows(figure, rows);
    stn_json_open(json, "plots", '[');
    for (int i = 0; i < count; i++)
        report_switch(json, rows[i], stn_figure_plot(figure, rows[i])->title, stn_set_has(scene->view.plots, rows[i]),
                      NULL);
    stn_json_close(json, ']');
    stn_json_open(json, "overlays", '[');
    for (int i = 0; i < figure->construction_count; i++)
        report_switch(json, i, figure->constructions[i].title, stn_set_has(scene->view.constructions, i),
                      stn_construction_why_absent(scene, i));
    stn_json_close(json, ']');
    stn_json_open(json, "pins", '[');
    for (int i = 0; i < scene->view.pin_count; i++)
        stn_json_spans(json, NULL, stn_label(_("Remove “%s”"), stn_pin_label(scene, &scene->view.pins[i]).text).text);
    stn_json_close(json, ']');
    stn_json_bool(json, "predicting", scene->view.predicting);
    stn_json_bool(json, "live", scene->live.on);
    stn_json_number(json, "chosenSpeed", scene->view.speed);
}

static void report_result(const StnRun *run, int row, GString *json) {
    const StnQuantity *quantity = &run->model.lab->results[row];
    const StnResult result = run->results[row];
    stn_json_open(json, NULL, '{');
    stn_json_text(json, "name", quantity->name);
    stn_json_text(json, "value", stn_result_text(run, row).text);
    stn_json_spans(json, "label", _(quantity->label));
    stn_json_spans(json, "shown",
                   !result.exists    ? "–"
                   : quantity->words ? _(quantity->words[(int)result.value].label)
                                     : stn_format_quantity(result.value, quantity->unit, 4).text);
    stn_json_close(json, '}');
}

static void report_box(GString *json, const char *key, StnBox box) {
    stn_json_open(json, key, '[');
    stn_json_number(json, NULL, round(box.left));
    stn_json_number(json, NULL, round(box.top));
    stn_json_number(json, NULL, round(stn_box_width(box)));
    stn_json_number(json, NULL, round(stn_box_height(box)));
    stn_json_close(json, ']');
}

/* Where a finger does not scroll the page. */
static bool takes_drags(const StnPanel *panel, int row) {
    const StnPlot *plot = panel->plot;
    if (plot->kind == STN_PLOT_DRAWING)
        return plot->spatial || plot->block_box || plot->handles;
    return plot->picker || panel->view->predicting || stn_is_zoomed(panel->view->zooms[row].y);
}

static void report_area(const StnPicture *picture, int slot, GString *json) {
    const StnPanel panel = stn_picture_panel(picture, slot);
    stn_json_open(json, NULL, '{');
    stn_json_text(json, "name", panel.plot->name);
    stn_json_plain(json, "title", _(panel.plot->title));
    stn_json_plain(json, "description", _(panel.plot->description));
    stn_json_bool(json, "takesDrags", takes_drags(&panel, picture->slots[slot].plot));
    stn_json_bool(json, "turns", panel.plot->spatial);
    report_box(json, "box", panel.frame->box);
    /* Only those that stand still. The others are in drawings, where all drags are taken. */
    stn_json_open(json, "handles", '[');
    for (const StnHandle *handle = panel.plot->handles; handle && handle->drag; handle++) {
        const StnPoint at = handle->position && !handle->box
                                ? stn_frame_to_canvas(panel.frame, handle->position(&panel))
                                : (StnPoint){NAN, NAN};
        if (stn_box_has(panel.frame->box, at))
            report_box(json, NULL, stn_box_around(at, 0));
    }
    stn_json_close(json, ']');
    stn_json_close(json, '}');
}

static void report_picture(const StnPicture *picture, GString *json) {
    const StnStudy *study = picture->study;
    const StnRun *whole = study->whole ? study->whole : study->run;
    stn_json_open(json, "picture", '{');
    stn_json_bool(json, "enlarged", picture->scene.view.enlarged != STN_NO_PLOT);
    stn_json_spans(json, "headline", study->headline.title.text);
    stn_json_spans(json, "detail", study->headline.detail);
    stn_json_open(json, "results", '[');
    for (int i = 0; i < whole->model.lab->result_count && !picture->scene.view.predicting; i++)
        report_result(whole, i, json);
    stn_json_close(json, ']');
    stn_json_open(json, "areas", '[');
    for (int i = 0; i < picture->slot_count; i++)
        report_area(picture, i, json);
    stn_json_close(json, ']');
    StnMark marks[STN_MOST_EVENT_MARKS];
    const size_t count = picture->scene.view.predicting ? 0 : stn_event_marks(study->run, marks);
    stn_json_open(json, "events", '[');
    for (size_t i = 0; i < count; i++)
        stn_json_number(json, NULL, round(1e3 * marks[i].value) / 1e3);
    stn_json_close(json, ']');
    stn_json_close(json, '}');
}

static void report_state(const StnSession *self, GString *json) {
    stn_json_open(json, "state", '{');
    stn_json_open(json, "values", '[');
    for (int i = 0; i < self->scene.model.lab->param_count; i++)
        report_value(self, i, json);
    stn_json_close(json, ']');
    report_view(&self->scene, json);
    stn_json_bool(json, "sketched", self->strokes.points != NULL);
    stn_json_plain(json, "speed", speed_text(stn_player_speed(&self->player)).text);
    if (self->picture)
        report_picture(self->picture, json);
    stn_json_close(json, '}');
}

void stn_report_frame(const StnSession *self, StnFrameOutcome outcome, GString *json) {
    const StnRange track = self->player.run ? stn_time_in_view(self->player.run) : (StnRange){0, 1};
    const double time = stn_player_time(&self->player);
    if (self->scene_is_new)
        report_scene(self, json);
    if (self->state_is_new && self->has_lab)
        report_state(self, json);
    stn_json_bool(json, "drawn", outcome.drawn);
    stn_json_bool(json, "again", outcome.again);
    stn_json_bool(json, "busy", outcome.busy);
    stn_json_bool(json, "playing", self->playing);
    stn_json_number(json, "time", (time - track.min) / stn_range_span(track));
    stn_json_spans(json, "clock", stn_clock_text(track, time).text);
    stn_json_text(json, "cursor", stn_session_cursor(self));
    stn_json_spans(json, "notice", self->notice);
}
