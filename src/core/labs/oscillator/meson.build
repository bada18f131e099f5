core_sources += files(
  'controls.c', 'energy.c', 'hartog.c', 'lab.c', 'live.c', 'response.c', 'root.c', 'sample.c', 'slide.c', 'slide_end.c',
  'solve.c', 'stop.c', 'system.c',
)
