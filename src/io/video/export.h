/* Writes a film to a file. It may run in any thread. */
#pragma once

#include "io/video/film.h"

/* If it fails or is cancelled, an old file stays as it was. Errors call the file `shown_name`. */
bool stn_film_export(const StnFilmRequest *request, StnCanvas *canvas, const char *path, const char *shown_name,
                     GError **error);
