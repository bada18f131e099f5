#include "app/lecture/thumbnails.h"

#include "app/state/scene_list.h"
#include "app/state/worker.h"
#include "app/widgets/pixels.h"
#include "io/formats/drawing.h"

/* Shown at half this size or less, so its lines are heavy. */
static const StnPage small_page = {.width = 256, .height = 144, .style = {.high_contrast = true, .em = 12}};

enum { CURVE_POINTS = 200, SIDE_POINTS = 25 }; /* of a map */

typedef struct {
    StnEntry *entry;
    char *fingerprint; /* of what it shows */
    bool drawn;
    GdkTexture *texture;
} Thumbnail;

struct StnThumbnails {
    GArray *list; /* of Thumbnail, by place from `first` on */
    int first;
    double density;
    bool dark, working;
    StnWorker *worker;
    void (*arrived)(void *owner);
    void *owner;
};

/* The job, and then its result. */
typedef struct {
    StnEntry *entry;
    bool dark;
    double density;
    cairo_surface_t *image;
} Job;

static void free_job(gpointer data) {
    Job *result = data;
    stn_entry_unref(result->entry);
    g_clear_pointer(&result->image, cairo_surface_destroy);
    g_free(result);
}

static Job *new_job(StnEntry *entry, bool dark, double density) {
    return g_memdup2(&(Job){.entry = stn_entry_ref(entry), .dark = dark, .density = density}, sizeof(Job));
}

/* Only the map, or else the first plot with axes, can be made out at this size. */
static StnScene simplified(StnScene scene) {
    const StnLabFigure *figure = stn_figure_of(scene.model.lab);
    if (stn_view_has_map(&scene.view) && scene.view.enlarged == STN_NO_PLOT)
        scene.view.enlarged = STN_MAP_PLOT;
    for (int i = 0; i < figure->plot_count && scene.view.enlarged == STN_NO_PLOT; i++)
        if (stn_set_has(scene.view.plots, i) && figure->plots[i].kind != STN_PLOT_DRAWING)
            scene.view.enlarged = i;
    for (StnGridAxis *axis = scene.view.map.axes; axis < scene.view.map.axes + 2; axis++)
        if (scene.model.lab->params[axis->param].kind == STN_REAL)
            axis->count = MIN(axis->count, scene.view.map.axes[1].count > 0 ? SIDE_POINTS : CURVE_POINTS);
    return scene;
}

static cairo_surface_t *draw_slide(StnWorker *worker, const StnEntry *entry, StnPage page) {
    page.slide = (StnSlide){entry->title, entry->caption};
    page.style.em = page.height / 24;
    const StnDrawing drawing = stn_slide_drawing(&page);
    return stn_drawing_to_image(&drawing, stn_worker_canvas(worker));
}

static cairo_surface_t *draw_scene(StnWorker *worker, const StnEntry *entry, StnPage page) {
    const StnScene scene = simplified(entry->scene);
    StnStudy *study = stn_worker_solve(worker, &scene, NULL, STN_WAIT_FOR_ALL, NULL);
    if (!study)
        return NULL;
    g_autoptr(StnPicture) picture = stn_picture_new(&scene, study, &page, stn_worker_canvas(worker));
    return stn_picture_to_image(picture, stn_worker_canvas(worker), false);
}

static void draw(StnWorker *worker, const void *job) {
    const Job *asked = job;
    Job *result = new_job(asked->entry, asked->dark, asked->density);
    StnPage page = small_page;
    page.style.density = asked->density;
    page.style.theme = asked->dark ? STN_THEME_DARK : STN_THEME_LIGHT;
    result->image = stn_entry_is_slide(asked->entry) ? draw_slide(worker, asked->entry, page)
                                                     : draw_scene(worker, asked->entry, page);
    stn_worker_take_result(worker, result);
}

static char *fingerprint_of(const StnEntry *entry) {
    return stn_entry_is_slide(entry) ? g_strconcat(entry->title, "\r", entry->caption, NULL)
                                     : stn_scene_fingerprint(&entry->scene);
}

static Thumbnail *thumbnail_at(GArray *list, guint place) {
    return &g_array_index(list, Thumbnail, place);
}

static void draw_next(StnThumbnails *self) {
    for (guint i = 0; i < self->list->len && !self->working; i++) {
        self->working = !thumbnail_at(self->list, i)->drawn;
        if (self->working)
            stn_worker_take_job(self->worker, new_job(thumbnail_at(self->list, i)->entry, self->dark, self->density));
    }
}

static void receive(void *owner, void *data) {
    StnThumbnails *self = owner;
    Job *result = data;
    g_autofree char *fingerprint = fingerprint_of(result->entry);
    for (guint i = 0; i < self->list->len && result->dark == self->dark; i++) {
        Thumbnail *thumbnail = thumbnail_at(self->list, i);
        if (thumbnail->drawn || !g_str_equal(thumbnail->fingerprint, fingerprint))
            continue;
        thumbnail->drawn = true;
        thumbnail->texture = result->image ? stn_texture_of_image(result->image) : NULL;
    }
    free_job(result);
    self->working = false;
    draw_next(self);
    self->arrived(self->owner);
}

static void clear_thumbnail(gpointer data) {
    Thumbnail *thumbnail = data;
    stn_entry_unref(thumbnail->entry);
    g_free(thumbnail->fingerprint);
    g_clear_object(&thumbnail->texture);
}

static GArray *new_list(void) {
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Thumbnail));
    g_array_set_clear_func(list, clear_thumbnail);
    return list;
}

static Thumbnail recall(StnThumbnails *self, StnEntry *entry, bool dark) {
    Thumbnail thumbnail = {.entry = stn_entry_ref(entry)};
    for (guint i = 0; i < self->list->len && !thumbnail.fingerprint; i++)
        if (thumbnail_at(self->list, i)->entry == entry)
            thumbnail.fingerprint = g_strdup(thumbnail_at(self->list, i)->fingerprint);
    if (!thumbnail.fingerprint)
        thumbnail.fingerprint = fingerprint_of(entry);
    for (guint i = 0; i < self->list->len && !thumbnail.drawn && dark == self->dark; i++) {
        const Thumbnail *known = thumbnail_at(self->list, i);
        thumbnail.drawn = known->drawn && g_str_equal(known->fingerprint, thumbnail.fingerprint);
        if (thumbnail.drawn)
            g_set_object(&thumbnail.texture, known->texture);
    }
    return thumbnail;
}

void stn_thumbnails_want(StnThumbnails *self, const StnLecture *lecture, int first, int count, bool dark) {
    static const StnWorkerKind kind = {draw, free_job, free_job};
    GArray *list = new_list();
    for (int i = first; i < MIN(first + count, (int)lecture->entries->len); i++) {
        const Thumbnail thumbnail = recall(self, lecture->entries->pdata[i], dark);
        g_array_append_vals(list, &thumbnail, 1);
    }
    g_array_unref(self->list);
    self->list = list;
    self->first = first;
    self->dark = dark;
    if (!self->worker && list->len > 0)
        self->worker = stn_worker_new(&kind, receive, self);
    draw_next(self);
}

GdkPaintable *stn_thumbnails_get(StnThumbnails *self, int place) {
    const int index = place - self->first;
    return index >= 0 && index < (int)self->list->len ? (GdkPaintable *)thumbnail_at(self->list, (guint)index)->texture
                                                      : NULL;
}

StnThumbnails *stn_thumbnails_new(double density, void (*arrived)(void *owner), void *owner) {
    return g_memdup2(&(StnThumbnails){.list = new_list(), .density = density, .arrived = arrived, .owner = owner},
                     sizeof(StnThumbnails));
}

void stn_thumbnails_free(StnThumbnails *self) {
    g_clear_pointer(&self->worker, stn_worker_free);
    g_array_unref(self->list);
    g_free(self);
}
