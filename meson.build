project('stiction', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.stiction.Stiction'
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# No fused multiply-add, so that every processor rounds a run alike.
add_project_arguments(
  cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno', '-Wno-unused-parameter'),
  '-D_POSIX_C_SOURCE=200809L',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  language: 'c',
)

# For src/ alone. CI turns them into errors with -Dstrict=true.
source_warnings = cc.get_supported_arguments(
  '-Wconversion', '-Wno-sign-conversion', '-Wdouble-promotion', '-Wformat=2', '-Wmissing-prototypes', '-Wshadow',
  '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
)
if get_option('strict')
  source_warnings += '-Werror'
endif

libm = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
cairo = [dependency('cairo', version: '>= 1.16', include_type: 'system'), dependency('cairo-svg', include_type: 'system'),
         dependency('cairo-pdf', include_type: 'system')]
pangocairo = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
icu = [dependency('icu-uc', include_type: 'system'), dependency('icu-i18n', include_type: 'system')]
libarchive = dependency('libarchive', version: '>= 3.6', include_type: 'system')
libxml = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
libpng = dependency('libpng', version: '>= 1.6', include_type: 'system')
threads = dependency('threads')

subdir('po')
subdir('src')
subdir('data')
if get_option('tests').require(get_option('window'), error_message: 'the tests cover the window too').allowed()
  subdir('tests')
endif
