figures_sources += files('adopt.c', 'apparatus.c', 'constructions.c', 'emblem.c', 'figure.c', 'headline.c', 'maps.c', 'turns.c')
