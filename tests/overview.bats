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

# incoming LABEL <DOT: the styles of the arrows into that box.
incoming() {
    gvpr -a "$1" 'E [head.label == ARGV[0]] { print(style) }' | sort | xargs
}

@test "the branches of a ladder read differently, and the whole condition is hover text" {
    printf '%s\n' '#if defined(_WIN32)' '#include "win.h"' '#elif defined(__APPLE__)' '#include "mac.h"' \
        '#elif defined(__linux__)' '#include "linux.h"' '#else' '#include "posix.h"' '#endif' \
        '#if defined(A_LONG_FIRST_NAME) && defined(SHARED_ENDING)' '#include "one.h"' '#endif' \
        '#if defined(A_LONG_OTHER_NAME) && defined(SHARED_ENDING)' '#include "other.h"' '#endif' >main.c
    touch {win,mac,linux,posix,one,other}.h
    inclmap build . --all-branches --root main.c --view overview -T dot,map -o out
    diff - <(labels <out/main_8c__incl.dot) <<'EOF'
linux.h\nif … && !__APPLE__ && __linux__
mac.h\nif !_WIN32 && __APPLE__
main.c
one.h\nif A_LONG_FIRST_NAME &&\nSHARED_ENDING
other.h\nif A_LONG_OTHER_NAME &&\nSHARED_ENDING
posix.h\nif … && !__linux__
win.h\nif _WIN32
EOF
    grep -F 'title="mac.h; included by main.c if !defined(_WIN32) &amp;&amp; defined(__APPLE__)"' \
        out/main_8c__incl.map
    grep -F 'tooltip="if !defined(_WIN32) && defined(__APPLE__)"' out/main_8c__incl.dot
    run -1 grep -e '->.*label=' out/main_8c__incl.dot
}

@test "a file is conditional only if every way to it is" {
    printf '%s\t%s\t\t%s\n' main.c log.h if=DEBUG main.c node.h '' node.h log.h '' \
        main.c win.h if=WIN win.h handle.h '' >list.tsv
    graph --view overview >all.dot
    [ "$(incoming log.h <all.dot)" = solid ]
    [ "$(gvpr 'N [class == "*conditional"] { print(label) }' all.dot)" = $'win.h\\nif WIN\nhandle.h' ]

    # The way without a condition now leads through a folded box.
    printf '%s\t%s\t\t%s\n' main.c log.h if=DEBUG main.c node.h '' node.h lib/a.h '' node.h lib/b.h '' \
        lib/b.h log.h '' >list.tsv
    [ "$(graph --fold 2 | incoming log.h)" = "dashed solid" ]
}

@test "an overview has only the chains and cycles that some unit has" {
    printf '%s\n' '#pragma once' '#ifdef GUI' '#include "gui.h"' '#endif' >opts.h
    printf '%s\n' '#pragma once' '#ifndef GUI' '#include "opts.h"' '#endif' >gui.h
    printf '#include "opts.h"\n' | tee app.c >daemon.c
    printf '#include "gui.h"\n' >tool.c
    cat >compile_commands.json <<EOF
[{"directory": "$PWD", "file": "app.c", "command": "cc -DGUI -c app.c"},
 {"directory": "$PWD", "file": "daemon.c", "command": "cc -c daemon.c"},
 {"directory": "$PWD", "file": "tool.c", "command": "cc -c tool.c"}]
EOF
    overview() { inclmap graph compile_commands.json --view overview "$@"; }
    [ "$(overview --root daemon.c | labels | xargs)" = "daemon.c opts.h" ]
    [ "$(overview --root app.c | labels | xargs)" = "app.c gui.h opts.h" ]
    [ "$(overview --root gui.h --direction included-by | labels | xargs)" = "app.c gui.h opts.h tool.c" ]
    run -1 grep cycle < <(overview --root app.c)
}

@test "two files never share a label" {
    printf '%s\t%s\t%s\n' main.c '"util.h"' a/util.h main.c '"b.h"' b/b.h b/b.h '"util.h"' b/util.h >list.tsv
    [ "$(graph --view overview | labels | xargs)" = "a/util.h b.h b/util.h main.c" ]
}

# scales FOLDER: by how much dot shrank each SVG picture to make it fit; 1 is not at all.
scales() {
    sed -n 's/.*transform="scale(\([0-9.]*\) .*/\1/p' "$1"/*.svg
}

@test "wide, deep, dense and long-named graphs fit a screen, or the width that is given" {
    seq 400 | sed 's|.*|main.c\tdir&/a_long_name_of_a_header_&.h|' >wide.tsv
    { printf 'main.c\th0.h\n' && chain_list 300; } >deep.tsv
    { printf 'main.c\th119.h\n' && dense_list 120; } >dense.tsv
    for i in $(seq 40); do printf 'main.c\t%s%d.h\n' "$(printf 'Wide%.0s' $(seq 200))" "$i"; done >long.tsv
    varied_list >varied.tsv
    for shape in wide deep dense long varied; do
        inclmap build $shape.tsv --root main.c --view overview -o $shape
        [ "$(identify -format '%[fx:max(w,h) <= 1600]' $shape/main_8c__incl.png)" = 1 ]
        inclmap build $shape.tsv --root main.c --view overview --width 640 -T png,svg -o $shape
        [ "$(identify -format '%[fx:w <= 640 && h <= 1600]' $shape/main_8c__incl.png)" = 1 ]
        scales $shape | awk '{ exit $1 < 0.9 }'
    done
}

@test "a narrow column shortens labels before it folds files" {
    printf 'main.c\t"some/long/way/to/%s.h"\t%s.h\n' a a b b c c >list.tsv
    [ "$(graph --view overview | labels | grep -c some/long)" = 3 ]
    [ "$(graph --view overview --width 200 --orientation down | labels | xargs)" = "a.h b.h c.h main.c" ]
}

@test "includes between the root's neighbours go before the neighbours do, and the picture says so" {
    seq 20 | awk '{ printf "main.c\ta_long_name_of_a_header_%d.h\n", $1 }
        $1 > 4 { printf "a_long_name_of_a_header_%d.h\ta_long_name_of_a_header_%d.h\n", $1, $1 - 4 }' >list.tsv
    graph --view overview --width 500 >narrow.dot
    [ "$(edges <narrow.dot | grep -c '^main.c -> a_long')" = 20 ]
    grep 'label="Includes between the tinted boxes are left out."' narrow.dot
    run -1 grep 'left out' < <(graph --view overview)
}

@test "the corpus's overviews fit Doxygen's column with text at full size" {
    need_shared
    mapfile -t roots < <(cut -f1 "$SHARED"/corpus/*.tsv | uniq | sed -n '0~12s/^/--root=/p')
    inclmap build "$SHARED"/corpus/*.tsv "${roots[@]}" --view overview --width 750 -T png,svg -o out
    identify -ping -format '%w %h\n' out/*.png |
        awk '$1 <= 750 && $2 <= 1600 { fit++ } END { exit !(NR > 100 && fit == NR) }'
    scales out | awk '$1 == 1 { full++ } END { exit !(NR > 100 && full >= 0.95 * NR) }'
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
    [[ $output == *"knows {path}, "*", not '{file}'"* ]]
}

@test "html style: a name is never a link that runs a script" {
    printf 'main.c\t"x"\tjavascript:alert(1)\nmain.c\ty.h\ny.h\t\t\turl=JavaScript:alert(2)\n' >list.tsv
    run graph --map-style html --url-template '{path}'
    [[ $output == *'URL="javascript%3Aalert%281%29"'* && $output != *'URL="JavaScript'* ]]
}

@test "a fragment lists the files of its folded boxes, and follows when only those change" {
    varied_list >list.tsv
    fragment() { inclmap build -q list.tsv --root app.h --direction includes --view overview -T html -o out; }
    fragment
    id=$(sed -n 's|.*href="#\([^"]*\)" alt="lib/net/: 50 other files".*|\1|p' out/app_8h__incl.html)
    [ "$(sed -n "/<ul id=\"$id\"/,/<\/ul>/p" out/app_8h__incl.html | grep -c 'href="part[0-9]*_8h.html"')" = 50 ]
    sed -i 's/part49/renamed/' list.tsv
    fragment
    grep -F '<a href="renamed_8h.html">lib/net/renamed.h</a>' out/app_8h__incl.html
}

@test "the key has only what the picture has, and Doxygen's look has none" {
    printf 'main.c\ta.h\n' >list.tsv
    inclmap build list.tsv --view overview -T html -o out
    [ "$(grep -o 'alt="[A-Z][^"]*:"' out/main_8c__incl.html | xargs)" = "alt=Solid blue box: alt=Tinted blue box: alt=Arrow:" ]
    grep 'A file that includes it directly' out/a_8h__dep__incl.html
    inclmap build list.tsv -T html -o out
    run -1 grep details out/main_8c__incl.html
}
