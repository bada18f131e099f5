foreach name : ['guess', 'results', 'sheets']
  program = executable('test-fit-' + name, 'test_' + name + '.c', 'records.c',
    link_with: tables_lib,
    dependencies: [drawing_dep, io_dep],
  )
  test('fit_' + name, program, suite: 'fit', env: test_env, timeout: 600)
endforeach
