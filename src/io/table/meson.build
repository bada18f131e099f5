table_sources = files(
  'account.c', 'cell.c', 'column.c', 'dialect.c', 'find.c', 'header.c', 'heading.c', 'labels.c', 'lines.c',
  'rows.c', 'slice.c', 'table.c', 'units.c', 'words.c',
)
