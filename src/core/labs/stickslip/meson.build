core_sources += files('cycle.c', 'euler.c', 'friction.c', 'lab.c', 'live.c', 'motion.c', 'slide.c', 'solve.c')
