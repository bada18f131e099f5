figures_sources += files('body.c', 'cue.c', 'figure.c', 'graphs.c', 'headline.c', 'maps.c')
