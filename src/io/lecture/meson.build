lecture_sources = files(
  'keys.c', 'lecture.c', 'live.c', 'map.c', 'names.c', 'open.c', 'read.c', 'sections.c', 'text.c', 'underlay.c',
  'write.c',
)
