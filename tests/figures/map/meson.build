test('map/test_sweep', executable('test-map-sweep', 'test_sweep.c', dependencies: drawing_dep),
  suite: ['figures', 'threads'],
  env: test_env,
  timeout: 600,
)
figures_tests += ['map/test_agreement', 'map/test_maps']
