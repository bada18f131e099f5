plot_tests = [
  'test_axes', 'test_canvas', 'test_curves', 'test_field', 'test_formula', 'test_raster', 'test_space', 'test_text',
  'test_user_text',
]

foreach name : plot_tests
  program = executable('test-' + name.underscorify(), name + '.c', dependencies: drawing_dep)
  test(name, program, suite: 'plot', env: test_env, timeout: 600)
endforeach
