# shellcheck shell=bash
# The stages that read the code without running it.

# project_files [PATTERN…]: new files too, so that a stage can be run before a commit.
project_files() {
    local file
    git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
        [[ ! -f $file ]] || echo "$file"
    done
}

shell_scripts() {
    project_files | xargs -d'\n' awk 'FNR == 1 && /^#(!.*[ \/](ba)?sh$| shellcheck shell=)/ { print FILENAME } { nextfile }'
}

check_layout() {
    project_files '*.c' '*.h' | xargs -d'\n' clang-format --dry-run --Werror
}

check_shell() {
    shell_scripts | xargs -d'\n' shellcheck
}

check_types() {
    project_files '*.py' ':!tests' | xargs -d'\n' mypy --strict --no-error-summary
}

check_python_layout() {
    project_files '*.py' | xargs -d'\n' black --quiet --line-length 120 --check --diff
}

# E203 and W503 are at odds with the formatter.
check_python() {
    project_files '*.py' | xargs -d'\n' /usr/bin/python3 -m flake8 --max-line-length 120 --extend-ignore E203,W503
}

script_tools=build-ci/script

need_script_tools() {
    mkdir -p $script_tools && cp .ci/script/* $script_tools/ &&
        quietly npm install --prefix $script_tools --no-package-lock --no-audit --no-fund
}

check_script_layout() {
    $script_tools/node_modules/.bin/prettier --check src/web/shell .ci/script
}

# The page and its worker have different things at hand.
check_script_types() {
    local shell=src/web/shell
    local tsc=("$script_tools/node_modules/.bin/tsc" --allowJs --checkJs --strict --noEmit --target es2022)
    "${tsc[@]}" --lib es2022,dom,dom.iterable $shell/{protocol.d.ts,dom.js,controls.js,picture.js,page.js} &&
        "${tsc[@]}" --lib es2022,webworker $shell/{protocol.d.ts,worker.js}
}

check_script() {
    $script_tools/node_modules/.bin/eslint --config $script_tools/eslint.config.mjs src/web/shell/*.js
}

check_module_tidiness() {
    project_files 'src/web/*.c' | xargs -d'\n' -I{} -P"$(nproc)" clang-tidy --quiet {} -- --target=wasm32-wasi \
        -std=c11 -D_GNU_SOURCE -Isrc -Isrc/web/glib 2>&1 | sed -E '/^[0-9]+ warnings? generated\.$/d'
}

# The benchmarks' peers are read only where `./run bench` has installed their libraries.
check_tidiness() {
    local unbuilt=()
    grep -qs bench/peers/ "$1/compile_commands.json" || unbuilt=(':!tests/bench/peers')
    project_files '*.c' ':!src/web' "${unbuilt[@]}" | xargs -d'\n' -n1 -P"$(nproc)" clang-tidy --quiet -p "$1" 2>&1 |
        sed -E '/^[0-9]+ warnings? generated\.$/d'
}

generate_headers() {
    local headers
    mapfile -t headers < <(ninja -C "$1" -t targets all | grep -oE '^src/[^:]*\.h\b')
    compile "$1" "${headers[@]}"
}

stage_format() {
    need lint && need_script_tools || return
    check clang-format check_layout
    check black check_python_layout
    check prettier check_script_layout
}

stage_scripts() {
    need lint && need_script_tools || return
    check shellcheck check_shell
    check mypy check_types
    check flake8 check_python
    check tsc check_script_types
    check eslint check_script
}

stage_tidy() {
    local folder=build-ci/tidy
    need engine window check lint page && configure $folder -Dtests=enabled -Dpage=disabled &&
        generate_headers $folder &&
        check clang-tidy check_tidiness $folder
    check 'clang-tidy, for the page' check_module_tidiness
}
