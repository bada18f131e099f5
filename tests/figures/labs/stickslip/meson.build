foreach name : ['headline', 'pictures']
  program = executable('test-stickslip-' + name, 'test_' + name + '.c', dependencies: drawing_dep)
  long = name == 'headline' ? ['long'] : []
  test('stickslip_' + name, program, suite: ['figures'] + long, env: test_env, timeout: 600)
endforeach
