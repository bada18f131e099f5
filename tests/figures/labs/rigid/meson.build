foreach name : ['bodies', 'controls', 'headlines']
  program = executable('test-rigid-' + name, 'test_' + name + '.c', dependencies: [drawing_dep, io_dep])
  test('rigid_' + name, program, suite: 'figures', env: test_env, timeout: 600)
endforeach
