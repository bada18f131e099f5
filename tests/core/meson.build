core_tests = ['test_batch', 'test_live', 'test_materials', 'test_model']

subdir('fit')
subdir('labs')
subdir('ode')
subdir('scenes')

foreach name : core_tests
  program = executable('test-' + name.underscorify(), name + '.c', dependencies: support_dep)
  test(name, program, suite: 'core', env: test_env, timeout: 600)
endforeach
