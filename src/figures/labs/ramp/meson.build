figures_sources += files('apparatus.c', 'figure.c', 'graphs.c', 'handles.c', 'headline.c', 'maps.c', 'mechanics.c', 'plank.c')
