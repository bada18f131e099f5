lecture_sources = files(
  'embedded.c', 'keys.c', 'lecture.c', 'live.c', 'map.c', 'names.c', 'read.c', 'sections.c', 'text.c', 'underlay.c',
  'write.c',
)
