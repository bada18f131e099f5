/* Small pictures of a lecture's scenes, drawn one at a time on a thread of their own. */
#pragma once

#include <gtk/gtk.h>

#include "io/lecture.h"

typedef struct StnThumbnails StnThumbnails;

/* `arrived` is called with the owner when there are new ones. At a density of 1 they are 256 px wide. */
StnThumbnails *stn_thumbnails_new(double density, void (*arrived)(void *owner), void *owner);
void stn_thumbnails_free(StnThumbnails *self);

/* Keeps, or starts to draw, those of `count` scenes of this lecture, and forgets the rest. */
void stn_thumbnails_want(StnThumbnails *self, const StnLecture *lecture, int first, int count, bool dark);
/* NULL while it is awaited or not wanted, and for a scene that cannot be solved. */
GdkPaintable *stn_thumbnails_get(StnThumbnails *self, int place);
