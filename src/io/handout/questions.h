/* Keeps the answers to a lecture's predictions off a worksheet. A lecture often goes on to explain the very run that it
 * has asked about, and on paper that scene would stand right under the question. */
#pragma once

#include "io/handout/handout.h"

static inline bool stn_entry_is_question(const StnEntry *entry) {
    return !stn_entry_is_slide(entry) && entry->scene.view.predicting;
}

/* Only the lecturer can tell what words give away. */
static inline bool stn_entry_is_withheld(const StnEntry *entry, StnHandoutOptions options) {
    return entry->spoiler && !options.solutions;
}

/* The scene of an entry, without the pins that answer an earlier question. If its own run or map does so, it is
 * set for predicting too, and *answered is the number of that question's scene, from 1. Otherwise that is 0. */
StnScene stn_scene_without_answers(const StnLecture *lecture, int index, int *answered);
