#include "io/video/export.h"

#include "io/file.h"
#include "io/video/encoder.h"

static bool add_frame(StnEncoder *encoder, StnFilm *film, int frame, GError **error) {
    cairo_surface_t *image = stn_film_draw(film, frame, error);
    return image && stn_encoder_add(encoder, image, error);
}

static bool add_frames(StnEncoder *encoder, StnFilm *film, const StnFilmRequest *request, GError **error) {
    const int count = stn_film_frame_count(film);
    for (int i = 0; request->options.format->paletted && i < STN_PALETTE_FRAMES; i++)
        if (!add_frame(encoder, film, i * (count - 1) / (STN_PALETTE_FRAMES - 1), error))
            return false;
    for (int i = 0; i < count; i++) {
        if (!add_frame(encoder, film, i, error))
            return false;
        if (request->progress)
            request->progress(request->progress_data, stn_mix(stn_film_progress_at_start(film), 1, (i + 1.0) / count));
    }
    return true;
}

bool stn_film_export(const StnFilmRequest *request, StnCanvas *canvas, const char *path, const char *shown_name,
                     GError **error) {
    const StnVideoFormat *format = request->options.format;
    const StnVideoCodec *codec =
        stn_file_check_writable(path, shown_name, error) ? stn_encoder_find_codec(format, error) : NULL;
    g_autoptr(StnFilm) film = codec ? stn_film_new(request, canvas, error) : NULL;
    if (!film)
        return false;
    const StnFilmOptions *options = stn_film_options(film);
    const StnEncoding encoding = {.format = format,
                                  .codec = codec,
                                  .width = (int)options->size.width,
                                  .height = (int)options->size.height,
                                  .fps = options->fps,
                                  .limits = request->limits};
    g_autoptr(StnEncoder) encoder = stn_encoder_new(&encoding, error);
    return encoder && add_frames(encoder, film, request, error) && stn_encoder_finish(encoder, path, shown_name, error);
}
