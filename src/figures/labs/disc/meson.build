figures_sources += files(
  'body.c', 'equation.c', 'figure.c', 'forces.c', 'graphs.c', 'headline.c', 'maps.c',
)
