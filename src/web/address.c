/* The address holds the scene's number, and the keys of a lecture file in which the scene differs from the lecture's.
 * A key with no value is one that has been taken away. */
#include "io/arguments.h"
#include "io/errors.h"
#include "io/lecture/keys.h"
#include "io/numbers.h"
#include "web/session.h"

/* Nothing that changes while it plays. */
static GPtrArray *keys_of(const StnScene *scene, const StnScene *opened) {
    StnScene resting = *scene;
    resting.live = opened->live;
    resting.view.cursor = opened->view.cursor;
    g_autoptr(GString) text = g_string_new("[Scene]\n");
    stn_keys_write(text, &resting);
    return stn_sections_parse(text->str, &(int){0}, NULL);
}

static const StnPair *find(const GPtrArray *sections, const char *key) {
    return g_hash_table_lookup(((const StnSection *)sections->pdata[0])->by_key, key);
}

static const GPtrArray *pairs_of(const GPtrArray *sections) {
    return ((const StnSection *)sections->pdata[0])->pairs;
}

/* Of a linked pair the first speaks for both, if it brings the other back exactly. */
static int name_of(const StnModel *model, int param) {
    const StnLink *link = model->lab->link;
    if (!link || param != link->stored || link->stored < link->derived)
        return param;
    StnModel again = *model;
    again.values[param] = model->lab->params[param].initial;
    const StnSetting setting = {link->derived, stn_nearest_short_decimal(stn_model_get(model, link->derived))};
    const bool same = stn_model_apply(&again, &setting, 1).kind == STN_FAULT_NONE && stn_model_equal(&again, model);
    return same ? link->derived : param;
}

static void write_model(GString *address, const StnModel *model, const StnModel *opened) {
    for (int i = 0; i < model->lab->param_count; i++) {
        if (model->values[i] == opened->values[i])
            continue;
        const int row = name_of(model, i);
        const StnParam *param = &model->lab->params[row];
        const double value = row == i ? model->values[i] : stn_nearest_short_decimal(stn_model_get(model, row));
        g_string_append_printf(address, "%s=%s\n", param->name,
                               param->kind == STN_CHOICE ? param->choices[(int)value].name
                                                         : stn_number_text(value).text);
    }
}

char *stn_address_write(const StnSession *self) {
    GString *address = g_string_new(NULL);
    if (stn_session_scene_count(self) > 1)
        g_string_append_printf(address, "scene=%d\n", self->index + 1);
    if (!self->has_lab)
        return g_string_free(address, FALSE);
    write_model(address, &self->scene.model, &self->opened.model);

    StnScene implied = self->opened;
    stn_scene_set_model(&implied, &self->scene.model);
    g_autoptr(GPtrArray) before = keys_of(&implied, &self->opened);
    g_autoptr(GPtrArray) after = keys_of(&self->scene, &self->opened);
    for (guint i = 0; i < pairs_of(after)->len; i++) {
        const StnPair *pair = pairs_of(after)->pdata[i], *old = find(before, pair->key);
        if (!old || !g_str_equal(old->value, pair->value))
            g_string_append_printf(address, "%s\n", pair->typed);
    }
    for (guint i = 0; i < pairs_of(before)->len; i++) {
        const StnPair *old = pairs_of(before)->pdata[i];
        if (!find(after, old->key))
            g_string_append_printf(address, "%s=\n", old->key);
    }
    return g_string_free(address, FALSE);
}

static bool read_number(const StnSession *self, const StnPair *pair, int *index, GError **error) {
    double number = 1;
    if (pair && !(stn_number_parse(pair->value, &number) && number >= 1 && number <= stn_session_scene_count(self) &&
                  number == floor(number))) {
        g_autofree char *excerpt = stn_error_excerpt(pair->value);
        return stn_error_input(error, _("scene must be a whole number from 1 to %d, not “%s”."),
                               stn_session_scene_count(self), excerpt);
    }
    *index = (int)number - 1;
    return true;
}

static bool is_parameter(const StnScene *scene, const StnPair *pair) {
    return stn_lab_find_param(scene->model.lab, pair->key) >= 0;
}

/* A key that no part of a scene knows was meant as a parameter, and gets that message. */
static bool read_view(const GPtrArray *given, StnScene *scene, GError **error) {
    g_autoptr(GPtrArray) old = keys_of(scene, scene);
    g_autoptr(GString) text = g_string_new("[Scene]\n");
    for (guint i = 0; i < pairs_of(old)->len; i++) {
        const StnPair *pair = pairs_of(old)->pdata[i];
        if (!find(given, pair->key) || is_parameter(scene, pair) || g_str_equal(pair->key, "lab"))
            g_string_append_printf(text, "%s\n", pair->typed);
    }
    for (guint i = 0; i < pairs_of(given)->len; i++) {
        const StnPair *pair = pairs_of(given)->pdata[i];
        if (pair->value[0] != '\0' && !is_parameter(scene, pair) && !g_str_equal(pair->key, "scene"))
            g_string_append_printf(text, "%s\n", pair->typed);
    }
    g_autoptr(GPtrArray) merged = stn_sections_parse(text->str, &(int){0}, error);
    if (!merged || !stn_keys_read(merged->pdata[0], scene, error))
        return false;
    for (guint i = 0; i < pairs_of(merged)->len; i++) {
        const StnPair *pair = pairs_of(merged)->pdata[i];
        if (!pair->taken)
            return stn_arguments_apply((const char *const[]){pair->typed, NULL}, scene, error);
    }
    return true;
}

static bool read_model(const GPtrArray *given, StnScene *scene, GError **error) {
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < pairs_of(given)->len; i++) {
        const StnPair *pair = pairs_of(given)->pdata[i];
        if (is_parameter(scene, pair))
            g_ptr_array_add(words, g_strdup_printf("%s=%s", pair->key, pair->value));
    }
    g_ptr_array_add(words, NULL);
    return stn_arguments_apply((const char *const *)words->pdata, scene, error);
}

static bool read_address(StnSession *self, const char *pairs, GError **error) {
    g_autofree char *text = g_strconcat("[Scene]\n", pairs, NULL);
    g_autoptr(GPtrArray) given = stn_sections_parse(text, &(int){0}, error);
    int index = 0;
    if (!given || !read_number(self, find(given, "scene"), &index, error))
        return false;
    if (index != self->index)
        stn_session_open(self, index);
    if (!self->has_lab)
        return true;
    StnScene scene = self->opened;
    if (!read_model(given, &scene, error) || !read_view(given, &scene, error))
        return false;
    self->scene = scene;
    stn_session_start_over(self);
    return true;
}

void stn_address_read(StnSession *self, const char *pairs) {
    g_autoptr(GError) error = NULL;
    self->state_is_new = true;
    if (!read_address(self, pairs, &error))
        stn_session_notify(self, error->message);
}
