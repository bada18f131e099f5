tables_lib = static_library('test-tables', 'tables.c', 'zip.c', dependencies: [support_dep, io_dep, libarchive])

foreach name : ['test_columns', 'test_dialects', 'test_encodings', 'test_mixtures', 'test_table', 'test_times',
                'test_workbooks']
  program = executable('test-' + name.substring(5), name + '.c',
    c_args: '-Wno-missing-field-initializers',
    link_with: tables_lib,
    dependencies: [support_dep, io_dep],
  )
  test(name, program, suite: 'table', env: test_env, timeout: 600)
endforeach
