# Bash completion for inclmap. Commands and options come from its --help.

_inclmap() {
    local current=$2 previous=$3 program=$1 command=${COMP_WORDS[1]} words=
    if [ "$current" = = ]; then
        current=
    elif [ "$previous" = = ]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if [ "$COMP_CWORD" = 1 ]; then
        words="--help --version $("$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')"
    elif [[ $current == -* ]]; then
        words=$("$program" "$command" --help 2>/dev/null | sed -n 's/^  ... \(--[a-z-]*\).*/\1/p')
    elif [ "$command" = cache ]; then
        words='stats clear'
    else
        case $previous in
        -T | --formats) words='map png svg dot html' ;;
        --cycles) words='plain mark' ;;
        --direction) words='includes included-by both' ;;
        --fail-on) words='cycle folder-edge growth' ;;
        --format) words='text json markdown' ;;
        --implied-edges) words='keep drop' ;;
        --labels) words='spelled path' ;;
        --map-style) words='doxygen html' ;;
        --orientation) words='down sideways auto' ;;
        --system-headers) words='show gather hide' ;;
        --view) words='full overview' ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _inclmap inclmap
