foreach name : ['headline', 'pictures']
  program = executable('test-stickslip-' + name, 'test_' + name + '.c', dependencies: drawing_dep)
  long = 'figures/labs/stickslip/test_' + name in long_tests ? ['long'] : []
  test('stickslip_' + name, program, suite: ['figures'] + long, env: test_env, timeout: 600)
endforeach
