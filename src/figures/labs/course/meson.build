figures_sources += files('graphs.c', 'parts.c')
