/* The least that GTK takes to follow a slider: each step shows the other of two ready textures. The arguments are the
 * sizes of the window and of the texture. The slider fills the window's top left corner. */
#include <stdlib.h>

#include "app/picture/stopwatch.h"
#include "app/renderer.h"

enum { SLIDER_WIDTH = 300, SLIDER_HEIGHT = 40 };

/* GtkPicture would measure itself again for each texture. */
G_DECLARE_FINAL_TYPE(StnSwapper, stn_swapper, STN, SWAPPER, GtkWidget)

struct _StnSwapper {
    GtkWidget parent;
    GdkTexture *textures[2];
    unsigned serial, frames;
};

G_DEFINE_FINAL_TYPE(StnSwapper, stn_swapper, GTK_TYPE_WIDGET)

static void snapshot_swapper(GtkWidget *widget, GtkSnapshot *snapshot) {
    StnSwapper *self = STN_SWAPPER(widget);
    gtk_snapshot_append_texture(
        snapshot, self->textures[self->frames++ % 2],
        &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget), (float)gtk_widget_get_height(widget)));
    stn_stopwatch_note_frame(widget, self->serial);
}

static void stn_swapper_class_init(StnSwapperClass *class) {
    GTK_WIDGET_CLASS(class)->snapshot = snapshot_swapper;
}

static void stn_swapper_init(StnSwapper *self) {
}

static void swap(StnSwapper *self) {
    stn_stopwatch_note_change(++self->serial);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static GdkTexture *new_texture(int width, int height, guint32 colour) {
    const size_t count = (size_t)width * (size_t)height;
    guint32 *pixels = g_new(guint32, count);
    for (size_t i = 0; i < count; i++)
        pixels[i] = colour;
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, count * sizeof *pixels);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, bytes, (size_t)width * sizeof *pixels);
}

int main(int argc, char **argv) {
    int sizes[4] = {0};
    if (argc != 1 + G_N_ELEMENTS(sizes))
        return EXIT_FAILURE;
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        sizes[i] = (int)strtol(argv[1 + i], NULL, 10);
    stn_renderer_choose();
    gtk_init();

    GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 1e-4);
    StnSwapper *swapper = g_object_new(stn_swapper_get_type(), "width-request", sizes[2], "height-request", sizes[3],
                                       "valign", GTK_ALIGN_CENTER, NULL);
    g_object_set(slider, "width-request", SLIDER_WIDTH, "height-request", SLIDER_HEIGHT, "valign", GTK_ALIGN_START,
                 NULL);
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(swap), swapper);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, NULL);
    gtk_box_append(box, slider);
    gtk_box_append(box, GTK_WIDGET(swapper));
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "title", "Peer", "decorated", FALSE, "default-width", sizes[0],
                                     "default-height", sizes[1], "child", box, NULL);
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(window));
    swapper->textures[0] = new_texture(scale * sizes[2], scale * sizes[3], 0xFFFFFFFF);
    swapper->textures[1] = new_texture(scale * sizes[2], scale * sizes[3], 0xFFEEEEEE);
    gtk_window_present(window);
    while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0)
        g_main_context_iteration(NULL, TRUE);
    return EXIT_SUCCESS;
}
