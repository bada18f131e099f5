study_sources += files(
  'analysis.c', 'kind.c', 'plan.c', 'record.c', 'runs.c', 'traits.c', 'units.c',
  'kinds/curve.c', 'kinds/decay.c', 'kinds/indentation.c', 'kinds/line.c', 'kinds/loop.c', 'kinds/pull.c',
  'kinds/registry.c', 'kinds/slide.c',
)
