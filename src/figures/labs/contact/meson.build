figures_sources += files(
  'adhesion.c', 'adopt.c', 'amplitude.c', 'arrangement.c', 'disc.c', 'emblem.c', 'equation.c', 'experiment.c',
  'figure.c', 'forces.c', 'headline.c', 'histories.c', 'loop.c', 'maps.c', 'notes.c', 'path.c', 'phase.c', 'slip.c',
  'sphere.c', 'sweeps.c', 'table.c', 'traction.c', 'units.c',
)
