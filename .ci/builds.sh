# shellcheck shell=bash
# The stages that build in another way than `./run test`, each in its own folder of build-ci/.

source .scripts/new-stack.sh

# build_variant FOLDER [OPTION…]: the page is the same in all of them, so it is taken from the usual build.
build_variant() {
    local page=src/web/blank-page.html
    need engine window check page && configure build && compile build $page &&
        configure "$@" -Dblank_page=build/$page && compile "$1" && return
    report_failure "the build in $1"
    return 1
}

# The install suite makes an ordinary build of its own, and the page is the usual one, so they would learn nothing here.
test_variant() {
    need_for_tests && run_tests "$1" --no-suite install --no-suite page "${@:2}"
}

no_reports_in() {
    ! grep -rsh '' "$1"
}

# test_sanitized FOLDER [OPTION…]: reports go to files, since a test may not look at how each of its programs ended.
test_sanitized() {
    local reports=$PWD/$1/sanitizer-reports
    rm -rf "$reports" && mkdir "$reports" || return
    export ASAN_OPTIONS="log_path='$reports/address':detect_stack_use_after_return=1:allocator_may_return_null=1"
    # Looking up names would take 0.2 s at the end of each of some thousand processes.
    ASAN_OPTIONS+=:handle_abort=1:symbolize=0
    export LSAN_OPTIONS="suppressions='$PWD/.ci/leaks.supp':print_suppressions=0"
    # GCC's UBSan writes only to standard error, so it aborts, and ASan puts that in a file.
    export UBSAN_OPTIONS="log_path='$reports/undefined':abort_on_error=1"
    # GLib's own locks are invisible to the thread sanitizer.
    export TSAN_OPTIONS="log_path='$reports/thread':ignore_noninstrumented_modules=1"
    TSAN_OPTIONS+=":suppressions='$PWD/.ci/races.supp'"
    # GLib's pool hides leaks, and the GL driver has leaks and races of its own.
    export G_SLICE=always-malloc GDK_DEBUG=gl-disable GDK_DISABLE=gl CK_TIMEOUT_MULTIPLIER=4
    test_variant "$1" --timeout-multiplier 4 "${@:2}"
    check 'no sanitizer report' no_reports_in "$reports"
}

stage_strict() {
    need engine window page &&
        configure build-ci/strict -Dstrict=true -Dpage=enabled -Dtests=disabled --buildtype=release &&
        check 'a strict build' compile build-ci/strict
}

# Of the window's tests, the sanitizers get the one workout: GTK's own dialogs leak, and the rest would be slow.
stage_address() {
    need sanitizers && build_variant build-ci/address -Dtests=enabled -Doptimization=1 -Db_sanitize=address,undefined \
        -Dc_args='-fsanitize=float-cast-overflow -fno-sanitize-recover=all' &&
        test_sanitized build-ci/address --no-suite window --no-suite long
}

# Only the window and sweeps have threads.
stage_thread() {
    need sanitizers && build_variant build-ci/thread -Dtests=enabled -Doptimization=1 -Db_sanitize=thread &&
        test_sanitized build-ci/thread --suite app --suite threads --suite workout
}

stage_new_stack() {
    if ! can_have_new_stack; then
        report_skip 'the second GTK stack needs micromamba'
        return
    fi
    use_new_stack && build_variant build-ci/new-stack -Dtests=enabled -Dstrict=true &&
        check 'linked against the second stack' links_to_new_stack build-ci/new-stack/src/cli/stiction-cli &&
        test_variant build-ci/new-stack --no-suite core --no-suite fit --no-suite long
}
