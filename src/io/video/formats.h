/* The kinds of file that a film is written as, and what FFmpeg is told for each. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name;    /* FFmpeg's */
    const char *options; /* words of its command line */
} StnVideoCodec;

typedef struct {
    const char *name;  /* public: the extension, and FFmpeg's name for the container */
    const char *label; /* not translated */
    const char *codec_label;
    StnVideoCodec codecs[2]; /* the first that FFmpeg has is used; the second may be empty */
    bool paletted;           /* its pixels are of 256 colours. Otherwise they are YUV 4:2:0, in blocks of 2 × 2 */
    int most_fps;
} StnVideoFormat;

enum { STN_VIDEO_MP4, STN_VIDEO_WEBM, STN_VIDEO_GIF, STN_VIDEO_FORMAT_COUNT };
extern const StnVideoFormat stn_video_formats[STN_VIDEO_FORMAT_COUNT];

/* These give NULL for what is none of ours. Names and extensions may be in either case. */
const StnVideoFormat *stn_video_format_find(const char *name);
const StnVideoFormat *stn_video_format_of_path(const char *path, GError **error);
