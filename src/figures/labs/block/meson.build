figures_sources += files('plots.c', 'stage.c')
