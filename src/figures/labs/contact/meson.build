figures_sources += files(
  'adhesion.c', 'amplitude.c', 'arrangement.c', 'disc.c', 'emblem.c', 'experiment.c', 'figure.c', 'headline.c', 'histories.c',
  'loop.c', 'maps.c', 'notes.c', 'path.c', 'phase.c', 'slip.c', 'sphere.c', 'sweeps.c', 'table.c', 'traction.c',
  'units.c',
)
figures_sources += files('adopt.c')
