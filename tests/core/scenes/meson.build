program = executable('test-scenes', 'test_scenes.c', 'audit.c', 'blocks.c', 'bodies.c', 'contact.c', 'course.c',
  dependencies: support_dep)
test('scenes', program, suite: 'core', env: test_env, timeout: 600)
