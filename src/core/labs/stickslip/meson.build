core_sources += files(
  'cycle.c', 'euler.c', 'friction.c', 'lab.c', 'lasting.c', 'live.c', 'motion.c', 'slide.c', 'slips.c', 'solve.c', 'stop.c',
)

subdir('laws')
