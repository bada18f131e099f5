/* PNG, with its resolution, and with the scene in a text chunk. Cairo writes neither, so libpng makes the file. */
#include <png.h>

#include "io/formats/format.h"

#define KEYWORD "Stiction"

enum { SIGNATURE_SIZE = 8 };
enum { MOST_TEXTS = 64, MOST_TEXT_BYTES = 8000000 }; /* since packed texts can grow a thousandfold */

/* libpng's own handlers would print. */
static void jump_out(png_structp png, const char *message) {
    png_longjmp(png, 1);
}

static void ignore(png_structp png, const char *message) {
}

static void append_bytes(png_structp png, png_bytep bytes, size_t size) {
    g_string_append_len(png_get_io_ptr(png), (const char *)bytes, (gssize)size);
}

static void flush_nothing(png_structp png) {
}

static void write_chunks(png_structp png, png_infop info, const StnDrawing *drawing, cairo_surface_t *image) {
    const png_uint_32 height = (png_uint_32)cairo_image_surface_get_height(image);
    const png_uint_32 per_metre =
        (png_uint_32)lround(drawing->page->style.density * STN_POINTS_PER_INCH / STN_MM_PER_INCH * 1000);
    png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(image), height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    const png_text scene = {
        .compression = PNG_ITXT_COMPRESSION_NONE, .key = (char[]){KEYWORD}, .text = (char *)drawing->lecture};
    if (drawing->lecture)
        png_set_text(png, info, &scene, 1);
    png_write_info(png, info);

    /* A pixel of cairo's is 0x00RRGGBB in the processor's byte order. */
    png_set_filler(png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(png);
    cairo_surface_flush(image);
    for (size_t y = 0; y < height; y++)
        png_write_row(png, cairo_image_surface_get_data(image) + y * (size_t)cairo_image_surface_get_stride(image));
    png_write_end(png, NULL);
}

static bool try_to_write(png_structp png, png_infop info, const StnDrawing *drawing, cairo_surface_t *image) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_chunks(png, info, drawing, image);
    return true;
}

static GBytes *write_png(const StnDrawing *drawing, StnCanvas *canvas, GError **error) {
    cairo_surface_t *image = stn_drawing_to_image(drawing, canvas);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, jump_out, ignore);
    png_infop info = png_create_info_struct(png);
    g_autoptr(GString) file = g_string_new(NULL);
    png_set_write_fn(png, file, append_bytes, flush_nothing);
    const bool written = image && info && try_to_write(png, info, drawing, image);
    png_destroy_write_struct(&png, &info);
    cairo_surface_destroy(image);
    return written ? g_string_free_to_bytes(g_steal_pointer(&file)) : stn_drawing_fail(error);
}

static bool recognises(const char *start, size_t size) {
    return size >= SIGNATURE_SIZE && png_sig_cmp((png_const_bytep)start, 0, SIGNATURE_SIZE) == 0;
}

typedef struct {
    const char *data;
    size_t size;
} Unread;

/* A chunk's length is checked at its header, since libpng would first fill that much memory. */
static void take_bytes(png_structp png, png_bytep bytes, size_t size) {
    Unread *unread = png_get_io_ptr(png);
    const bool header = (png_get_io_state(png) & PNG_IO_MASK_LOC) == PNG_IO_CHUNK_HDR;
    if (size > unread->size || (header && png_get_uint_32((png_const_bytep)unread->data) > unread->size))
        png_error(png, "cut short");
    memcpy(bytes, unread->data, size);
    *unread = (Unread){unread->data + size, unread->size - size};
}

static int pass_over(png_structp png, png_unknown_chunkp chunk) {
    return 1;
}

/* The pixels are declared unknown, so that they are not unpacked. Other programs may move the text behind them. */
static bool try_to_read(png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "IDAT", 1);
    png_set_read_user_chunk_fn(png, NULL, pass_over);
    png_read_info(png, info);
    png_read_end(png, info);
    return true;
}

static GBytes *find_scene(const char *data, size_t size, bool *damaged) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, jump_out, ignore);
    png_infop info = png_create_info_struct(png);
    Unread unread = {data, size};
    png_set_read_fn(png, &unread, take_bytes);
    png_set_chunk_malloc_max(png, MAX(size, MOST_TEXT_BYTES));
    png_set_chunk_cache_max(png, MOST_TEXTS);
    const bool sound = info && try_to_read(png, info);
    png_textp texts = NULL;
    const int count = png_get_text(png, info, &texts, NULL);
    GBytes *scene = NULL;
    for (int i = 0; i < count && !scene; i++)
        if (g_str_equal(texts[i].key, KEYWORD))
            scene = g_bytes_new(texts[i].text, strlen(texts[i].text));
    png_destroy_read_struct(&png, &info, NULL);
    *damaged = !scene && !sound;
    return scene;
}

const StnFormat stn_png_format = {
    .name = "png",
    .extensions = {"png"},
    .mime_type = "image/png",
    .pastes = true,
    .write = write_png,
    .recognises = recognises,
    .find_scene = find_scene,
};
