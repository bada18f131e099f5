figures_sources += files('curves.c', 'plot.c', 'regions.c', 'steering.c')
