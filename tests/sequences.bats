#!/usr/bin/env bats
# Random sequences of commands, inputs and output folders change no input and no foreign file.
# SEEDS="1 2 3" and STEPS choose longer runs.
# bats file_tags=once
load common
load lists

# pick WORD...: set $picked. Bash's own RANDOM differs between its versions.
pick() {
    state=$(((state * 1103515245 + 12345) % 2147483648))
    shift $((state / 256 % $#))
    picked=$1
}

# own FILE...: from now on they must not change.
own() {
    cksum "$@" >>../owned
}

disown_file() {
    awk -v file="$1" '$3 != file' ../owned >../rest && mv ../rest ../owned
}

make_world() {
    mkdir -p src/lib dots out
    printf '/** @file */\n#include "lib/a.h"\n#include "lib/b.h"\n' >src/main.c
    printf '/** @file */\n#include <stdio.h>\n' | tee src/lib/a.h >src/lib/b.h
    printf '%s\n' INPUT=src {RECURSIVE,HAVE_DOT,QUIET}=YES GENERATE_LATEX=NO >Doxyfile
    doxygen Doxyfile
    small_list >list.tsv
    echo src/main.c >lone.tsv
    : >empty.tsv
    # The entity keeps the first out of the cache, which takes other paths through the records.
    echo 'digraph "k" { a [label="caf&eacute;"] }' >k.dot
    echo 'digraph "k" { b }' | tee dots/k.dot >dots/index.dot
    dot -Tpng k.dot >../picture
    # shellcheck disable=SC2046 # no name has a space
    own $(find . -type f -printf '%P\n')
}

# The user puts a file of their own under a name that a command may want.
plant() {
    local path
    pick {k,k,index,main_8c__incl,old__incl}.{png,png,map,dot,html} site.css notes.txt
    path=${1#./}/$picked && path=${path#./}
    [[ -d $1 && ! -e $path ]] || return 0
    case $path in
    *.png) cp ../picture "$path" ;;
    *.dot) echo 'digraph mine { x }' >"$path" ;;
    *) echo '<p>mine</p>' >"$path" ;;
    esac
    own "$path"
}

toggle_source() {
    if [ -e src/lib/c.h ]; then
        rm src/lib/c.h && disown_file src/lib/c.h
    else
        echo '#include "a.h"' >src/lib/c.h && own src/lib/c.h
    fi
}

move_output() {
    [[ -d out && ! -e dots/out ]] || return 0
    mv out dots/out
    sed -i 's| out/| dots/out/|' ../owned
}

# Doxygen's graphs are there to be redrawn, by update or from DOT files like its own.
release_graphs() {
    grep -v " html/[a-z_]*_8[ch]$1" ../owned >../rest && mv ../rest ../owned
}

update_site() {
    inclmap update html "$@" || [ $? -le 2 ]
    release_graphs ''
    own html/{main_8c,a_8h,b_8h}.html
}

# Faults need two runs in a row on much the same things, so each choice often stays as it was.
choose() {
    pick stay new new
    if [ "$picked" = new ]; then
        inputs=()
        pick 1 1 2
        for _ in $(seq "$picked"); do
            pick src src src/lib list.tsv k.dot k.dot dots/k.dot dots/index.dot out/k.dot \
                out/main_8c__incl.dot lone.tsv empty.tsv Doxyfile nowhere
            inputs+=("$picked")
        done
    fi
    pick "$folder"{,,,,,,} out out . . dots dots/out src/lib html
    folder=$picked
}

step() {
    local before
    choose
    pick build build build build build build site plant plant plant update toggle forget move
    echo "$picked ${inputs[*]} -o $folder"
    [[ $folder != html || ${inputs[*]} != *__incl.dot* ]] || release_graphs __incl
    before=$(cksum "${inputs[@]}" 2>/dev/null) || true
    case $picked in
    build) pick map,png png,dot dot map html; inclmap build "${inputs[@]}" -o "$folder" -T "$picked" || [ $? -le 2 ] ;;
    site) inclmap site "${inputs[@]}" -o "$folder" || [ $? -le 2 ] ;;
    update) update_site "${inputs[@]}" ;;
    plant) plant "$folder" && return ;;
    toggle) toggle_source && return ;;
    forget) rm -rf "$folder/.inclmap" && return ;;
    move) move_output && return ;;
    esac
    # An input that was missing may have been made by now.
    [ -z "$(comm -23 <(sort <<<"$before" | sed '/^$/d') <(cksum "${inputs[@]}" 2>/dev/null | sort))" ]
}

@test "no input and no foreign file ever changes" {
    need doxygen
    for seed in ${SEEDS:-1 2}; do
        mkdir -p "$BATS_TEST_TMPDIR/$seed/world"
        cd "$BATS_TEST_TMPDIR/$seed/world"
        make_world
        state=$seed inputs=(src) folder=out
        for _ in $(seq "${STEPS:-70}"); do
            step
            cut -d' ' -f3 ../owned | xargs cksum | diff ../owned -
        done
        [ -n "$(find . -path '*/.inclmap/*')" ] # some runs did write
    done
}
