threads_lib = static_library('stiction-threads', 'runner.c',
  c_args: source_warnings,
  dependencies: [study_dep, threads],
)
threads_dep = declare_dependency(link_with: threads_lib, dependencies: [study_dep, threads])
