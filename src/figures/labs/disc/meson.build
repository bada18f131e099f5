figures_sources += files('body.c', 'figure.c', 'graphs.c', 'headline.c', 'maps.c')
