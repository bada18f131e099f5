#include "io/export.h"

#include "figures/picture/layout.h"
#include "io/errors.h"
#include "io/numbers.h"
#include "io/plotted.h"

#define LEAST_POINTS 8.0  /* text in print */
#define LEAST_PIXELS 12.0 /* text on a screen. A figure sized in px gives way on both if it lacks the room */
#define EMS_ACROSS 62.0   /* of a large figure */
#define EMS_DOWN 30.0

const StnWord stn_export_styles[] = {
    [STN_THEME_LIGHT] = {"light", N_("Light")},
    [STN_THEME_DARK] = {"dark", N_("Dark")},
    [STN_THEME_PRINT] = {"print", N_("Print (greys)")},
    {NULL, NULL},
};

StnExport stn_export_default(void) {
    const StnSize size = stn_named_sizes[STN_SIZE_PAGE].size;
    return (StnExport){.format = &stn_png_format, .size = size, .dpi = stn_size_usual_dpi(size)};
}

void stn_export_choose_moment(const StnExport *self, StnScene *scene, const StnStudy *study) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    if (!self->cursor && scene->view.cursor == 0 && !scene->live.on && figure->telling_time)
        scene->view.cursor = figure->telling_time(study->run);
}

static StnPage page_of(const StnExport *self) {
    const double pixel = STN_POINTS_PER_INCH / self->dpi;
    const double unit = self->size.in_pixels ? pixel : STN_POINTS_PER_INCH / STN_MM_PER_INCH;
    StnPage page = {.width = self->size.width * unit,
                    .height = self->size.height * unit,
                    .style = {.theme = self->theme, .density = self->format->vector ? 0 : 1 / pixel},
                    .headline = self->headline,
                    .values = self->values};
    if (self->entry && (stn_entry_is_slide(self->entry) || (self->entry->caption[0] != '\0' && !self->without_caption)))
        page.slide = (StnSlide){self->entry->title, self->entry->caption};
    const double height = page.height > 0 ? page.height : HUGE_VAL;
    const double least = self->size.in_pixels
                             ? fmin(fmax(LEAST_PIXELS * pixel, LEAST_POINTS), fmin(page.width / 36, height / 24))
                             : LEAST_POINTS;
    page.style.em = fmax(least, fmin(page.width / EMS_ACROSS, height / EMS_DOWN));
    return page;
}

static bool check_pixels(const StnPage *page, GError **error) {
    const double width = round(page->width * page->style.density), height = round(page->height * page->style.density);
    if (fmax(width, height) <= STN_MOST_PIXELS && width * height <= STN_MOST_MEGAPIXELS * 1e6)
        return true;
    return stn_error_input(error, _("A size of %s × %s px passes the limit of %d px a side and %d megapixels."),
                           stn_number_text(width).text, stn_number_text(height).text, STN_MOST_PIXELS,
                           STN_MOST_MEGAPIXELS);
}

bool stn_export_page(const StnExport *self, StnNaturalHeight natural_height, const void *data, StnCanvas *canvas,
                     StnPage *page, GError **error) {
    *page = page_of(self);
    if (!(self->dpi >= STN_LEAST_DPI && self->dpi <= STN_MOST_DPI))
        return stn_error_input(error, _("The dpi must be from %d to %d, not %s."), STN_LEAST_DPI, STN_MOST_DPI,
                               stn_number_text(self->dpi).text);
    if (!stn_size_check(self->size, error))
        return false;
    if (page->height == 0) {
        const double unit = page->width / self->size.width; /* the height is whole mm or px too */
        page->height = unit * ceil(natural_height(data, page, canvas) / unit);
    }
    return check_pixels(page, error);
}

GBytes *stn_export_drawing(const StnExport *self, StnDrawing drawing, StnCanvas *canvas, GError **error) {
    drawing.editable_text = self->editable_text;
    return self->format->write(&drawing, canvas, error);
}

typedef struct {
    const StnScene *scene;
    const StnStudy *study;
    double stretch; /* of a height that is left free */
} Subject;

static double natural_height_of(const void *data, const StnPage *page, StnCanvas *canvas) {
    const Subject *subject = data;
    return subject->stretch * stn_layout_natural_height(subject->scene, subject->study, page, canvas);
}

static GBytes *tabulate(const void *data, GError **error) {
    const Subject *subject = data;
    return stn_plotted_to_csv(subject->scene, subject->study, error);
}

StnPicture *stn_export_lay_out(const StnExport *self, const StnScene *scene, StnStudy *study, StnCanvas *canvas,
                               GError **error) {
    /* A free height grows until it has room for equations that break into more lines than usual. */
    static const double stretches[] = {1, 1.15, 1.3, 1.5, 1.75, 2, 2.5};
    for (size_t i = 0; i < (self->size.height == 0 ? STN_COUNT(stretches) : 1); i++) {
        StnPage page;
        if (!stn_export_page(self, natural_height_of, &(Subject){scene, study, stretches[i]}, canvas, &page, error))
            return NULL;
        g_autoptr(StnPicture) picture = stn_picture_new(scene, study, &page, canvas);
        if (!picture->cramped)
            return g_steal_pointer(&picture);
    }
    stn_export_refuse_cramped(error);
    return NULL;
}

bool stn_export_refuse_cramped(GError **error) {
    return stn_error_input(
        error, _("This size is too small for these plots with readable text; enlarge it or choose fewer plots."));
}

/* Without the notes, which may hold the answers that a handout asks for. */
static char *carried_text(const StnEntry *entry, const StnScene *scene) {
    const StnEntryTexts texts = {.title = entry ? entry->title : NULL, .caption = entry ? entry->caption : NULL};
    return stn_scene_to_text(texts, scene);
}

GBytes *stn_export_draw(const StnExport *self, const StnScene *scene, StnStudy *study, StnCanvas *canvas,
                        GError **error) {
    if (self->format->table)
        return stn_export_drawing(
            self, (StnDrawing){.tabulate = tabulate, .data = &(Subject){.scene = scene, .study = study}}, canvas,
            error);
    g_autofree char *lecture = carried_text(self->entry, scene);
    if (self->format->interactive)
        return stn_export_drawing(
            self, (StnDrawing){.lecture = lecture, .title = self->entry ? self->entry->title : NULL}, canvas, error);
    g_autoptr(StnPicture) picture = stn_export_lay_out(self, scene, study, canvas, error);
    if (!picture)
        return NULL;
    StnDrawing drawing = stn_picture_drawing(picture, self->cursor);
    drawing.lecture = lecture;
    return stn_export_drawing(self, drawing, canvas, error);
}

/* That of a wide screen, or more if the text needs it. */
static double natural_slide_height(const void *data, const StnPage *page, StnCanvas *canvas) {
    double height = page->width * 9 / 16;
    while (height < 3 * page->width && !stn_slide_draw(page->slide, page->width, height, &page->style, canvas, NULL))
        height *= 1.2;
    return height;
}

bool stn_export_slide_page(const StnExport *self, StnCanvas *canvas, StnPage *page, GError **error) {
    return stn_export_page(self, natural_slide_height, NULL, canvas, page, error) &&
           (stn_slide_draw(page->slide, page->width, page->height, &page->style, canvas, NULL) ||
            stn_error_input(error, _("This size is too small for the text of this slide; enlarge it or shorten the "
                                     "text.")));
}

GBytes *stn_export_slide(const StnExport *self, StnCanvas *canvas, GError **error) {
    StnPage page;
    if (self->format->table) {
        stn_error_input(error, _("A slide of text has no numbers to write as a table."));
        return NULL;
    }
    g_autofree char *lecture = carried_text(self->entry, NULL);
    if (self->format->interactive)
        return stn_export_drawing(self, (StnDrawing){.lecture = lecture, .title = self->entry->title}, canvas, error);
    if (!stn_export_slide_page(self, canvas, &page, error))
        return NULL;
    StnDrawing drawing = stn_slide_drawing(&page);
    drawing.lecture = lecture;
    return stn_export_drawing(self, drawing, canvas, error);
}

static bool check_solves(const StnEntry *entry, int number, StnLimits limits, GError **error) {
    StnRun *run = NULL;
    const StnStatus status = stn_run_solve(&entry->scene.model, limits, &run);
    stn_run_unref(run);
    if (status == STN_OK)
        return true;
    stn_error_from_solve(error, &entry->scene.model, status);
    g_prefix_error(error, _("Scene %d: "), number);
    return false;
}

GBytes *stn_export_lecture(const StnFormat *format, const StnLecture *lecture, int skipped, StnLimits limits,
                           GError **error) {
    g_autoptr(StnLecture) shown = stn_lecture_new();
    stn_lecture_set_title(shown, lecture->title);
    for (guint i = 0; i < lecture->entries->len; i++) {
        const StnEntry *entry = lecture->entries->pdata[i];
        const bool slide = stn_entry_is_slide(entry);
        if (!slide && !check_solves(entry, skipped + (int)i + 1, limits, error))
            return NULL;
        g_ptr_array_add(shown->entries,
                        stn_entry_new((StnEntryTexts){entry->title, entry->caption, NULL, entry->spoiler},
                                      slide ? NULL : &entry->scene, NULL));
    }
    g_autofree char *text = stn_lecture_to_text(shown);
    const StnEntry *first = lecture->entries->pdata[0];
    return format->write(
        &(StnDrawing){.lecture = text, .title = lecture->title[0] != '\0' ? lecture->title : first->title}, NULL,
        error);
}
