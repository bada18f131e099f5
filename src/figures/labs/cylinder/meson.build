figures_sources += files('body.c', 'figure.c', 'headline.c', 'landscape.c', 'maps.c', 'views.c')
