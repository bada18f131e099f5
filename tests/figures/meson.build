figures_tests = [
  'test_block', 'test_dashes', 'test_layer', 'test_live', 'test_layout', 'test_navigation', 'test_question', 'test_random',
  'test_scene', 'test_tables',
]

subdir('labs')
subdir('map')
subdir('mechanics')

foreach name : figures_tests
  program = executable('test-' + name.underscorify(), name + '.c', dependencies: [drawing_dep, controls_dep])
  long = 'figures' / name in long_tests ? ['long'] : []
  test(name, program, suite: ['figures'] + long, env: test_env, timeout: 600)
endforeach
