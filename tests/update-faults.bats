#!/usr/bin/env bats
# What update does when the machine, or the site, lets it down.
load common
load doxygen
load lists

setup_file() {
    command -v doxygen >/dev/null || return 0
    cd "$BATS_FILE_TMPDIR" || return
    small_project
    doxyfile
    document
    echo '#include "../Alone.h"' >>src/b/dup.h
    source_file src/tool.c '/** @file */'
    document fresh
    inclmap list --doxyfile Doxyfile >list.tsv
    mv site/html old
    cp -R old clean
    inclmap update clean list.tsv --no-cache
}

# The site before the change in old/ and html/, and after an undisturbed update in clean/.
stale_site() {
    need doxygen
    cp -R "$BATS_FILE_TMPDIR"/{old,clean,list.tsv} .
    cp -R old html
}

start_again() {
    rm -r html && cp -R old html
}

# No file is torn, and no sum vouches for a picture or map of the other state.
is_consistent() {
    local file name state
    for file in html/*_8[ch].html; do
        cmp <(without_graphs "$file") <(without_graphs "old/${file#*/}") || return
    done
    for file in html/*.md5; do
        name=$(basename "$file" .md5) state=clean
        ! cmp -s "$file" "old/$name.md5" || state=old
        cmp "html/$name.png" "$state/$name.png" && cmp "html/$name.map" "$state/$name.map" || return
    done
}

@test "killed or interrupted at any rename or removal, it is finished by the next run" {
    need strace
    stale_site
    for fault in renameat:signal=KILL:when={1,2,3,4,7,12} unlinkat:signal=KILL:when={1,2,3,5} \
        write:signal=KILL:when={1,3} renameat:signal=INT:when={2,3}; do
        run ! under_strace "$fault" env --default-signal=INT inclmap update html list.tsv -j1 --no-cache
        is_consistent
        inclmap update html list.tsv
        diff -r html clean
        start_again
    done
}

@test "Doxygen, run after a killed update, makes its own graphs whole" {
    need strace
    stale_site
    cp "$BATS_FILE_TMPDIR"/Doxyfile .
    small_project
    for n in 2 3; do
        run ! under_strace renameat:signal=KILL:when=$n inclmap update html list.tsv -j1 --no-cache
        document .
        for file in old/*_8[ch].html old/*incl.*; do
            cmp "$file" "html/${file#*/}"
        done
    done
}

@test "a worker that crashes is named, and the next run finishes its graph" {
    need strace
    stale_site
    run -1 under_strace renameat:signal=ABRT:when=7 inclmap update html list.tsv -j1 --no-cache
    [[ $output == *"the worker died: Aborted"* ]]
    is_consistent
    inclmap update html list.tsv
    diff -r html clean
}

@test "on a disk that is really full it says so, and the next run finishes" {
    stale_site
    on_full_disk html inclmap update html list.tsv
    is_consistent
    inclmap update html list.tsv
    diff -r html clean
}

@test "when any write fails it says so, tears nothing and recovers" {
    need strace
    stale_site
    run -1 prlimit --fsize=1000 inclmap update html list.tsv
    [[ $output == *"html/"*"File too large"* ]]
    is_consistent
    run -1 under_strace renameat:error=ENOSPC inclmap update html list.tsv
    [[ $output == *"No space left on device"* ]]
    is_consistent
    inclmap update html list.tsv
    diff -r html clean
}

@test "a read-only site is named and left as it was" {
    stale_site
    chmod -R a-w html
    run -1 unprivileged inclmap update html list.tsv
    [[ $output == *"html/"*"Permission denied"* ]]
    chmod -R u+w html
    diff -r html old
}

@test "two runs, and two workers on one page, lose nothing" {
    stale_site
    for _ in 1 2 3; do
        printf '%s\n' 1 2 | xargs -P2 -I{} inclmap update html list.tsv -j8
        diff -r html clean
        start_again
    done
}

@test "damaged pictures, maps, sums and areas are redone" {
    stale_site
    rm -r html && cp -R clean html
    truncate -s -20 html/main_8c__incl.png
    printf XXXX | dd of=html/a_2dup_8h__incl.png bs=1 seek=200 conv=notrunc status=none
    truncate -s -8 html/a_2dup_8h__dep__incl.map
    rm html/b_2dup_8h__incl.png
    sed -i '/^<area.*main_8c/d' html/Alone_8h.html
    echo rubbish >html/b_2dup_8h__dep__incl.md5
    run -1 inclmap update html list.tsv --check
    [[ $output == *" 6 out of date"* ]]
    inclmap update html list.tsv
    diff -r -x '*.png' html clean
    # A picture that was Doxygen's own comes back as a palette picture.
    for picture in html/*incl.png; do
        pixels_within 35 "clean/${picture#*/}" "$picture"
    done
}

@test "a map that Doxygen never filled in is put there" {
    stale_site
    perl -0pi -e 's{<map .*</map>}{<!-- MAP 0 -->}s' html/main_8c.html
    rm html/main_8c__incl.*
    inclmap update html list.tsv
    diff -r html clean
}

@test "a damaged or missing page is named, and the others are updated" {
    stale_site
    perl -0pi -e 's{</map>.*}{}s' html/main_8c.html
    cp html/main_8c.html cut.html
    rm html/Alone_8h.html
    run -1 inclmap update html list.tsv
    [[ $output == *"html/main_8c.html: an include graph's markup is damaged"* ]]
    [[ $output == *"html/Alone_8h.html: it cannot be read"* ]]
    cmp html/main_8c.html cut.html
    grep '<area.*Alone_8h.html' html/b_2dup_8h.html
    perl -0pi -e 's{</table>\s*</div><!-- directory.*}{}s' html/files.html
    run -1 inclmap update html list.tsv
    [[ $output == *"html/files.html: it is cut short"* ]]
}

@test "no name in a page makes it write or delete other files" {
    stale_site
    echo mine | tee main_8c__incl.png tool_8c__incl.png html/logo.png >outside.html
    for source in '../\1' "$PWD/"'\1' logo.png; do
        sed -E "s|src=\"(\w+_8c__incl.png)\"|src=\"$source\"|" -i html/{main,tool}_8c.html
        run -1 inclmap update html list.tsv
        [[ $output == *"main_8c.html: it shows a picture that is not its own include graph"* ]]
        cp old/{main,tool}_8c.html html
    done
    ln -sf ../main_8c__incl.png html/main_8c__incl.png
    inclmap update html list.tsv
    sed -i 's|href="main_8c.html"|href="../outside.html"|' html/files.html
    run -1 inclmap update html list.tsv
    [[ $output == *"'../outside' does not name a page in this folder" ]]
    [ "$(cat main_8c__incl.png tool_8c__incl.png html/logo.png outside.html | uniq -c | xargs)" = "4 mine" ]
}
