/* The picture of the editor's scene. A worker draws its still layer, and this widget adds what moves.
 *
 * Signal: "picture-changed", for each new picture. Property: "busy", while one has been awaited for long. */
#pragma once

#include <adwaita.h>

#include "app/state/editor.h"
#include "app/state/playback.h"
#include "figures/picture/picture.h"

#define STN_TYPE_PICTURE_VIEW (stn_picture_view_get_type())
G_DECLARE_FINAL_TYPE(StnPictureView, stn_picture_view, STN, PICTURE_VIEW, GtkWidget)

void stn_picture_view_attach(StnPictureView *self, StnEditor *editor, StnPlayback *playback);
StnEditor *stn_picture_view_editor(StnPictureView *self);
StnPlayback *stn_picture_view_playback(StnPictureView *self);

/* The picture on screen, which may be of an earlier scene. NULL before the first. */
const StnPicture *stn_picture_view_picture(StnPictureView *self);
/* The same, but NULL too while it is of another lab than the editor's. */
const StnPicture *stn_picture_view_current_picture(StnPictureView *self);

/* Asks for a new picture of the same scene, whose map has come further. */
void stn_picture_view_refresh(StnPictureView *self);

/* Whether a live block can be taken hold of there. */
bool stn_picture_view_has_block_at(StnPictureView *self, StnPoint at);

/* A pointer that rests has no cursor and reads nothing out. */
void stn_picture_view_set_resting(StnPictureView *self, bool resting);
bool stn_picture_view_is_resting(StnPictureView *self);
/* Where values are read out; NULL for nowhere. */
void stn_picture_view_set_pointer(StnPictureView *self, const StnPoint *pointer);
