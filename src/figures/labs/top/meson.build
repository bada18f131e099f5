figures_sources += files(
  'body.c', 'equation.c', 'figure.c', 'forces.c', 'globe.c', 'graphs.c', 'headline.c', 'maps.c', 'strobe.c',
)
