foreach name : ['headline', 'pictures']
  program = executable('test-stickslip-' + name, 'test_' + name + '.c', dependencies: drawing_dep)
  test('stickslip_' + name, program, suite: 'figures', env: test_env, timeout: 600)
endforeach
