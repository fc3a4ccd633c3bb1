#!/usr/bin/env bats
# inclmap diff. docs/questions.md has the recipe for git, which docs.bats runs.
# shellcheck disable=SC2154 # run --separate-stderr sets stderr
load common

# The same small project in old/ and new/. big.h has 1000 bytes.
two_checkouts() {
    mkdir -p old/src/{core,ui}
    printf '#include <core/api.h>\n#include <core/util.h>\n' | tee old/src/main.c >old/src/ui/menu.c
    echo '#pragma once' | tee old/src/core/api.h >old/src/core/util.h
    printf '#pragma once\n#include <core/api.h>\n%964s\n' '' >old/src/ui/big.h
    cp -R old new
}

compare() {
    inclmap diff old new -Isrc --compiler none "$@"
}

@test "moved lines are no change, and nor is another spelling of the same file" {
    two_checkouts
    printf '#include "core/util.h"\n#include <core/api.h>\n' >new/src/main.c
    run -0 compare
    [ "$output" = "No include was added or removed." ]
}

@test "diff has the includes, cycles, folders and bytes that a change brings" {
    two_checkouts
    echo '#include <ui/big.h>' | tee -a new/src/core/api.h >>new/src/core/util.h
    sed -i 2d new/src/main.c
    run -1 compare --format json
    jq -e '.version == 1 and
        (.added | map([.file, .line, .target])) ==
            [["src/core/api.h", 2, "src/ui/big.h"], ["src/core/util.h", 2, "src/ui/big.h"]] and
        (.removed | map([.file, .line, .target])) == [["src/main.c", 2, "src/core/util.h"]] and
        .new_cycles == [["src/core/api.h", "src/ui/big.h", "src/core/api.h"]] and
        (.new_folder_edges | map([.from, .to])) == [["src/core/", "src/ui/"]] and
        .total.old == 142 and .total.new == 2166 and ([.total.causes[].change] | add) == 2024 and
        (.total.causes[0] | [.file, .line, .change]) == ["src/core/api.h", 2, 2000]' <<<"$output"
    run -1 compare --format markdown --top 1
    # shellcheck disable=SC2016 # Markdown
    grep -Fx '| +2.00 kB | `src/core/api.h:2: #include <ui/big.h>` |' <<<"$output"
    [[ $output == *$'**Added**\n\n- `src/core/api.h:2: #include <ui/big.h>`\n\nand 1 more'* ]]
}

@test "--fail-on fails only for what it names, and not for what was there before" {
    two_checkouts
    echo '#include <ui/big.h>' >>new/src/core/api.h
    run -1 --separate-stderr compare --fail-on cycle
    [ "$stderr" = "inclmap: there is a new cycle" ]
    run -1 compare --fail-on folder-edge
    run -1 compare --fail-on growth=1000%
    run -0 compare --fail-on growth=1500.5
    cp new/src/core/api.h old/src/core
    echo '#include <ui/big.h>' >>new/src/core/util.h
    run -1 compare
    run -0 compare --fail-on cycle,folder-edge --fail-on growth=2
    for wrong in '' cycles growth growth= growth=-1 growth=2x growth=nan; do
        run -2 compare --fail-on "$wrong"
    done
}

@test "new units, changed sizes and a flipped condition are causes too" {
    two_checkouts
    printf '#ifdef BIG\n#include <ui/big.h>\n#endif\n' | tee -a old/src/core/util.h >>new/src/core/util.h
    sed -i '1i #define BIG' old/src/main.c new/src/main.c new/src/ui/menu.c
    echo 'int x;' >new/src/extra.c
    run -0 compare
    diff - <(echo "$output" | tail -3) <<'END'
  +1.00 kB  src/core/util.h:3: #include <ui/big.h>
     +12 B  src/ui/menu.c changed in size
      +7 B  src/extra.c is a new unit
END
}

@test "the sides match, whether folders, databases or lists" {
    two_checkouts
    for side in old new; do
        mkdir $side/build
        jq -n --arg top "$PWD/$side" '[{directory: "\($top)/build", file: "../src/main.c",
            command: "cc -I\($top)/src -c ../src/main.c"}]' >$side/build/compile_commands.json
    done
    run -0 inclmap diff {old,new}/build/compile_commands.json
    [ "$output" = "No include was added or removed." ]
    (cd old && inclmap list --detail src -Isrc) >old.tsv
    run -0 inclmap diff old.tsv new -Isrc
    [ "$output" = "No include was added or removed." ]
    cd new
    run -0 inclmap diff - src -Isrc <../old.tsv
    [ "$output" = "No include was added or removed." ]
    run -1 inclmap diff ../old/src . -Isrc -I.
    [[ $output == *"warning: no path is on both sides"* ]]
}

@test "a generated header that only the new checkout has is no change" {
    two_checkouts
    echo '#include "config.h"' | tee -a old/src/main.c >>new/src/main.c
    echo '#include <version.h>' | tee -a old/src/main.c >>new/src/main.c
    mkdir new/build
    touch new/build/{config,version}.h
    run -0 --separate-stderr compare -Ibuild
    [ "$output" = "No include was added or removed." ]
    [[ $stderr == 'inclmap: warning: old: '*'not found'* ]]
    echo '#include "../build/config.h"' >new/src/more.c
    run -0 compare --fail-on folder-edge
    run -1 inclmap diff new old -Isrc --compiler none
    [[ $output == *'src/main.c:3: #include "config.h"'* ]]
}

@test "a joined folder may be on one side only" {
    two_checkouts
    mkdir new/src/more
    echo '#include <core/api.h>' >new/src/more/a.c
    run -1 compare --fail-on folder-edge
    run -0 compare --fail-on folder-edge --join src/core,src/more
    run -2 compare --join src/core,src/neither
}

@test "build folders may have different names" {
    two_checkouts
    for pair in old:base-build new:new/out; do
        top=$PWD/${pair%:*} build=$PWD/${pair#*:}
        git init -q "$top"
        mkdir "$build"
        echo '#include <core/api.h>' >"$build/config.h"
        echo '#include <config.h>' >>"$top/src/main.c"
        jq -n --arg top "$top" --arg build "$build" '[{directory: $build, file: "\($top)/src/main.c",
            command: "cc -I. -I\($top)/src -c \($top)/src/main.c"}]' >"$build/compile_commands.json"
    done
    run -0 inclmap diff {base-build,new/out}/compile_commands.json --compiler none --join src,src/core
    [ "$output" = "No include was added or removed." ]
    echo '#include <core/util.h>' >>new/out/config.h
    inclmap diff {base-build,new/out}/compile_commands.json --compiler none --format json --fail-on folder-edge |
        jq -e '(.added | map(.file)) == ["out/config.h"] and .removed == [] and .new_folder_edges == []'
}

@test "a side without sizes gives what it can; errors exit 2" {
    two_checkouts
    (cd old && inclmap list . -Isrc) >plain.tsv
    run -0 inclmap diff plain.tsv new -Isrc
    [[ $output == *"no totals, as only one side has sizes"* ]]
    run -2 inclmap diff plain.tsv new -Isrc --fail-on growth=5
    run -2 inclmap diff old nowhere
    [[ $output == *"nowhere: No such file"* ]]
    run -2 inclmap diff old
    run -2 inclmap diff - -
}

@test "-o draws the changed part, with its map, and a later run replaces it" {
    two_checkouts
    echo '#include <ui/big.h>' >>new/src/core/util.h
    run -1 compare -o out --map-style html --url-template 'https://example.org/{path}'
    grep -F 'href="https://example.org/src/ui/big.h"' out/diff.map
    [[ $(head -c4 out/diff.png) == *PNG && $(<out/diff.svg) == *util.h* ]]
    cp old/src/core/util.h new/src/core
    run -0 compare -o out
    run -1 grep util.h out/diff.svg
    run -2 compare -o old/src/main.c
}
