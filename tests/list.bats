#!/usr/bin/env bats
# The include list, and the graphs made from it.
load common
load lists

# reads_as_small: standard input gives the same list as small_list.
reads_as_small() {
    diff <(inclmap list -) <(small_list | inclmap list -)
}

refused() {
    run -1 --separate-stderr inclmap list list.tsv
    [ -z "$output" ]
    # shellcheck disable=SC2154 # set by run
    [[ $stderr == "inclmap: list.tsv:$1: "*"$2"* ]]
}

@test "list prints files in order and includes as written" {
    printf 'b.c\t<z.h>\nb.c\t"a.h"\ta.h\nb.c\tc.h\nb.c\t"./a.h"\ta.h\n' >list.tsv
    run -0 inclmap list list.tsv
    [ "$output" = $'a.h\nb.c\t<z.h>\nb.c\t"a.h"\ta.h\nb.c\tc.h\tc.h\nc.h' ]
}

@test "a list as people save it reads the same" {
    small_list | sed 's/$/\r/' | reads_as_small
    small_list | tr '\n' '\r' | reads_as_small
    { printf '\xef\xbb\xbf' && small_list; } | reads_as_small
    { printf '\xef\xbb\xbf# note\n\n\t\t\nFile\tInclude\tResolves to\n' && small_list; } | reads_as_small
    { printf 'from\tto\n' && small_list; } | reads_as_small
    small_list | sed 's/\t/ \t /g; s/^/  /' | reads_as_small
    small_list | sed 's|src/|./src//|g' | reads_as_small
    small_list | sed 's|src/|.\\src\\|g' | reads_as_small
    small_list | sed 's/\t\("[^"]*"\)/\t""\1""/' | reads_as_small
    small_list | sed 's/$/\tsomeone else'\''s column/' | reads_as_small
    { echo '```tsv' && small_list && echo '```'; } | reads_as_small
    small_list | head -c -1 | reads_as_small
}

@test "a first row of files without extensions is not taken for a header" {
    run -0 inclmap list - <<<$'Core\tMacros'
    [ "$output" = $'Core\tMacros\tMacros\nMacros' ]
}

@test "a malformed list gets file, line and cause" {
    printf 'a.c\tb.h\na.c\t<b.h\n' >list.tsv
    refused 2 "<b.h"
    printf 'a.c\t<>\n' >list.tsv
    refused 1 "empty file name"
    printf '\n\n\t"b.h"\tb.h\n' >list.tsv
    refused 3 "first column"
    printf 'a.c\tb\xe9.h\n' >list.tsv
    refused 1 "UTF-8"
    small_list | iconv -t UTF-16 >list.tsv
    refused 1 "UTF-8"
    printf 'target\tsource\nb.h\ta.c\n' >list.tsv
    refused 1 "first column must be the including file"
    for separator in ',' ';' ' '; do
        printf 'a.c%sb.h\n' "$separator" >list.tsv
        refused 1 "tabs"
    done
}

@test "a missing or empty list is an error" {
    run -1 inclmap list nothing.tsv
    [ "$output" = "inclmap: nothing.tsv: No such file or directory" ]
    : >list.tsv
    run -1 inclmap list list.tsv
    [[ $output == *"list.tsv: no files"* ]]
}

@test "wrong usage exits 2" {
    small_list >list.tsv
    run -2 inclmap
    run -2 inclmap frobnicate
    run -2 inclmap list
    run -2 inclmap list --frobnicate list.tsv
    run -2 inclmap graph list.tsv
    run -2 inclmap build list.tsv
    for option in -Tgif -j0 --shard=3/2 --timeout=soon --max-nodes=x --direction=up; do
        run -2 inclmap build list.tsv -o out "$option"
    done
    [ ! -e out ]
}

@test "Doxygen's version is compared by number, and must be one" {
    small_list >list.tsv
    inclmap graph list.tsv --root main.c --doxygen-version 1.10 | grep -F 'id="Node000001"'
    inclmap graph list.tsv --root main.c --doxygen-version 1.8.17 | grep -F shape=record
    run -2 inclmap graph list.tsv --root main.c --doxygen-version new
    [[ $output == *"--doxygen-version must be like 1.9.4, not 'new'"* ]]
}

@test "a failed write to standard output is an error" {
    small_list >list.tsv
    run -1 sh -c 'inclmap list list.tsv >/dev/full'
    [[ $output == *"No space left"* ]]
}

@test "graph writes Doxygen's DOT for the golden roots" {
    need_shared
    for dot in "$SHARED"/golden/*.dot; do
        root=$(sed -n '1s/digraph "\(.*\)"/\1/p' "$dot")
        inclmap graph "$SHARED/golden/includes.tsv" --root "$root" | cmp - "$dot"
    done
}

@test "--root takes the end of a path, unless several files end so" {
    small_list >list.tsv
    inclmap graph list.tsv --root main.c | grep -F 'digraph "src/main.c"'
    printf 'test/main.c\n' >>list.tsv
    run -1 inclmap graph list.tsv --root main.c
    [[ $output == *"src/main.c or test/main.c"* ]]
}

@test "namesakes that differ in case get Doxygen's names, and never one name" {
    printf '%s\tx.h\n' a/Io.c b/io.c c/IO.c c/io.c d/Io.c d/io.c >list.tsv
    inclmap build list.tsv -o out -T dot --direction includes
    diff <(ls out) <(printf '%s_8c__incl.dot\n' a_2_io b_2_io c_2_io c_2io d_2_io d_2io | sort)
}

@test "depth is the shortest distance" {
    printf '%s\t%s\n' r.c a.h r.c c.h a.h b.h b.h c.h c.h d.h d.h e.h >list.tsv
    inclmap graph list.tsv --root r.c --max-depth 2 >graph.dot
    grep 'label="d.h".*color="red"' graph.dot
    run ! grep e.h\" graph.dot
}

@test "a file with too many neighbours still gets a graph, with the rest counted" {
    printf 'u%d.c\thub.h\n' 5 4 3 2 1 >list.tsv
    inclmap graph list.tsv --root hub.h --direction included-by --max-nodes 5 >graph.dot
    [ "$(grep -o 'label="[^"]*"' graph.dot | cut -d'"' -f2 | paste -sd,)" = "hub.h,u1.c,u2.c,u3.c,+2 more" ]
    grep 'label="+2 more".*tooltip="u4.c, u5.c"' graph.dot
    inclmap graph list.tsv --root hub.h --direction included-by --max-nodes 6 >graph.dot
    run ! grep more graph.dot
}

@test "names and tooltips come back from the map unchanged" {
    names=('a&b.h' 'größe.h' "it's.h" 'x&lt;y.h' '50%#1.h' 'R&D;.h' '{a|b}.h')
    tooltip='Says "hi" when a < b && c; writes &lt; --  at C:\Net\Graph\l \N\\.'
    for name in "${names[@]}"; do
        printf '%%my dir/9 r&amp;d.c\t"%s"\t%s\n%s\t\t\ttooltip=%s\n' "$name" "$name" "$name" "$name $tooltip"
    done >list.tsv
    inclmap build list.tsv -o out --direction includes -T map,svg
    xmllint --noout --nonet out/*.svg
    [ "$(xmllint --xpath 'string(/map/@id)' out/*.map)" = '%my dir/9 r&amp;d.c' ]
    for i in "${!names[@]}"; do
        [ "$(xmllint --xpath "string(//area[@id='node$((i + 2))']/@title)" out/*.map)" = "${names[i]} $tooltip" ]
    done
}
