#!/usr/bin/env bats
# The overview's steps, and the HTML map style.
load common
load lists
load site

clutter() {
    printf '%s\t%s\n' main.c a.h main.c b.h main.c leaf.h main.c '<stdio.h>' main.c '<stddef.h>' \
        a.h b.h a.h '<stddef.h>' b.h a.h b.h leaf.h b.h '"stddef.h"' >list.tsv
}

graph() {
    inclmap graph list.tsv --root main.c "$@"
}

@test "each step works alone, and the view takes none that is turned off" {
    clutter
    [ "$(graph --cycles mark | edges | wc -l)" = 10 ]
    [ "$(graph --system-headers hide | edges | wc -l)" = 6 ]
    run edges < <(graph --system-headers hide --implied-edges drop)
    [ "$output" = $'a.h -> b.h\nb.h -> a.h\nb.h -> leaf.h\nmain.c -> a.h' ]
    graph --system-headers gather | labels | grep -Fx '2 system headers\nstdio.h, stddef.h'
    graph --orientation sideways | grep rankdir=LR
    [ "$(graph --fit 3 | labels)" = $'+4 more, all direct\na.h  +2\nmain.c' ]
    diff <(graph | edges) <(graph --implied-edges keep --system-headers show --fit 36 --view overview | edges)
    run -2 graph --fold many
    [[ $output == *"--fold must be a whole number"* ]]
}

@test "a cycle's files and includes are marked, and nothing else" {
    clutter
    run gvpr 'N [class == "*cycle"] { print($.label) } E [class == "*cycle"] { print("edge") }' \
        < <(graph --view overview)
    [ "$(sort <<<"$output" | xargs)" = "a.h b.h edge edge" ]
}

@test "a crowded folder folds, but the root's neighbours in it stay" {
    varied_list >list.tsv
    graph --fold 10 | labels | grep -Fx 'lib/net/\n51 files'
    [ "$(graph --fold 2 | labels | grep -c long_header)" = 6 ]
    run labels < <(graph --view overview)
    [[ $output == *'lib/net/\n50 other files'* && $output == *'net/all.h  +50'* ]]
    inclmap build list.tsv --root main.c --view overview -o out
    grep 'href="[$]main_8c.html" title="lib/net/part1.h, .*part50.h"' out/main_8c__incl.map
}

@test "imports, conditions and unresolved includes look different and imply nothing" {
    printf '%s\t%s\t%s\t%s\n' main.c '"m"' m.cppm import main.c '"if.h"' if.h if=WIN \
        main.c '"maybe.h"' maybe.h undecided main.c '"x.h"' x.h '' m.cppm '"x.h"' x.h '' \
        if.h '"x.h"' x.h '' main.c '"gone.h"' '' missing main.c '"two.h"' '' ambiguous >list.tsv
    run gvpr 'E [tail.label == "main.c"] { print(head.label, "|", style, "|", arrowhead) }' \
        < <(graph --view overview)
    diff - <(echo "$output") <<'EOF'
m|solid|empty
x.h|solid|
if.h\nif WIN|dashed|
maybe.h\n(undecided)|dashed|
gone.h\n(not found)|solid|
two.h\n(ambiguous)|solid|
EOF
}

@test "two files never share a label" {
    printf '%s\t%s\t%s\n' main.c '"util.h"' a/util.h main.c '"b.h"' b/b.h b/b.h '"util.h"' b/util.h >list.tsv
    [ "$(graph --view overview | labels | xargs)" = "a/util.h b.h b/util.h main.c" ]
}

@test "wide, deep, dense and long-named graphs fit 1600 px" {
    seq 400 | sed 's|.*|main.c\tdir&/a_long_name_of_a_header_&.h|' >wide.tsv
    { printf 'main.c\th0.h\n' && chain_list 300; } >deep.tsv
    { printf 'main.c\th119.h\n' && dense_list 120; } >dense.tsv
    for i in $(seq 40); do printf 'main.c\t%s%d.h\n' "$(printf 'Wide%.0s' $(seq 200))" "$i"; done >long.tsv
    for shape in wide deep dense long; do
        inclmap build $shape.tsv --root main.c --view overview -o $shape
        [ "$(identify -format '%[fx:max(w,h) <= 1600]' $shape/main_8c__incl.png)" = 1 ]
    done
}

@test "the corpus's overviews fit 1600 px" {
    need_shared
    mapfile -t roots < <(cut -f1 "$SHARED"/corpus/*.tsv | uniq | sed -n '0~12s/^/--root=/p')
    inclmap build "$SHARED"/corpus/*.tsv "${roots[@]}" --view overview -Tpng -o out
    identify -ping -format '%w %h\n' out/*.png |
        awk '$1 <= 1600 && $2 <= 1600 { fit++ } END { exit !(NR > 100 && fit >= 0.95 * NR) }'
}

@test "a chain of 100,000 needs neither a deep stack nor quadratic time" {
    { chain_list 100000 && printf 'main.c\th0.h\n'; } >list.tsv
    ulimit -s 1024 -t 60
    graph --view overview | labels | grep -E '^\+99[0-9]+ more at least$'
    [ "$(graph --implied-edges drop --max-nodes 200000 | grep -c ' -> ')" = 100001 ]
}

@test "html style: real links, alt text, full paths, and names that two maps can share a page with" {
    printf '%s\t%s\n' src/top.c src/mid.h src/mid.h 'src/lo w#.h' src/mid.h '<stdio.h>' >list.tsv
    for view in full overview; do
        inclmap build list.tsv --root mid.h --map-style html --view $view -o out
        grep 'href="top_8c.html" alt="src/top.c" title="src/top.c"' out/mid_8h__dep__incl.map
        grep 'title="stdio.h"' out/mid_8h__incl.map | grep -v -e alt= -e href=
        [ -z "$(grep -ho ' id="[^"]*"' out/*.map | sort | uniq -d)" ]
    done
    inclmap build list.tsv --root mid.h --map-style html -o out \
        --url-template 'https://example.org/{path}?n={name}&p={page}'
    grep -F 'href="https://example.org/src/lo%20w%23.h?n=lo%20w%23.h&amp;p=lo_01w_0g_8h"' out/mid_8h__incl.map
    run -2 inclmap build list.tsv -o out --url-template '{file}'
    [[ $output == *"knows {path}, {name} and {page}, not '{file}'"* ]]
}

@test "html style: a name is never a link that runs a script" {
    printf 'main.c\t"x"\tjavascript:alert(1)\nmain.c\ty.h\ny.h\t\t\turl=JavaScript:alert(2)\n' >list.tsv
    inclmap list list.tsv | grep 'url=JavaScript'
    run graph --map-style html --url-template '{path}'
    [[ $output == *'URL="javascript%3Aalert%281%29"'* && $output != *'URL="JavaScript'* ]]
}
