/* Short ways to make scenes and pictures, and to look at their pixels. Each fails the test if it cannot. */
#pragma once

#include "figures/picture/gesture.h"
#include "figures/picture/picture.h"
#include "support/images.h"
#include "support/models.h"

/* The lab's defaults with settings such as "beta=0.65 duration=7". */
StnScene stn_test_scene(const StnLab *lab, const char *settings);

/* Every preset of every registered lab, in one list. */
int stn_test_preset_count(void);
const StnPreset *stn_test_preset(int index);
StnScene stn_test_preset_scene(int index);

/* The row of a plot, by its public name. */
int stn_test_plot(const StnLab *lab, const char *name);

/* With all its companions. */
StnStudy *stn_test_study(const StnScene *scene);
/* As the window has it: light, with text of 15 px. */
StnPage stn_test_screen(double width, double height);
StnPicture *stn_test_picture(const StnScene *scene, const StnPage *page);
/* The index of the slot that shows a plot. */
int stn_test_slot(const StnPicture *picture, const char *name);
/* What a press would begin, at the view's cursor. */
StnGesture stn_test_gesture_at(const StnPicture *picture, StnPoint at);
/* Both layers at the view's cursor, which is itself left out. */
StnImage *stn_test_draw(const StnPicture *picture);
/* Draws it, and fails if it is cramped, or if plots or texts overlap or are clipped. */
void stn_test_assert_tidy(const StnPicture *picture, const char *name);
