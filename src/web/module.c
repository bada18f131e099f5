/* What the worker calls. A text that one of these returns stays valid until the next call. */
#include "io/plotted.h"
#include "web/browser.h"
#include "web/json.h"
#include "web/session.h"

STN_EXPORT("allocate") void *stn_module_allocate(size_t size);
STN_EXPORT("release") void stn_module_release(void *memory);
STN_EXPORT("start") const char *stn_module_start(const char *lecture, char decimal_mark, bool may_animate);
STN_EXPORT("command") void stn_module_command(const char *name, const char *text, double x, double y, double amount);
STN_EXPORT("frame") const char *stn_module_frame(double seconds);
STN_EXPORT("address") const char *stn_module_address(void);
/* These give false and NULL if there is nothing to save. */
STN_EXPORT("drawFigure") bool stn_module_draw_figure(void);
STN_EXPORT("table") const char *stn_module_table(void);

static StnSession session;

static const char *lend(char *text) {
    static char *lent;
    g_free(lent);
    lent = text;
    return lent;
}

void *stn_module_allocate(size_t size) {
    return g_new(char, size);
}

void stn_module_release(void *memory) {
    g_free(memory);
}

const char *stn_module_start(const char *lecture, char decimal_mark, bool may_animate) {
    session.sections = stn_sections_parse(lecture, &(int){0}, NULL);
    session.canvas = stn_canvas_new();
    session.decimal_mark = decimal_mark;
    session.playing = session.may_animate = may_animate;
    g_assert(session.sections && stn_session_scene_count(&session) > 0);
    stn_session_open(&session, 0);
    GString *json = g_string_new("{");
    stn_report_lecture(&session, json);
    return lend(g_string_free(g_string_append(json, "}"), FALSE));
}

static void open_scene(StnSession *self, StnArguments scene) {
    const int index = (int)stn_clamp(scene.x, 0, stn_session_scene_count(self) - 1);
    if (index != self->index)
        stn_session_open(self, index);
}

static void turn_scene(StnSession *self, StnArguments by) {
    open_scene(self, (StnArguments){.x = self->index + by.x});
}

static void read_address(StnSession *self, StnArguments address) {
    stn_address_read(self, address.text);
}

/* The room is x by y, with `amount` device pixels to each of its own. */
static void resize(StnSession *self, StnArguments room) {
    self->width = room.x;
    self->height = room.y;
    self->style.density = room.amount;
    stn_session_view_changed(self);
}

/* The text has the size x, and names what the device asks for of "dark", "contrast" and "motion". */
static void restyle(StnSession *self, StnArguments look) {
    self->text_size = look.x;
    self->style.theme = strstr(look.text, "dark") ? STN_THEME_DARK : STN_THEME_LIGHT;
    self->style.high_contrast = strstr(look.text, "contrast") != NULL;
    self->style.on_screen = true;
    self->may_animate = strstr(look.text, "motion") != NULL;
    stn_session_view_changed(self);
}

static const StnCommand page_commands[] = {
    {"openScene", open_scene}, {"turnScene", turn_scene}, {"readAddress", read_address},
    {"resize", resize},        {"restyle", restyle},      {NULL, NULL},
};

static void run_from(const StnCommand *commands, const char *name, StnArguments arguments) {
    for (; commands->name; commands++)
        if (g_str_equal(commands->name, name))
            commands->run(&session, arguments);
}

/* Until the shell has heard of a new scene, its controls are those of the last, whose rows may not exist. */
void stn_module_command(const char *name, const char *text, double x, double y, double amount) {
    const StnArguments arguments = {text, x, y, amount};
    run_from(page_commands, name, arguments);
    if (session.has_lab && !session.scene_is_new)
        run_from(stn_control_commands, name, arguments);
    if (session.picture)
        run_from(stn_pointer_commands, name, arguments);
}

const char *stn_module_frame(double seconds) {
    const StnFrameOutcome outcome = stn_session_draw(&session, seconds);
    const StnModel *model = &session.scene.model;
    for (int i = 0; session.has_lab && !session.dragging && i < model->lab->param_count; i++)
        stn_slider_range_fit(&session.sliders[i], stn_model_get(model, i));
    GString *json = g_string_new("{");
    stn_report_frame(&session, outcome, json);
    session.scene_is_new = session.state_is_new = false;
    g_clear_pointer(&session.notice, g_free);
    return lend(g_string_free(g_string_append(json, "}"), FALSE));
}

const char *stn_module_address(void) {
    return lend(stn_address_write(&session));
}

/* A map that is still being solved is finished first. */
static bool finish_picture(void) {
    while (stn_session_draw(&session, 0).busy)
        continue;
    return session.picture != NULL;
}

bool stn_module_draw_figure(void) {
    if (finish_picture())
        stn_session_draw_figure(&session);
    return session.picture != NULL;
}

const char *stn_module_table(void) {
    if (!finish_picture() || session.scene.view.predicting)
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) csv = stn_plotted_to_csv(&session.picture->scene, session.picture->study, &error);
    if (!csv)
        stn_session_notify(&session, error->message);
    return lend(csv ? g_strdup(g_bytes_get_data(csv, NULL)) : NULL);
}
