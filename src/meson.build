src_include = include_directories('.')

schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('STN_APP_ID', app_id)
config.set_quoted('STN_VERSION', meson.project_version())
config.set_quoted('STN_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('STN_SCHEMA_DIR', schema_dir)
config_dep = declare_dependency(sources: configure_file(output: 'config.h', configuration: config))

subdir('core')
subdir('plot')
subdir('study')
subdir('threads')
subdir('figures')
subdir('web')
subdir('io')
subdir('controls')
subdir('cli')
if get_option('window')
  subdir('app')
endif
