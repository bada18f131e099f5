/* All that an open page knows. The shell holds no state: it sends commands, and shows the reports. */
#pragma once

#include "controls/hand.h"
#include "controls/player.h"
#include "controls/sketch.h"
#include "controls/slider_range.h"
#include "figures/picture/gesture.h"
#include "io/lecture/sections.h"

typedef enum { STN_DRAG_NONE, STN_DRAG_GESTURE, STN_DRAG_SKETCH, STN_DRAG_HAND } StnDragKind;

typedef struct {
    /* The lecture. */
    GPtrArray *sections; /* of StnSection: the heading, and then the scenes */
    int index;           /* of the open scene, from 0 */
    bool has_lab;        /* if not, it is a slide of text */
    StnScene opened, scene;

    /* The reader's device. */
    double width, height, text_size; /* of the room for the picture, in CSS pixels */
    StnStyle style;
    char decimal_mark;
    bool may_animate;

    /* Time. */
    StnPlayer player;
    bool playing;
    bool paused_by_scene; /* it would play, but for a question or a scene that was kept at some moment */
    bool paused_by_hand;  /* or while a body is dragged to its start */

    /* The hands. */
    StnSliderRange sliders[STN_MAX_PARAMS];
    bool dragging; /* a slider or a handle */
    StnDragKind drag;
    StnGesture gesture;
    StnHandControl hand;
    StnStrokes strokes;
    bool pointed;
    StnPoint pointer;

    /* The picture. */
    StnCanvas *canvas;
    StnPicture *picture; /* NULL until the open scene has one */
    bool stale;          /* the scene or the room has changed since */
    double time_limit;   /* ms, for the next try at solving */
    StnRanges held;
    double firmness, changed_at; /* the latter in ms */

    /* For the next report. */
    bool scene_is_new, state_is_new;
    char *notice; /* mathtext, or NULL */
} StnSession;

/* What the shell sends: a name, and what that name needs of the rest. */
typedef struct {
    const char *text;
    double x, y, amount;
} StnArguments;

typedef struct {
    const char *name;
    void (*run)(StnSession *self, StnArguments arguments);
} StnCommand;

/* Lists that end with a NULL name. These need a scene with a lab, and the second also a picture. */
extern const StnCommand stn_control_commands[], stn_pointer_commands[];

static inline int stn_session_scene_count(const StnSession *self) {
    return (int)self->sections->len - 1;
}

/* session.c */

/* A scene's title or caption, as mathtext. The caller frees it. */
char *stn_session_text(const StnSession *self, int index, const char *key);
void stn_session_open(StnSession *self, int index);
/* Takes the scene as it now is for a fresh one: the axes jump, and time starts again. */
void stn_session_start_over(StnSession *self);
void stn_session_set_model(StnSession *self, const StnModel *model);
void stn_session_view_changed(StnSession *self);
void stn_session_set_predicting(StnSession *self, bool predicting);
/* Plain text. */
void stn_session_notify(StnSession *self, const char *sentence);

/* pointer.c */

/* Moves a live run on to the player's time. */
void stn_session_advance_live(StnSession *self);
/* As CSS names it. */
const char *stn_session_cursor(const StnSession *self);

/* frame.c */

typedef struct {
    bool drawn; /* the frame's layer has a picture */
    bool again; /* there is more to show even if nothing happens */
    bool busy;  /* the picture is not yet that of the scene */
} StnFrameOutcome;

/* Lets some seconds pass, works for a moment, and draws. */
StnFrameOutcome stn_session_draw(StnSession *self, double seconds);
/* Draws the figure for a slide, on the frame's layer. There is a picture. */
void stn_session_draw_figure(StnSession *self);

/* address.c */

/* The pairs of an address, a line each. What is wrong with them gives a notice. */
void stn_address_read(StnSession *self, const char *pairs);
char *stn_address_write(const StnSession *self);

/* report.c: these add members to a JSON object, as shell/protocol.d.ts describes them. */

void stn_report_lecture(const StnSession *self, GString *json);
void stn_report_frame(const StnSession *self, StnFrameOutcome outcome, GString *json);
