# shellcheck shell=bash
# A recent GTK, libadwaita, GLib and cairo from conda-forge, beside the system's. The compiler stays the system's.

new_stack=${XDG_CACHE_HOME:-$HOME/.cache}/stiction/new-stack
# The last three are named by the others' pkg-config files.
new_stack_packages=(gtk4=4.22 libadwaita=1.9 glib pkg-config adwaita-icon-theme icu libarchive libxml2-devel
    expat zlib xorg-xorgproto)

# The schemas are compiled last, so they also mark a download that finished.
has_new_stack() {
    [[ -f $new_stack/share/glib-2.0/schemas/gschemas.compiled ]]
}

can_have_new_stack() {
    has_new_stack || command -v micromamba >/dev/null
}

# Makes `meson setup` in this shell find the new stack, which is fetched the first time.
use_new_stack() {
    if ! has_new_stack; then
        echo "Installing with micromamba, into $new_stack: ${new_stack_packages[*]}" >&2
        rm -rf "$new_stack"
        micromamba create --yes --quiet --prefix "$new_stack" --channel conda-forge "${new_stack_packages[@]}" &&
            "$new_stack/bin/glib-compile-schemas" "$new_stack/share/glib-2.0/schemas" || return
    fi
    export PKG_CONFIG_PATH=$new_stack/lib/pkgconfig:$new_stack/share/pkgconfig
    export LDFLAGS=-Wl,-rpath,$new_stack/lib
    export GSETTINGS_SCHEMA_DIR=$new_stack/share/glib-2.0/schemas
}

links_to_new_stack() {
    [[ $(ldd "$1") == *"$new_stack/lib/libglib"* ]]
}
