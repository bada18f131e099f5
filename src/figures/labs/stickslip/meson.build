figures_sources += files(
  'adopt.c', 'apparatus.c', 'belt.c', 'chatter.c', 'curve.c', 'curve_handles.c', 'emblem.c', 'equation.c', 'extents.c',
  'figure.c', 'forces.c', 'graphs.c', 'headline.c', 'maps.c', 'overlays.c', 'path.c', 'phase.c',
)
