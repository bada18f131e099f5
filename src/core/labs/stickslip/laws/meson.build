core_sources += files('coulomb.c', 'dahl.c', 'lugre.c', 'registry.c', 'stribeck.c', 'viscous.c')
