records_lib = static_library('test-records', 'experiments.c', 'records.c', dependencies: [drawing_dep, io_dep])

foreach name : ['experiments', 'guess', 'results', 'saved', 'sheets', 'statistics']
  program = executable('test-fit-' + name, 'test_' + name + '.c',
    c_args: '-Wno-missing-field-initializers',
    link_with: [records_lib, tables_lib],
    dependencies: [drawing_dep, io_dep],
  )
  test('fit_' + name, program, suite: 'fit', env: test_env, timeout: 600)
endforeach
