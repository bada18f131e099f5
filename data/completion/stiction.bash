# shellcheck shell=bash
# Bash completion for stiction and stiction-cli. Names come from stiction-cli, so a new lab needs nothing here.
# The helpers share the local variables of _stiction.

_stiction_ask() {
    LANGUAGE='' LC_ALL=C.UTF-8 "$cli" "$@" 2>/dev/null
}

# Reads a listing, and prints the lines under the heading $1.
_stiction_section() {
    sed -n "/^$1:\{0,1\}\$/,/^\$/p"
}

_stiction_row_names() {
    _stiction_section "$1" | sed -n 's/^  \([^ ]\{1,\}\).*/\1/p'
}

_stiction_described() {
    _stiction_ask describe "$lab" | _stiction_row_names "$1"
}

# A parameter has three lines. A choice has its words at the end of the first, and no range in the third.
_stiction_choices() {
    _stiction_ask describe "$lab" | _stiction_section Parameters | grep -A2 "^  $1 " |
        sed -n '1h; 3{/valid from/d; x; s/.*: //; s/,//g; p;}'
}

_stiction_options() {
    if [[ $command == window ]]; then
        echo --preset --scene --help --version
    else
        _stiction_ask "$command" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p'
    fi
}

# _stiction_offer WORDS [PREFIX]
_stiction_offer() {
    local word
    for word in $1; do
        [[ ${2-}$word != "$current"* ]] || COMPREPLY+=("${2-}$word")
    done
}

_stiction_offer_list() {
    _stiction_offer "$1" "${current%"${current##*,}"}"
}

# Only once something is typed, so that a bare Tab lists the labs alone.
_stiction_offer_files() {
    local file
    [[ $current ]] || return 0
    while IFS= read -r file; do
        if [[ -d ${file/#\~/$HOME} || ${file,,} =~ \.(stiction|png|svg|pdf|html?)$ ]]; then
            COMPREPLY+=("$file")
            compopt -o filenames 2>/dev/null
        fi
    done < <(compgen -f -- "$current")
}

_stiction_offer_parameters() {
    _stiction_offer "$(_stiction_described Parameters | sed 's/$/=/')"
    compopt -o nospace 2>/dev/null
}

_stiction_option_value() {
    case $1 in
    --preset) _stiction_offer "$(_stiction_described Presets)" ;;
    --plots) _stiction_offer_list "$(_stiction_described Plots)" ;;
    --show) _stiction_offer_list "none $(_stiction_described Constructions)" ;;
    --map) _stiction_offer "$(_stiction_described Maps)" ;;
    --result) _stiction_offer "$(_stiction_described Results)" ;;
    --over) _stiction_offer_parameters ;;
    --style) _stiction_offer 'light dark print' ;;
    --paper) _stiction_offer 'a4 letter slides' ;;
    --camera) _stiction_offer 'table follow' ;;
    --format) _stiction_offer 'png svg pdf csv html' ;;
    --size) _stiction_offer 'column page slide 85x60mm 1920x1080px' ;;
    --separator) _stiction_offer 'tab semicolon comma bar space' ;;
    --encoding) _stiction_offer 'UTF-8 UTF-16LE Windows-1250 Windows-1251 Windows-1252 Shift_JIS GB18030 Big5' ;;
    --decimal) _stiction_offer 'point comma' ;;
    -o | --output) compopt -o default 2>/dev/null ;;
    esac
}

_stiction_takes_value() {
    local flags=' --all --editable-text --no-scene-text --reveal --plain --list --headline --caption '
    flags+='--solutions --notes --help -h --version '
    [[ $1 == -* && $1 != *=* && $flags != *" $1 "* ]]
}

# The kind of fit stands where a lab would. Any file may be a table.
_stiction_fit_operand() {
    if [[ ! $lab ]]; then
        _stiction_offer "$(_stiction_ask fit --list | sed -n 's/^\([a-z]\{1,\}\) .*/\1/p')"
        return
    fi
    [[ ! $current ]] || _stiction_offer "$(_stiction_ask fit "$lab" --list | _stiction_row_names Values | sed 's/$/=/')"
    compopt -o default 2>/dev/null
    ((${#COMPREPLY[@]} == 0)) || compopt -o nospace 2>/dev/null
}

_stiction_operand() {
    if [[ ! $command ]]; then
        _stiction_offer "$(_stiction_ask --help | _stiction_row_names Commands) --help --version"
    elif [[ $current == -* ]]; then
        _stiction_offer "$(_stiction_options)"
    elif [[ $command == fit ]]; then
        _stiction_fit_operand
    elif [[ $command != labs && ! $lab ]]; then
        _stiction_offer "$(_stiction_ask labs | cut -d' ' -f1)"
        [[ $command == describe ]] || _stiction_offer_files
    elif [[ $command != labs && $command != describe ]]; then
        _stiction_offer_parameters
    fi
}

_stiction() {
    local line=${COMP_LINE:0:COMP_POINT} words current command='' lab='' option='' word
    local program=${1/#\~/$HOME}
    local cli=${program%-cli}-cli
    # COMP_WORDS would split name=value in three.
    read -ra words <<<"$line"
    [[ $line != *' ' ]] || words+=('')
    current=${words[-1]}
    [[ $program == *-cli ]] || command=window
    for word in "${words[@]:1:${#words[@]}-2}"; do
        if [[ $option ]]; then
            option=''
        elif _stiction_takes_value "$word"; then
            option=$word
        elif [[ ! $command ]]; then
            command=$word
        elif [[ ! $lab && $word != -* ]]; then
            lab=$word
        fi
    done

    COMPREPLY=()
    if [[ $option ]]; then
        _stiction_option_value "$option"
    elif [[ $current == *=* ]]; then
        local name=${current%%=*}
        current=${current#*=}
        if [[ $name == --* ]]; then
            _stiction_option_value "$name"
        else
            _stiction_offer "$(_stiction_choices "$name")"
        fi
    else
        _stiction_operand
    fi
}

complete -F _stiction stiction stiction-cli
