#!/usr/bin/env bats
# inclmap site: its files, reruns and faults. browser.bats looks at the pages.
load common
load lists
load site

# An old site in old/ and out/, and that of a changed list.tsv in clean/.
stale_site() {
    small_list >list.tsv
    inclmap site list.tsv -o old
    small_list | grep -v other.c >list.tsv
    printf 'src/base.h\t<math.h>\nlib/new.c\tsrc/base.h\n' >>list.tsv
    inclmap site list.tsv -o clean
    cp -R old out
}

# Or else a whole page that says that its graph failed.
each_file_is_old_or_new() {
    while read -r file; do
        cmp -s "out/$file" "old/$file" || cmp -s "out/$file" "clean/$file" ||
            grep -Pzq '(?s)could not be drawn.*</html>' "out/$file" || return
    done < <(cd out && find . -type f ! -path './.*')
}

@test "a rerun writes nothing, and a change writes only what it touches" {
    wide_list 12 >list.tsv
    inclmap site list.tsv -o out
    snapshot out >before
    inclmap site list.tsv -o out --check
    inclmap site list.tsv -o out -j1
    diff before <(snapshot out)
    printf 's3.c\th16.h\n' >>list.tsv
    run -1 inclmap site list.tsv -o out --check
    diff before <(snapshot out)
    run -0 inclmap site list.tsv -o out
    [[ $output == *" 3 drawn"* ]]
    inclmap site list.tsv -o clean --no-cache -j1
    diff -r out clean
}

@test "pages of vanished files go, and other people's files stay" {
    stale_site
    echo mine | tee out/notes.html out/files/notes.html
    inclmap site list.tsv -o out
    rm out/notes.html out/files/notes.html
    diff -r out clean
}

@test "damaged and missing outputs and records are redone" {
    stale_site
    for damage in 'truncate -s 9' 'truncate -s 0' rm 'sed -i s/e/x/'; do
        for place in out/files out/.inclmap 'out -maxdepth 1'; do
            rm -r out && cp -R clean out
            # shellcheck disable=SC2086 # both are several words
            find $place -type f ! -name index.html -exec $damage {} +
            truncate -s 100 out/index.html
            inclmap site list.tsv -o out
            diff -r out clean
        done
    done
}

@test "a user's own index.html is never replaced" {
    small_list >list.tsv
    mkdir out
    echo '<h1>Mine</h1>' >mine
    cp mine out/index.html
    run -1 inclmap site list.tsv -o out
    [[ $output == *"out/index.html: in the way"* ]]
    [ "$(ls -A out)" = index.html ]
    rm out/index.html
    inclmap site list.tsv -o out
    cp mine out/index.html
    run -1 inclmap site list.tsv -o out
    cmp mine out/index.html
}

@test "killed at any rename, it tears no file and the next run is clean" {
    need strace
    stale_site
    for signal in KILL INT; do
        for n in 1 2 3 5 8 11 14; do
            rm -r out && cp -R old out
            run ! under_strace "renameat:signal=$signal:when=$n" env --default-signal=INT \
                inclmap site list.tsv -o out -j1
            each_file_is_old_or_new
            inclmap site list.tsv -o out
            diff -r out clean
        done
    done
}

@test "Doxygen's map style is refused" {
    small_list >list.tsv
    run -2 inclmap site list.tsv -o out --map-style doxygen
    [[ $output == *"--map-style doxygen is not for a site"* && ! -e out ]]
}

@test "a worker that crashes costs one page its pictures, and it is named" {
    { dense_list 120 | sed 's/^h119.h/all.c/' && small_list; } >list.tsv
    inclmap site list.tsv -o out -j1 --view full --max-nodes 20 --no-cache 2>log 3>&- &
    eventually pgrep -P $!
    pkill -ABRT -P $!
    wait $! || status=$?
    [ "$status" = 1 ]
    [ "$(grep -c 'the worker died: Aborted' log)" = 1 ]
    [ "$(grep -l 'could not be drawn' out/files/*.html | wc -l)" = 1 ]
    inclmap site list.tsv -o out --view full --max-nodes 20
    run ! grep 'could not be drawn' out/files/*.html
}

@test "a full disk or a read-only folder is named, and the next run is clean" {
    stale_site
    on_full_disk out inclmap site list.tsv -o out
    each_file_is_old_or_new
    for size in 0 1500; do
        run -1 prlimit --fsize=$size inclmap site list.tsv -o out
        [[ $output == *"out/"*"File too large"* ]]
        each_file_is_old_or_new
    done
    chmod -R a-w out
    run -1 unprivileged inclmap site list.tsv -o out
    chmod -R u+w out
    [[ $output == *"out/"*"Permission denied"* ]]
    inclmap site list.tsv -o out
    diff -r out clean
}

@test "of two runs on one folder, one wins whole" {
    wide_list 10 >one.tsv
    wide_list 12 | sed 's/h\([0-9]\)/g\1/' >two.tsv
    printf '%s\n' one two | xargs -I{} inclmap site {}.tsv -o {}
    printf '%s\n' one two | xargs -P2 -I{} inclmap site {}.tsv -o out
    diff -r out one >/dev/null || diff -r out two
}

@test "a graph that fails is named, and its page still has the lists" {
    dense_list 120 | grep -E $'^h([0-9]|[1-5][0-9]).h\t' >list.tsv
    run -1 inclmap site list.tsv -o out --view full --timeout 0.001 --no-cache
    [[ $output == *h59.h* ]]
    grep 'could not be drawn' "$(page_of out h59_h)"
    grep '>h58.h</a>' "$(page_of out h59_h)"
}

@test "hostile names stay inside the folder and never collide" {
    printf 'main.c\t%s\n' ../../up.h /abs/olute.h Util.h util.h a/util.h index.html .inclmap/x \
        "$(printf 'long%.0s' $(seq 1000)).h" "$(printf 'd/%.0s' $(seq 30))x.h" >list.tsv
    printf 'main.c\tbad%%FF%%01%%0A.h\t\tescaped\n' >>list.tsv
    printf 'util.h\t\t\tpage=../../../page\n' >>list.tsv
    mkdir -p a/b
    inclmap site list.tsv -o a/b/out
    [ "$(find . -type f ! -path './a/b/out/*')" = ./list.tsv ]
    [ "$(find a/b/out/files -name '*.html' | tr '[:upper:]' '[:lower:]' | sort -u | wc -l)" = 11 ]
    cat a/b/out/*/*.html a/b/out/*.* | iconv -f UTF-8 -t UTF-8 >/dev/null
}

@test "a symlink in the folder leads no write outside it" {
    small_list >list.tsv
    mkdir out elsewhere
    ln -s ../elsewhere out/files
    run -1 inclmap site list.tsv -o out
    [ -z "$(ls -A elsewhere)" ]
}

@test "pages do not grow with what their files reach" {
    for length in 40 400; do
        chain_list $length | inclmap site - -o $length --fit 3
    done
    (($(wc -c <"$(page_of 400 h0_h)") < $(wc -c <"$(page_of 40 h0_h)") + 100))
}

@test "after each of a seeded series of edits, a rerun gives what a first run does" {
    RANDOM=7
    mkdir -p src/a src/b
    files=(src/{a,b}/h{0..3}.h src/{a,b}/u.c)
    printf '#pragma once\n' | tee "${files[@]}" >/dev/null
    for step in {1..30}; do
        file=${files[RANDOM % 10]} include="#include \"../${files[RANDOM % 8]#src/}\""
        case $((step < 12 ? 0 : RANDOM % 5)) in
        0) echo "$include" >>"$file" ;;
        1) printf '#ifdef M\n%s\n#endif\n' "$include" >>"$file" ;;
        2) sed -i '0,/#include/{//d}' "$file" ;;
        3) sed -i '1i#define M' "$file" ;;
        4) sed -i 's/ifdef/ifndef/; s,"\.\./,"./../,' "$file" ;;
        esac
        ((step >= 12)) || continue
        options=(-q -j1 src --compiler none --fit $((step < 25 ? 4 : 9)))
        inclmap site "${options[@]}" -o out
        rm -rf clean && inclmap site "${options[@]}" -o clean
        diff -r -x .inclmap out clean
    done
}

@test "a rerun redraws a picture whose cycle comes from a unit that is not in it" {
    mkdir src
    printf '#pragma once\n#ifdef %s\n#include "%s"\n#endif\n' A b.h >src/a.h
    printf '#pragma once\n#ifdef %s\n#include "%s"\n#endif\n' B a.h >src/b.h
    printf '#define A\n#include "a.h"\n' >src/x.c
    printf '#define B\n#include "b.h"\n' >src/y.c
    for name in 1 2 3; do printf '#include "a.h"\n#include "b.h"\n' >src/plain$name.c; done
    cp src/x.c src/z.c
    inclmap site src --compiler none -o out
    run -1 grep 'class="[a-z ]*cycle' "$(page_of out x_c)"
    sed -i '1i#define B' src/z.c
    inclmap site src --compiler none -o out
    grep 'class="[a-z ]*cycle' "$(page_of out x_c)"
}

@test "a rerun over a site of release 0.1 keeps its addresses and leaves none of its files" {
    printf 'src/main.c\t_util.h\n' >list.tsv
    inclmap site list.tsv -o clean
    for records in kept lost; do
        rm -rf out && cp -R --no-preserve=mode "$SRCDIR/tests/released/site" out
        [ $records = kept ] || rm -r out/.inclmap
        page=$(page_of out main_c)
        inclmap site list.tsv -o out
        diff -r -x .inclmap out clean
        [ -f "$page" ]
    done
    [ -z "$(find out -name '_*')" ]
}

@test "every file of a tangle is on a listed cycle, even past the limit" {
    awk 'BEGIN { for (i = 0; i < 520; i++) printf "hub.h\th%d.h\nh%d.h\thub.h\n", i, i }' |
        inclmap site - -o out --fit 2 --no-cache
    [ "$(grep -l 'Part of an include cycle' out/files/* | wc -l)" = 521 ]
    [ "$(grep -c '<li id=' out/cycles.html)" = 520 ]
}

@test "no path of a system header, and no name of a hidden file, is published" {
    mkdir src private-sdk
    echo '#include <sdk.h>' >src/main.c
    echo '#include <more.h>' >private-sdk/sdk.h
    touch private-sdk/more.h
    (cd src && inclmap site . -isystem ../private-sdk --compiler none -o ../one)
    grep -q '"more.h"' one/data/graph.js
    printf 'main.c\tprivate.h\nprivate.h\tlast.h\nprivate.h\t\t\tlink=hidden\n' | inclmap site - -o two
    run -1 grep -rl private one two
}

@test "svg_incl in stock dot is well-formed, with links, classes and arrows the way that they point" {
    cat >g.dot <<'EOF'
digraph { a [shape=box, style=filled, URL="x?a&b", class="one two", label="<&>", tooltip="C:\\Node"]
    a -> b [dir=back, style=dashed]; b -> c [URL=y] }
EOF
    (eval "$(inclmap env)" && dot -Tsvg_incl g.dot >g.svg)
    get() { xmllint --xpath "string(//*[@$1]/$2)" g.svg; }
    [ "$(get 'data-node="a"' @href) $(get 'data-node="a"' @class)" = 'x?a&b one two' ]
    [ "$(get 'data-node="a"' '*[1]') $(get 'data-node="a"' '*[@textLength]')" = 'C:\Node <&>' ]
    [ -n "$(get 'data-edge="b a"' '*/@stroke-dasharray')" ]
    [ "$(get 'data-edge="b c"' @href)" = y ]
}
