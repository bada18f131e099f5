fit_sources = files('export.c', 'guess.c', 'record.c', 'runs.c', 'saved.c')
