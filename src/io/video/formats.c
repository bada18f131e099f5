#include "io/video/formats.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "io/errors.h"

/* With its index at the front, an MP4 plays while it is still being fetched. Fedora has OpenH264 in place of x264.
 * Browsers slow a GIF down if a frame lasts less than 0.02 s. */
const StnVideoFormat stn_video_formats[] = {
    [STN_VIDEO_MP4] = {.name = "mp4",
                       .label = "MP4",
                       .codec_label = "H.264",
                       .codecs = {{"libx264", "-preset veryfast -crf 18 -movflags +faststart"},
                                  {"libopenh264", "-b:v 8M -movflags +faststart"}},
                       .most_fps = 120},
    [STN_VIDEO_WEBM] = {.name = "webm",
                        .label = "WebM",
                        .codec_label = "VP9",
                        .codecs = {{"libvpx-vp9", "-deadline realtime -cpu-used 6 -row-mt 1 -crf 20 -b:v 0"}},
                        .most_fps = 120},
    [STN_VIDEO_GIF] = {.name = "gif",
                       .label = "GIF",
                       .codec_label = "GIF",
                       .codecs = {{"gif", "-loop 0"}},
                       .paletted = true,
                       .most_fps = 50},
};

const StnVideoFormat *stn_video_format_find(const char *name) {
    for (int i = 0; i < STN_VIDEO_FORMAT_COUNT; i++)
        if (g_ascii_strcasecmp(name, stn_video_formats[i].name) == 0)
            return &stn_video_formats[i];
    return NULL;
}

const StnVideoFormat *stn_video_format_of_path(const char *path, GError **error) {
    const char *dot = strrchr(path, '.');
    const StnVideoFormat *format = dot ? stn_video_format_find(dot + 1) : NULL;
    if (format)
        return format;
    g_autofree char *name = g_path_get_basename(path), *excerpt = stn_error_excerpt(name);
    stn_error_input(error, _("The name “%s” must end in one of %s, which picks the format."), excerpt,
                    ".mp4, .webm, .gif");
    return NULL;
}
