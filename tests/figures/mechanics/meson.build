foreach name : ['test_drawing', 'test_truth']
  program = executable('test-mechanics-' + name.underscorify(), name + '.c', 'evaluate.c', dependencies: drawing_dep)
  test('mechanics/' + name, program, suite: 'figures', env: test_env, timeout: 600)
endforeach
