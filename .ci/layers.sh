# shellcheck shell=bash
# The stage that keeps the layers of src/ apart, as src/README.md describes them.

# nowhere PATTERN PATHSPEC…: prints the lines that match, and fails if there are any.
nowhere() {
    ! git grep --untracked -niE "$1" -- "${@:2}"
}

# includes_only FOLDER OTHER…: the folders of src/ whose headers it may include.
includes_only() {
    local IFS='|'
    ! git grep --untracked -nE '^#include "[a-z]+/' -- "src/$1" | grep -vE "#include \"($*)/"
}

includes_point_one_way() {
    includes_only core && includes_only plot && includes_only study core plot &&
        includes_only threads study && includes_only figures study core plot &&
        includes_only io figures study core plot web && includes_only controls io figures study core plot &&
        includes_only web controls io figures study core plot && includes_only cli io figures study core plot
}

stage_layers() {
    local portable=(src/{core,study,plot,figures}/'*.[ch]' src/controls/'*.[ch]' ':!src/plot/cairo')
    check 'shared code names no cairo, Pango, GTK or thread' nowhere 'cairo|pango|gtk|pthread|g_?thread' "${portable[@]}"
    check 'a study draws nothing' nowhere 'StnCanvas|plot/canvas/' src/study
    check 'includes point one way' includes_point_one_way
    check 'only labs and kinds of fit include labs' nowhere '#include "(core|figures)/labs/([a-z]+/|block)' src \
        ':!src/core/labs' ':!src/figures/labs' ':!src/study/fit/kinds'
}
