figures_sources += files(
  'adopt.c', 'apparatus.c', 'constructions.c', 'emblem.c', 'equation.c', 'figure.c', 'forces.c', 'headline.c', 'maps.c',
  'turns.c',
)
