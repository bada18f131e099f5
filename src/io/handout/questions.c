#include "io/handout/questions.h"

#include "study/pins.h"

/* A longer duration does not change the earlier part of a run. */
static bool same_motion(StnModel model, const StnModel *other) {
    const int duration = stn_lab_duration(model.lab);
    if (model.lab == other->lab && duration >= 0)
        model.values[duration] = other->values[duration];
    return stn_model_equal(&model, other);
}

/* The number of the last question before this entry that the model answers, or 0. */
static int question_answered_by(const StnLecture *lecture, int index, const StnModel *model) {
    for (int number = index; number > 0; number--) {
        const StnEntry *entry = lecture->entries->pdata[number - 1];
        if (stn_entry_is_question(entry) && same_motion(*model, &entry->scene.model))
            return number;
    }
    return 0;
}

StnScene stn_scene_without_answers(const StnLecture *lecture, int index, int *answered) {
    StnScene scene = ((const StnEntry *)lecture->entries->pdata[index])->scene;
    for (int pin = scene.view.pin_count - 1; pin >= 0; pin--)
        if (question_answered_by(lecture, index, &scene.view.pins[pin]) > 0)
            stn_pin_remove(&scene.view, pin);
    *answered = scene.view.predicting ? 0 : question_answered_by(lecture, index, &scene.model);
    if (*answered > 0) {
        scene.live = (StnLive){0};
        scene.view.predicting = true;
    }
    return scene;
}
