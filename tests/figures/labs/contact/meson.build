foreach name : ['test_drawings', 'test_experiment', 'test_headline', 'test_pages', 'test_sweeps']
  program = executable('test-contact-' + name.underscorify(), name + '.c', 'scenes.c', dependencies: drawing_dep)
  long = 'figures/labs/contact' / name in long_tests ? ['long'] : []
  test('contact/' + name, program, suite: ['figures'] + long, env: test_env, timeout: 600)
endforeach
