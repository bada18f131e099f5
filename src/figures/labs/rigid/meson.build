figures_sources += files('graphs.c', 'scenery.c', 'story.c', 'trail.c')
