#include "io/handout/questions.h"

#include "study/pins.h"

/* A longer duration does not change the earlier part of a run. */
static bool same_motion(StnModel model, const StnModel *other) {
    const int duration = stn_lab_duration(model.lab);
    if (model.lab == other->lab && duration >= 0)
        model.values[duration] = other->values[duration];
    return stn_model_equal(&model, other);
}

/* Whether the asked run lies on a map about the model. */
static bool is_on_map(StnModel model, const StnMap *map, const StnModel *asked) {
    if (model.lab != asked->lab)
        return false;
    const StnLink *link = model.lab->link;
    for (const StnGridAxis *axis = map->axes; axis < map->axes + STN_COUNT(map->axes); axis++) {
        if (axis->count < 2)
            continue;
        const double value = stn_model_get(asked, axis->param);
        if (value < fmin(axis->from, axis->to) || value > fmax(axis->from, axis->to))
            return false;
        const int stored = link && axis->param == link->derived ? link->stored : axis->param;
        model.values[stored] = asked->values[stored];
    }
    return same_motion(model, asked);
}

static bool shows(const StnModel *model, const StnMap *map, const StnModel *asked) {
    return same_motion(*model, asked) || (map && is_on_map(*model, map, asked));
}

/* A question asks for its own run, and for those of the pins that it hides. */
static bool answers(const StnModel *model, const StnMap *map, const StnScene *question) {
    for (int pin = 0; pin < question->view.pin_count && question->view.hides_pins; pin++)
        if (shows(model, map, &question->view.pins[pin]))
            return true;
    return shows(model, map, &question->model);
}

/* The number of the last question before this entry that the model or its map answers, or 0. The map may be NULL. */
static int question_answered_by(const StnLecture *lecture, int index, const StnModel *model, const StnMap *map) {
    for (int number = index; number > 0; number--) {
        const StnEntry *entry = lecture->entries->pdata[number - 1];
        if (stn_entry_is_question(entry) && answers(model, map, &entry->scene))
            return number;
    }
    return 0;
}

StnScene stn_scene_without_answers(const StnLecture *lecture, int index, int *answered) {
    StnScene scene = ((const StnEntry *)lecture->entries->pdata[index])->scene;
    for (int pin = scene.view.pin_count - 1; pin >= 0; pin--)
        if (question_answered_by(lecture, index, &scene.view.pins[pin], NULL) > 0)
            stn_pin_remove(&scene.view, pin);
    const StnMap *map = stn_view_shows_map(&scene.view) ? &scene.view.map : NULL;
    *answered = scene.view.predicting ? 0 : question_answered_by(lecture, index, &scene.model, map);
    if (*answered > 0) {
        scene.live = (StnLive){0};
        scene.view.predicting = true;
    }
    return scene;
}
