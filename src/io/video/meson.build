video_sources = files('encoder.c', 'export.c', 'film.c', 'formats.c', 'slider.c', 'yuv.c')
