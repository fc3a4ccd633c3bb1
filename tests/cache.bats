#!/usr/bin/env bats
# The shared cache, through build and the stand-in.
load common
load lists

# starts_graphviz COMMAND...: run it; true if it looked at fonts, as every layout does.
starts_graphviz() {
    need strace
    ASAN_OPTIONS=detect_leaks=0 strace -f -o opened -e trace=openat "$@" || return 2
    grep -q 'fonts.conf' opened
}

# use_font FAMILY: every font name now gives FAMILY.
use_font() {
    cat >fonts.conf <<EOF
<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>$PWD/font-cache</cachedir>
<match><edit name="family" mode="assign" binding="strong"><string>$1</string></edit></match>
</fontconfig>
EOF
    export FONTCONFIG_FILE=$PWD/fonts.conf
}

@test "a full cache fills a fresh folder without Graphviz" {
    small_list >list.tsv
    starts_graphviz inclmap build list.tsv -o first
    run -1 starts_graphviz inclmap build list.tsv -o second
    diff -r first second
    starts_graphviz inclmap build list.tsv -o third --no-cache
}

@test "build and the stand-in share entries, also after the cache has moved" {
    small_list | inclmap build - -o out -T map,png,dot
    tar -C "$INCLMAP_CACHE_DIR" -cf cache.tar .
    rm -r "$INCLMAP_CACHE_DIR"
    export INCLMAP_CACHE_DIR=$PWD/elsewhere
    mkdir elsewhere
    tar -C elsewhere -xmf cache.tar
    run -1 starts_graphviz inclmap-dot -Tpng -Tcmapx -O out/main_8c__incl.dot
    run ! grep -E 'libgvc|pango' opened
    cmp out/main_8c__incl.dot.png out/main_8c__incl.png
    cmp out/main_8c__incl.dot.cmapx out/main_8c__incl.map
}

@test "another font, set in the same file, redraws" {
    small_list >list.tsv
    use_font 'DejaVu Sans'
    inclmap build list.tsv -o out
    cp out/main_8c__incl.map sans.map
    use_font 'DejaVu Sans Mono'
    inclmap build list.tsv -o out
    run ! cmp -s sans.map out/main_8c__incl.map
    same_as_clean out list.tsv
}

@test "a font file replaced under its name redraws" {
    mkdir fonts
    echo "<fontconfig><dir>$PWD/fonts</dir><cachedir>$PWD/font-cache</cachedir></fontconfig>" >fonts.conf
    export FONTCONFIG_FILE=$PWD/fonts.conf
    echo 'digraph { node [shape=box]; iiiiiiiiiiiiiiiiiiii [URL=x] }' >g.dot
    for font in DejaVuSans DejaVuSansMono; do
        rm -rf font-cache
        cat "/usr/share/fonts/truetype/dejavu/$font.ttf" >fonts/only.ttf
        inclmap-dot g.dot -Tcmapx -o $font.map
        dot -Tcmapx g.dot | grep '<area' | diff - <(grep '<area' $font.map)
    done
    run ! cmp -s DejaVuSans.map DejaVuSansMono.map
}

@test "a graph that reads other files is never taken from the cache" {
    for source in 'a [image="logo.png"]' 'a [label=<<table><tr><td><IMG src="logo.png"/></td></tr></table>>]'; do
        echo "digraph { $source }" >g.dot
        for colour in red blue; do
            convert -size 40x40 xc:$colour PNG32:logo.png
            inclmap build g.dot -o out
            inclmap-dot g.dot -Tpng -o stand-in.png
            dot -Tpng g.dot >stock.png
            compare -metric AE stock.png out/g.png null:
            compare -metric AE stock.png stand-in.png null:
        done
    done
}

@test "damaged, swapped and empty entries are misses" {
    small_list >list.tsv
    inclmap build list.tsv -o first
    entries=("$INCLMAP_CACHE_DIR"/*/*)
    for i in "${!entries[@]}"; do
        case $((i % 4)) in
        0) truncate -s -1 "${entries[i]}" ;;
        1) cp "${entries[(i + 1) % ${#entries[@]}]}" "${entries[i]}" ;;
        2) printf X | dd of="${entries[i]}" bs=1 seek=50 conv=notrunc ;;
        3) : >"${entries[i]}" ;;
        esac
    done
    inclmap build list.tsv -o second
    diff -r first second
    run -1 starts_graphviz inclmap build list.tsv -o third
}

@test "the cache stays within its size, and the outputs right" {
    wide_list 40 >list.tsv
    INCLMAP_CACHE_SIZE=40K inclmap build list.tsv -o out
    size=$(cat "$INCLMAP_CACHE_DIR"/*/[0-9a-f]* | wc -c)
    [ "$size" -gt 10000 ]
    [ "$size" -le 40960 ]
    same_as_clean out list.tsv
}

@test "a cache that is read-only or cannot exist fails no run" {
    small_list >list.tsv
    inclmap build list.tsv -o out --root main.c -T dot,map
    chmod -R a-w "$INCLMAP_CACHE_DIR"
    before=$(snapshot "$INCLMAP_CACHE_DIR" | cut -d' ' -f1-3)
    unprivileged inclmap build list.tsv -o locked
    unprivileged inclmap-dot -Tsvg -O out/main_8c__incl.dot
    [ "$(snapshot "$INCLMAP_CACHE_DIR" | cut -d' ' -f1-3)" = "$before" ]
    chmod -R u+w "$INCLMAP_CACHE_DIR"
    INCLMAP_CACHE_DIR=list.tsv/cache inclmap build list.tsv -o none
    same_as_clean locked list.tsv
    diff -r none clean
}

@test "runs that share a cache at once all come out right" {
    wide_list 30 >list.tsv
    export INCLMAP_CACHE_SIZE=100K
    seq 4 | xargs -P4 -I{} inclmap build list.tsv -o out{}
    same_as_clean out1 list.tsv
    for n in 2 3 4; do diff -r out$n clean; done
}

@test "stats counts the entries, and clear removes only those" {
    small_list | inclmap build - -o out
    inclmap cache stats | grep -x 'entries: 7'
    folder=$(echo "$INCLMAP_CACHE_DIR"/*/)
    touch "$INCLMAP_CACHE_DIR/theirs" "$folder/theirs"
    inclmap cache clear | grep -x 'entries: 0'
    [ "$(find "$INCLMAP_CACHE_DIR" -type f -printf '%f ')" = 'theirs theirs ' ]
}
