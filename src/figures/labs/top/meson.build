figures_sources += files('body.c', 'figure.c', 'globe.c', 'graphs.c', 'headline.c', 'maps.c')
