study_sources += files(
  'analysis.c', 'kind.c', 'plan.c', 'record.c', 'traits.c',
  'kinds/decay.c', 'kinds/indentation.c', 'kinds/loop.c', 'kinds/registry.c',
)
