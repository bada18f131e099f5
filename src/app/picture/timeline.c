#include "app/picture/timeline.h"

#include <glib/gi18n.h>

#include "app/widgets/ruler.h"
#include "app/widgets/text.h"
#include "figures/live.h"
#include "plot/axes/ticks.h"
#include "plot/text/mathtext.h"

enum { STEPS_A_PAGE = 10 };
#define KEY_STEPS 500.0 /* to the whole run, at most */

struct _StnTimeline {
    GtkBox parent;
    StnPlayback *playback;
    GtkWidget *play, *track, *clock, *speed;
    GtkRange *scale;
    StnRuler *ruler;
    bool updating, resume;
};

G_DEFINE_FINAL_TYPE(StnTimeline, stn_timeline, GTK_TYPE_BOX)

static StnRange track_of(StnTimeline *self) {
    const StnRun *run = stn_playback_run(self->playback);
    return run ? stn_time_in_view(run) : (StnRange){0, 1};
}

static void show_time(StnTimeline *self) {
    const StnRange track = track_of(self);
    const double time = stn_playback_time(self->playback), step = stn_range_span(track) / KEY_STEPS;
    self->updating = true;
    gtk_adjustment_configure(gtk_range_get_adjustment(self->scale), time, track.min, track.max, step,
                             STEPS_A_PAGE * step, 0);
    self->updating = false;

    g_autofree char *markup = stn_widget_markup(self->clock, stn_clock_text(track, time).text);
    gtk_inscription_set_markup(GTK_INSCRIPTION(self->clock), markup);
}

static void mark_events(StnTimeline *self) {
    const StnRun *run = stn_playback_run(self->playback);
    StnMark marks[STN_MOST_EVENT_MARKS];
    stn_ruler_set_marks(self->ruler, marks, run ? stn_event_marks(run, marks) : 0);
}

static char *speed_text(double speed) {
    return stn_mathtext_to_plain(stn_label("%s×", stn_format_number(speed, 2).text).text);
}

static void show_state(StnTimeline *self) {
    const bool playing = stn_playback_is_playing(self->playback) || self->resume;
    const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
    if (g_strcmp0(icon, gtk_button_get_icon_name(GTK_BUTTON(self->play))) != 0) {
        gtk_button_set_icon_name(GTK_BUTTON(self->play), icon);
        gtk_widget_set_tooltip_text(self->play, playing ? _("Pause") : _("Play"));
        stn_widget_set_name(self->play, playing ? _("Pause") : _("Play"));
    }
    g_autofree char *speed = speed_text(stn_playback_speed(self->playback));
    if (g_strcmp0(speed, gtk_menu_button_get_label(GTK_MENU_BUTTON(self->speed))) != 0) {
        gtk_menu_button_set_label(GTK_MENU_BUTTON(self->speed), speed);
        stn_widget_name_menu_button(self->speed, stn_label(_("Speed: %s"), speed).text);
    }
    mark_events(self);
    show_time(self);
}

static gboolean scrub(StnTimeline *self, GtkScrollType scroll, double time) {
    const StnRun *run = stn_playback_run(self->playback);
    const double step = stn_round_step(stn_range_span(track_of(self)) / KEY_STEPS);
    const int steps = stn_scale_steps(scroll, STEPS_A_PAGE);
    if (steps != 0)
        time = stn_round_to_step(stn_playback_time(self->playback) + steps * step, step);
    if (!stn_scale_is_held(STN_SCALE(self->scale)))
        stn_playback_set_playing(self->playback, false);
    stn_playback_seek(self->playback, run ? stn_clamp(time, stn_run_start_time(run), run->end_time) : 0);
    return GDK_EVENT_STOP;
}

static void follow_screen_reader(StnTimeline *self) {
    if (!self->updating)
        scrub(self, GTK_SCROLL_JUMP, gtk_range_get_value(self->scale));
}

static void hold(StnTimeline *self) {
    self->resume = stn_playback_is_playing(self->playback);
    stn_playback_set_playing(self->playback, false);
}

static void let_go(StnTimeline *self) {
    const bool resume = self->resume;
    self->resume = false;
    stn_playback_set_playing(self->playback, resume);
}

static void dispose(GObject *object) {
    GtkWidget *clock = g_steal_pointer(&STN_TIMELINE(object)->clock);
    if (clock) /* GTK 4.8 would leak them */
        gtk_inscription_set_attributes(GTK_INSCRIPTION(clock), NULL);
    G_OBJECT_CLASS(stn_timeline_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
    g_clear_object(&STN_TIMELINE(object)->playback);
    G_OBJECT_CLASS(stn_timeline_parent_class)->finalize(object);
}

static void stn_timeline_class_init(StnTimelineClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(STN_TYPE_SCALE);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/picture/timeline.ui");
    gtk_widget_class_bind_template_child(widget_class, StnTimeline, play);
    gtk_widget_class_bind_template_child(widget_class, StnTimeline, track);
    gtk_widget_class_bind_template_child(widget_class, StnTimeline, scale);
    gtk_widget_class_bind_template_child(widget_class, StnTimeline, clock);
    gtk_widget_class_bind_template_child(widget_class, StnTimeline, speed);
    gtk_widget_class_bind_template_callback(widget_class, scrub);
    gtk_widget_class_bind_template_callback(widget_class, follow_screen_reader);
    gtk_widget_class_bind_template_callback(widget_class, hold);
    gtk_widget_class_bind_template_callback(widget_class, let_go);
}

static void offer_speed(GMenu *menu, const char *label, double speed) {
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "win.speed", "d", speed);
    g_menu_append_item(menu, item);
}

static void stn_timeline_init(StnTimeline *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    self->ruler = STN_RULER(stn_ruler_new(STN_SCALE(self->scale)));
    gtk_box_append(GTK_BOX(self->track), GTK_WIDGET(self->ruler));

    g_autoptr(GMenu) menu = g_menu_new();
    /* Translators: the playing speed that the program chooses. */
    offer_speed(menu, _("Automatic"), STN_AUTOMATIC_SPEED);
    for (size_t i = 0; i < STN_OFFERED_SPEED_COUNT; i++) {
        g_autofree char *label = speed_text(stn_offered_speeds[i]);
        offer_speed(menu, label, stn_offered_speeds[i]);
    }
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(self->speed), G_MENU_MODEL(menu));
}

void stn_timeline_attach(StnTimeline *self, StnPlayback *playback) {
    self->playback = g_object_ref(playback);
    g_signal_connect_object(playback, "moved", G_CALLBACK(show_time), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "changed", G_CALLBACK(show_state), self, G_CONNECT_SWAPPED);
    show_state(self);
}
