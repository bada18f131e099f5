figures_sources += files(
  'analysis.c', 'decay.c', 'decay_sheet.c', 'indentation.c', 'indentation_sheet.c', 'kind.c', 'loop.c', 'loop_sheet.c',
  'marks.c', 'notes.c', 'plan.c', 'record.c', 'sheet.c', 'traits.c',
)
