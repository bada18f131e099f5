lectures_lib = static_library('test-lectures', 'lectures.c', dependencies: [support_dep, io_dep])

foreach name : ['test_back_row', 'test_carried', 'test_examples', 'test_formats', 'test_round_trip', 'test_typed']
  program = executable('test-lecture-' + name.substring(5).underscorify(), name + '.c',
    link_with: lectures_lib,
    dependencies: [drawing_dep, io_dep],
  )
  test(name, program, suite: 'lecture', env: test_env, timeout: 600)
endforeach
