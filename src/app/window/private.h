/* What the window's own files share. */
#pragma once

#include "app/fit/window.h"
#include "app/lecture/panel.h"
#include "app/lecture/presenter.h"
#include "app/lecture/slide_view.h"
#include "app/map/progress.h"
#include "app/picture/sketch.h"
#include "app/picture/timeline.h"
#include "app/sidebar/sidebar.h"
#include "app/sidebar/slider_bar.h"
#include "app/state/document.h"
#include "app/widgets/chooser.h"
#include "app/widgets/flattener.h"
#include "app/window/window.h"

struct _StnWindow {
    AdwApplicationWindow parent;
    GSettings *settings;
    StnEditor *editor;
    StnDocument *document;
    StnPlayback *playback;
    const StnLab *lab;        /* that the choosers list the presets of */
    StnFitWindow *fit_window; /* weak; may be NULL */

    guint held_key;                      /* keyboard.c: its hardware code, or 0 */
    bool key_moves_focus, focus_by_keys; /* likewise */
    GtkWindow *key_window;               /* likewise: this one or the presenter view, whichever had the last key */
    int fitted_width, fitted_height;     /* panels.c */
    StnPresenter *presenter;             /* screens.c; may be NULL */
    GdkMonitor *own_monitor;             /* likewise: the lecturer's, while the class has another */
    guint swap_timer;                    /* runs while both windows leave their screens, to swap them */
    int swap_ticks;
    bool paused_by_scene, predicting;                    /* prediction.c */
    bool presenting, blank, was_fullscreen, revealed[2]; /* present.c */
    GtkCssProvider *text_size;                           /* likewise */
    int presented_text;                                  /* likewise: px, or 0 */
    StnPoint pointer;                                    /* likewise */
    guint inhibition, rest_timer;                        /* likewise */
    bool closes_once_saved, asks_to_close, may_close;    /* saving.c */

    StnChooser *labs, *presets, *maps;
    StnMapProgress *map_progress;
    StnSidebar *sidebar;
    StnPictureView *picture_view;
    StnSketch *sketch;
    StnSlideView *slide_view;
    StnSliderBar *slider_bar;
    StnTimeline *timeline;
    StnFlattener *flattener; /* NULL unless the renderer is software */
    StnLecturePanel *panel;
    AdwToastOverlay *toasts;
    GMenu *pins_menu, *recent_menu, *examples_menu;
    GtkWidget *header, *title, *wide_buttons, *flap, *lecture_flap, *paper, *headline, *reset_zoom, *show_all,
        *clear_sketch, *remove_data, *menu_button;
    GtkWidget *pin, *predict, *presenting_bar, *presenting_predict, *scene_title, *scene_steps, *scene_count;
    GtkWidget *presenting_actions, *caption, *headline_box, *controls, *presenting_buttons;
};

/* An action of the window, with its keys. */
typedef struct {
    const char *name;
    void (*run)(StnWindow *self);
    const char *keys[3];
    void (*run_on)(StnWindow *self, const char *target); /* in place of `run` */
    bool keeps_values; /* so it does not run while a field holds a value that was refused */
} StnWindowAction;

/* actions.c */
void stn_window_install(StnWindow *self, const StnWindowAction *actions, size_t count);
void stn_window_enable(StnWindow *self, const char *action, bool enabled);
void stn_window_connect(StnWindow *self, gpointer source, const char *signal, GCallback handler);

/* Each of these adds the actions of its subject, and keeps them and its widgets true to the editor. */
void stn_window_add_actions(StnWindow *self);
void stn_window_add_captions(StnWindow *self);
void stn_window_add_exports(StnWindow *self);
void stn_window_add_files(StnWindow *self);
void stn_window_add_keyboard(StnWindow *self);
void stn_window_add_maps(StnWindow *self);
void stn_window_add_fit(StnWindow *self);
void stn_window_add_panels(StnWindow *self);
void stn_window_add_pins(StnWindow *self);
void stn_window_add_playing(StnWindow *self);
void stn_window_add_prediction(StnWindow *self);
void stn_window_add_presenting(StnWindow *self);
void stn_window_add_saving(StnWindow *self);
void stn_window_add_scenes(StnWindow *self);
void stn_window_add_screens(StnWindow *self);

/* Shows the window of its measurement, which closes with it. */
StnFitWindow *stn_window_show_fit(StnWindow *self);
/* Writes what is on screen to its scene. Another lab becomes a scene of its own, and replaces none. */
void stn_window_keep_scene(StnWindow *self);
/* Whether the scene on screen has edits that its entry lacks. What is done in a presentation does not count. */
bool stn_window_has_scene_edits(StnWindow *self);
/* False if there is unsaved work. It then asks, and closes the window itself if it may. */
bool stn_window_may_close(StnWindow *self);

/* captions.c */
void stn_window_show_texts(StnWindow *self);

/* panels.c */
void stn_window_fit_panels_soon(StnWindow *self);

/* screens.c. A presentation fills one screen, or two. */
void stn_window_take_screens(StnWindow *self);
void stn_window_leave_screens(StnWindow *self, bool stays_fullscreen);

/* keyboard.c. An accelerator is written as in "<ctrl>p", and a list of them ends with NULL. */
void stn_window_watch_keys(StnWindow *self, GtkWindow *window);
bool stn_key_is(GdkEvent *event, const char *accelerator);
bool stn_key_is_one_of(GdkEvent *event, const char *const *accelerators);

/* present.c. False for a key that is not a presentation's, and for a screen that was not blank. */
bool stn_window_take_presenting_key(StnWindow *self, GdkEvent *event, bool repeated);
bool stn_window_end_blanking(StnWindow *self);
void stn_window_size_text(StnWindow *self);
void stn_window_focus_presented_slider(StnWindow *self);
