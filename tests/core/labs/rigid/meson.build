foreach name : ['cylinder', 'disc', 'long_runs', 'rough_disc', 'rough_floor', 'rough_top', 'sphere', 'top']
  program = executable('test-rigid-' + name, 'test_' + name + '.c', 'checks.c', dependencies: support_dep)
  test('rigid_' + name, program, suite: 'core', env: test_env, timeout: 600)
endforeach
