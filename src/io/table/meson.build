table_sources = files(
  'cell.c', 'clock.c', 'column.c', 'dialect.c', 'find.c', 'header.c', 'heading.c', 'labels.c', 'lines.c', 'read.c',
  'report.c', 'rows.c', 'runs.c', 'slice.c', 'table.c', 'text.c', 'times.c', 'units.c', 'words.c',
  'workbook/ods.c', 'workbook/sheet_writer.c', 'workbook/workbook.c', 'workbook/xlsx.c', 'workbook/xml.c',
  'workbook/zip.c',
)
