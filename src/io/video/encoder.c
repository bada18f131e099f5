#include "io/video/encoder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/errors.h"
#include "io/file.h"
#include "io/numbers.h"
#include "io/video/yuv.h"

#define PROGRAM "ffmpeg"
#define POLL_MS 20
#define FILM_DESCRIPTOR 3 /* in FFmpeg */

/* Players then take the colours as they were converted. */
#define YUV_OPTIONS "-vf setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709"
/* A palette made from all frames would hold them all in memory. */
#define PALETTE_OPTIONS                                                                                                \
    "-filter_complex split[a][b];[a]trim=end_frame=%d,palettegen[palette];"                                            \
    "[b]trim=start_frame=%d,setpts=PTS-STARTPTS[film];[film][palette]paletteuse=dither=none:diff_mode=rectangle"

struct StnEncoder {
    StnEncoding encoding;
    StnYuv *yuv;        /* NULL for a palette */
    GPid process;       /* 0 once it has ended */
    int frames;         /* a socket, since writing to a broken pipe would end this program */
    int film, messages; /* temporary files */
};

static bool fail(GError **error, const char *cause) {
    /* Translators: %s is a message from the system or from FFmpeg. */
    g_set_error(error, STN_ERROR, STN_ERROR_FAILED, _("The film could not be encoded: %s."), cause);
    return false;
}

/* `listing` has a line such as " V....D libx264   …" for each encoder. */
static const StnVideoCodec *codec_in(const char *listing, const StnVideoFormat *format) {
    for (size_t i = 0; i < G_N_ELEMENTS(format->codecs) && format->codecs[i].name; i++) {
        g_autofree char *pattern = g_strdup_printf("^ V\\S+ %s ", format->codecs[i].name);
        if (g_regex_match_simple(pattern, listing, G_REGEX_MULTILINE, 0))
            return &format->codecs[i];
    }
    return NULL;
}

static void explain_missing_codec(const char *listing, const StnVideoFormat *format, GError **error) {
    g_autoptr(GString) others = g_string_new(NULL);
    for (int i = 0; i < STN_VIDEO_FORMAT_COUNT; i++)
        if (codec_in(listing, &stn_video_formats[i]))
            g_string_append_printf(others, "%s.%s", others->len > 0 ? ", " : "", stn_video_formats[i].name);
    if (others->len > 0)
        g_set_error(error, STN_ERROR, STN_ERROR_FAILED,
                    /* Translators: a codec, its encoder, and a list such as “.webm, .gif”. */
                    _("The FFmpeg on this computer has no encoder for %s (%s); these formats work: %s."),
                    format->codec_label, format->codecs[0].name, others->str);
    else
        g_set_error(error, STN_ERROR, STN_ERROR_FAILED,
                    _("The FFmpeg on this computer has no encoder for %s (%s), nor for any other kind of film."),
                    format->codec_label, format->codecs[0].name);
}

const StnVideoCodec *stn_encoder_find_codec(const StnVideoFormat *format, GError **error) {
    g_auto(GStrv) words = g_strsplit(PROGRAM " -hide_banner -nostdin -encoders", " ", -1);
    g_autofree char *listing = NULL;
    if (!g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &listing, NULL,
                      NULL, NULL)) {
        g_set_error(error, STN_ERROR, STN_ERROR_FAILED,
                    _("A film in %s needs the program ffmpeg, which is missing; install it, or export the scene as an "
                      "interactive page (.html), which plays too."),
                    format->codec_label);
        return NULL;
    }
    const StnVideoCodec *codec = codec_in(listing, format);
    if (!codec)
        explain_missing_codec(listing, format, error);
    return codec;
}

/* Without -xerror, older versions report success even if the end of the file could not be written. */
static GStrv command_line(const StnEncoding *encoding) {
    const bool paletted = encoding->format->paletted;
    const char *rgb = G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgr0" : "0rgb";
    g_autofree char *palette = g_strdup_printf(PALETTE_OPTIONS, STN_PALETTE_FRAMES, STN_PALETTE_FRAMES);
    g_autofree char *line = g_strdup_printf(
        PROGRAM
        " -loglevel error -xerror -nostdin -f rawvideo -pixel_format %s -video_size %dx%d -framerate %s -i pipe:0 %s "
        "-c:v %s %s -fflags +bitexact -f %s -y /dev/fd/%d",
        paletted ? rgb : "yuv420p", encoding->width, encoding->height, stn_number_text(encoding->fps).text,
        paletted ? palette : YUV_OPTIONS, encoding->codec->name, encoding->codec->options, encoding->format->name,
        FILM_DESCRIPTOR);
    return g_strsplit(line, " ", -1);
}

static bool open_nameless_file(int *descriptor, GError **error) {
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "stiction-XXXXXX", NULL);
    *descriptor = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, 0600);
    if (*descriptor >= 0)
        return g_unlink(path) == 0 || fail(error, g_strerror(errno));
    const char *cause = g_strerror(errno);
    g_autofree char *folder = stn_error_file_name(g_get_tmp_dir());
    g_set_error(error, STN_ERROR, STN_ERROR_FAILED, _("Cannot make a temporary file in “%s”: %s."), folder, cause);
    return false;
}

static bool start(StnEncoder *self, GError **error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fail(error, g_strerror(errno));
    self->frames = ends[0];
    g_auto(GStrv) words = command_line(&self->encoding);
    g_autoptr(GError) failure = NULL;
    const bool started = g_spawn_async_with_pipes_and_fds(
        NULL, (const char *const *)words, NULL,
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, ends[1], -1,
        self->messages, &self->film, &(int){FILM_DESCRIPTOR}, 1, &self->process, NULL, NULL, NULL, &failure);
    close(ends[1]);
    return started || fail(error, failure->message);
}

StnEncoder *stn_encoder_new(const StnEncoding *encoding, GError **error) {
    g_autoptr(StnEncoder) self = g_new(StnEncoder, 1);
    *self = (StnEncoder){.encoding = *encoding, .frames = -1, .film = -1, .messages = -1};
    if (!encoding->format->paletted)
        self->yuv = stn_yuv_new(encoding->width, encoding->height);
    const bool ready =
        open_nameless_file(&self->film, error) && open_nameless_file(&self->messages, error) && start(self, error);
    return ready ? g_steal_pointer(&self) : NULL;
}

void stn_encoder_free(StnEncoder *self) {
    if (self->process != 0) {
        kill(self->process, SIGKILL);
        waitpid(self->process, NULL, 0);
    }
    const int descriptors[] = {self->frames, self->film, self->messages};
    for (size_t i = 0; i < G_N_ELEMENTS(descriptors); i++)
        if (descriptors[i] >= 0)
            close(descriptors[i]);
    g_clear_pointer(&self->yuv, stn_yuv_free);
    g_free(self);
}

static bool check_not_cancelled(const StnEncoder *self, GError **error) {
    return !stn_is_cancelled(&self->encoding.limits) || stn_error_from_status(error, STN_CANCELLED);
}

/* FFmpeg's first line names the cause. */
static bool fail_with_its_message(const StnEncoder *self, GError **error) {
    char message[400] = "";
    if (pread(self->messages, message, sizeof message - 1, 0) <= 0)
        return fail(error, _("FFmpeg stopped before the end"));
    message[strcspn(message, "\n")] = '\0';
    g_autofree char *cause = stn_error_file_name(message);
    return fail(error, cause);
}

static bool wait_for_end(StnEncoder *self, GError **error) {
    shutdown(self->frames, SHUT_WR);
    int status = -1;
    while (waitpid(self->process, &status, WNOHANG) == 0) {
        if (!check_not_cancelled(self, error))
            return false;
        g_usleep(POLL_MS * 1000UL);
    }
    self->process = 0;
    return status == 0 || fail_with_its_message(self, error);
}

static bool send_all(StnEncoder *self, const uint8_t *bytes, size_t size, GError **error) {
    while (size > 0) {
        if (!check_not_cancelled(self, error))
            return false;
        const ssize_t sent = send(self->frames, bytes, size, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0) {
            bytes += sent;
            size -= (size_t)sent;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = self->frames, .events = POLLOUT}, 1, POLL_MS);
        } else {
            return wait_for_end(self, error) && fail_with_its_message(self, error);
        }
    }
    return true;
}

bool stn_encoder_add(StnEncoder *self, cairo_surface_t *image, GError **error) {
    if (!self->yuv)
        return send_all(self, cairo_image_surface_get_data(image),
                        (size_t)cairo_image_surface_get_stride(image) * self->encoding.height, error);
    stn_yuv_update(self->yuv, image);
    return send_all(self, self->yuv->planes, self->yuv->size, error);
}

static void copy_film(FILE *stream, const void *data) {
    enum { BLOCK = 1 << 16 };
    const StnEncoder *self = data;
    char block[BLOCK];
    ssize_t size = 0;
    for (off_t at = 0; !ferror(stream) && (size = pread(self->film, block, BLOCK, at)) > 0; at += size)
        fwrite(block, 1, (size_t)size, stream);
}

bool stn_encoder_finish(StnEncoder *self, const char *path, const char *shown_name, GError **error) {
    return wait_for_end(self, error) && stn_file_write(path, shown_name, copy_film, self, error);
}
