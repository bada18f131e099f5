# shellcheck shell=bash
# Installs what is missing from the groups of packages.txt. Says everything on standard error.

package_table=$(dirname "${BASH_SOURCE[0]}")/packages.txt

say() {
    printf '%s\n' "$*" >&2
}

is_present() {
    local name=${1#*:}
    case $1 in
    command:*) command -v "$name" ;;
    library:*) pkg-config --exists "$name" ;;
    header:*) cc -E -include "$name" - </dev/null ;;
    runtime:*) [[ $(cc -print-file-name="$name") == /* ]] ;;
    font:*) [[ $(fc-list : family) == *"$name"* ]] ;;
    # The system's own Python is the one that sees the system's packages.
    python:*) /usr/bin/python3 -c "import importlib.util as u; exit(not u.find_spec('$name'))" ;;
    file:*) [[ $(eval ls -d "$name") ]] ;;
    esac >/dev/null 2>&1
}

# Prints a package a line, by Debian's names unless dnf is the package manager.
missing_packages() {
    local group probe apt dnf
    while read -r group probe apt dnf; do
        if [[ " $* " == *" $group "* ]] && ! is_present "$probe"; then
            if [[ $(package_manager) == dnf ]]; then echo "$dnf"; else echo "$apt"; fi
        fi
    done <"$package_table"
}

package_manager() {
    if command -v apt-get >/dev/null; then
        echo apt
    elif command -v dnf >/dev/null; then
        echo dnf
    fi
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        say "There is no sudo here, so run this as root: $*"
        return 1
    fi
}

# Reads the output of apt or dnf, keeps it in a log, and says how far they are.
show_progress() {
    local line step percent said=''
    while IFS= read -r line; do
        printf '%s\n' "$line" >>"$1"
        if [[ $line =~ ^(dl|pm)status:[^:]*(:[a-z][a-z0-9]*)?:([0-9]+) ]]; then
            step=Installing percent=${BASH_REMATCH[3]}
            [[ ${BASH_REMATCH[1]} == pm ]] || step=Downloading
        elif [[ $line =~ ^[[\(]\ *([0-9]+)/([1-9][0-9]*) || $line =~ \ ([0-9]+)/([1-9][0-9]*)\ *$ ]]; then
            step=Installing percent=$((100 * BASH_REMATCH[1] / BASH_REMATCH[2]))
        else
            continue
        fi
        if [[ -t 2 ]]; then
            printf '\r\e[K  %s: %d %%' $step "$percent" >&2
        elif [[ $said != "$step $((percent / 25))" ]]; then
            say "  $step: $percent %"
        fi
        said="$step $((percent / 25))"
    done
    [[ ! -t 2 ]] || printf '\r\e[K' >&2
}

# install_quietly COMMAND…: the log stays only if that fails.
install_quietly() {
    local log
    log=$(mktemp --tmpdir stiction-install.XXXXXX.log)
    as_root "$@" 2>&1 | show_progress "$log"
    if ((PIPESTATUS[0] == 0)); then
        rm "$log"
        return
    fi
    tail -n 8 "$log" >&2
    say "The installation failed. Its whole log is in $log."
    return 1
}

apt_install_now() {
    install_quietly env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 -o APT::Status-Fd=1 \
        --no-install-recommends install "$@"
}

apt_install() {
    # One dead source fails the update, though the others may still have what is needed.
    as_root apt-get -qq update || true
    apt_install_now "$@"
}

# need GROUP…: fails if something stays missing.
need() {
    local packages manager
    mapfile -t packages < <(missing_packages "$@" | sort -u)
    ((${#packages[@]} > 0)) || return 0
    manager=$(package_manager)
    if [[ ! $manager ]]; then
        say "These packages are missing (by their names in Debian): ${packages[*]}"
        return 1
    fi
    say "Installing with $manager: ${packages[*]}"
    case $manager in
    apt) apt_install "${packages[@]}" ;;
    dnf) install_quietly dnf install -y "${packages[@]}" ;;
    esac >&2 </dev/null
}

# need_and_wish 'GROUP…' 'GROUP…': the second lot is not needed to start, so the work can go on without it.
need_and_wish() {
    need "$1" "$2" && return
    [[ ! $(missing_packages "$1") ]] || return
    say "Going on without them; text and icons may look wrong, and films or interactive pages may not be made."
}

need_for_tests() {
    need engine window fonts icons films check display inspection download page browser
}
