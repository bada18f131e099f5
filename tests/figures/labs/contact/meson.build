foreach name : ['test_drawings', 'test_experiment', 'test_headline', 'test_pages', 'test_sweeps']
  program = executable('test-contact-' + name.underscorify(), name + '.c', 'scenes.c', dependencies: drawing_dep)
  long = name == 'test_pages' ? ['long'] : []
  test('contact/' + name, program, suite: ['figures'] + long, env: test_env, timeout: 600)
endforeach
