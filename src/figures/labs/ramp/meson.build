figures_sources += files(
  'adopt.c', 'apparatus.c', 'figure.c', 'graphs.c', 'handles.c', 'headline.c', 'load.c', 'maps.c', 'mechanics.c', 'plank.c',
)
