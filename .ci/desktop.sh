# shellcheck shell=bash
# The stages that try the program as a desktop meets it.

source flatpak/builder.sh

# The project has no web address, which AppStream 1 warns of. Older versions refuse the override.
validate_metainfo() {
    local options=()
    [[ $("$1" --version) == *' 0.'* ]] || options=(--override=url-homepage-missing=info)
    "$1" validate --no-net "${options[@]}" "$2"
}

# It exits with 0 after a warning.
validate_desktop_file() {
    local output
    output=$(desktop-file-validate "$1" 2>&1) && [[ $output != *warning:* ]] && return
    echo "$output"
    return 1
}

# A key that the schema lacks ends the program. A misspelt one also leaves the true key unused.
settings_keys_agree() {
    local schema=data/app.stiction.Stiction.gschema.xml
    diff <(sed -n 's/.*<key name="\([^"]*\)".*/\1/p' $schema | sort) \
        <(git grep -hoP '((g_settings_[gs]et_\w+|stn_remember_folder)\([^,]+, |FOLDER_KEY )"\K[^"]+' src/app | sort -u)
}

stage_metadata() {
    local folder=build-ci/metadata name=data/app.stiction.Stiction
    need engine window inspection && configure $folder -Dtests=disabled &&
        compile $folder $name.desktop $name.metainfo.xml || return
    check 'desktop file' validate_desktop_file $folder/$name.desktop
    check 'the keys of the settings' settings_keys_agree
    check metainfo validate_metainfo appstreamcli $folder/$name.metainfo.xml
    if can_have_new_stack; then
        use_new_stack || return
        # shellcheck disable=SC2154 # from .scripts/new-stack.sh
        check 'metainfo, by AppStream 1' validate_metainfo "$new_stack/bin/appstreamcli" $folder/$name.metainfo.xml
    else
        report_skip 'AppStream 1 needs micromamba'
    fi
    check 'template and translations' po/update --check
}

# python_tests FOLDER [UNITTEST OPTION…]
python_tests() {
    PYTHONPATH=tests/install:tests/window:tests/page /usr/bin/python3 -B -m unittest discover --verbose -s "$@"
}

stage_wayland() {
    export STN_WINDOW=$PWD/build/src/app/stiction
    need_for_tests && need wayland && configure build -Dwindow=true && compile build src/app/stiction &&
        check 'the window under weston' python_tests tests/wayland
}

# Debian has no driver for Firefox, and conda-forge has.
need_firefox_driver() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/stiction/geckodriver
    PATH+=:$folder/bin
    command -v geckodriver >/dev/null ||
        { command -v micromamba >/dev/null && micromamba create --yes --quiet --prefix "$folder" --channel conda-forge geckodriver; }
}

# `./run test` has tried Chromium. WebKitGTK stands in for Safari.
stage_browsers() {
    local tests=(/usr/bin/python3 -B tests/page/test_reader.py --verbose)
    export STN_CLI=$PWD/build/src/cli/stiction-cli LC_ALL=C.UTF-8 LANGUAGE=''
    need_for_tests && need more-browsers && configure build && compile build src/cli/stiction-cli || return
    if need_firefox_driver; then
        check 'the page in Firefox' env STN_BROWSER=firefox "${tests[@]}"
    else
        report_skip 'the driver for Firefox needs micromamba'
    fi
    check 'the page in WebKitGTK' env STN_BROWSER=webkit xvfb-run -a -s '-screen 0 1920x1080x24' \
        dbus-run-session -- "${tests[@]}"
}

# Why this system cannot make or run the stand-in runtime, if it cannot.
stand_in_obstacle() {
    if ! command -v dpkg >/dev/null || ! command -v micromamba >/dev/null; then
        echo 'the stand-in runtime is made with dpkg and micromamba'
    elif ! bwrap --ro-bind / / true 2>/dev/null || ! unshare --mount --map-root-user true 2>/dev/null; then
        echo 'no sandbox can be made here'
    elif [[ ! -w /dev/fuse ]]; then
        echo 'the file portal needs FUSE'
    fi
}

stage_flatpak() {
    local obstacle
    need_for_tests && need_builder && need stand-in wayland || return
    obstacle=$(stand_in_obstacle)
    if [[ $obstacle ]]; then
        check manifest python_tests tests/flatpak -p test_manifest.py
        report_skip "the Flatpak's build and use, since $obstacle"
    else
        check 'the Flatpak on the stand-in runtime' tests/flatpak/run
    fi
}
