core_sources += files(
  'cycles.c', 'decay.c', 'decay_search.c', 'envelope.c', 'indentation.c', 'least_squares.c', 'mindlin.c',
  'nonlinear.c', 'pull.c', 'slide.c', 'spectrum.c', 'statistics.c', 'stribeck.c', 'swings.c', 'turns.c', 'verdict.c',
  'walk.c',
)
