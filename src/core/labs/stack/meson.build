core_sources += files('contacts.c', 'lab.c', 'live.c', 'sample.c', 'solve.c')
