figures_sources += files(
  'body.c', 'equation.c', 'figure.c', 'forces.c', 'headline.c', 'landscape.c', 'maps.c', 'views.c',
)
