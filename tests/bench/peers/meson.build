# Only `./run bench` installs these libraries, and nothing else needs them.
peer_libraries = [dependency('gsl', required: false, include_type: 'system', disabler: true)]
foreach name : ['sundials_arkode', 'sundials_cvode']
  peer_libraries += cc.find_library(name, has_headers: 'cvode/cvode.h', required: false, disabler: true)
endforeach
peer_libraries += cc.find_library('sundials_core', required: false)  # from version 7

benchmark('solvers',
  executable('bench-solvers', 'block.c', 'gsl.c', 'race.c', 'sundials.c',
    include_directories: tests_include,
    dependencies: [io_dep, peer_libraries],
  ),
  timeout: 600,
)
benchmark('tippe',
  executable('bench-tippe', 'tippe.c', include_directories: tests_include, dependencies: [core_dep, peer_libraries]),
  timeout: 600,
)
