figures_sources += files('apparatus.c', 'equation.c', 'figure.c', 'forces.c', 'graphs.c', 'headline.c', 'maps.c')
