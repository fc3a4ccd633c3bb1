#!/usr/bin/env bats
# why, cycles, deps and cost. tests/unit/questions-truth.c compares their logic with brute force.
# shellcheck disable=SC2154 # run --separate-stderr sets stderr
load common
load lists

# put FILE LINE...
put() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# database 'FLAGS FILE'...
database() {
    printf '%s\n' "$@" | jq -Rn --arg here "$PWD" \
        '[inputs | {directory: $here, file: (split(" ") | last), command: "cc -c \(.)"}]' >db.json
}

# app.c gets to gui.h through opts.h, and daemon.c does not.
two_programs() {
    put src/app.c '#include "opts.h"' '#include <stdio.h>'
    put src/daemon.c '#include "opts.h"' '#include "log.h"'
    put src/opts.h '#pragma once' '#ifdef WITH_GUI' '#include "../ui/gui.h"' '#endif' '#include "log.h"'
    put src/log.h '#pragma once' '#include <stdarg.h>'
    put ui/gui.h '#pragma once' '#include <stdlib.h>' '#include <math.h>'
    database '-DWITH_GUI src/app.c' src/daemon.c
}

# What the compiler reads for each entry of db.json, as lines `UNIT FILE`.
compiler_reads() {
    local command
    jq -r '.[].command' db.json | while read -r command; do
        ${command/ -c / -M } | tr -s ' \\\n' '\n' | tail -n +2 | xargs realpath --relative-base=. |
            sort -u | sed "s|^|${command##* } |"
    done
}

compiler_total() {
    compiler_reads | cut -d' ' -f2 | xargs stat -c %s | awk '{ sum += $1 } END { print sum }'
}

@test "why prints the shortest chain, also to a system header, or says that there is none" {
    small_list >list.tsv
    run -0 --separate-stderr inclmap why main.c base.h list.tsv
    [ "$output" = "src/main.c -> src/util.h -> src/base.h" ]
    [[ $stderr == "inclmap: note: the input has no units"* && ${#stderr_lines[@]} = 1 ]]
    [ "$(inclmap why main.c '<stdio.h>' list.tsv)" = "src/main.c -> stdio.h" ]
    [ "$(inclmap why main.c stdio.h list.tsv)" = "src/main.c -> stdio.h" ]
    run -1 inclmap why base.h main.c list.tsv
    [ "$output" = "inclmap: src/base.h does not include src/main.c, directly or through other files" ]
    run -2 inclmap why main.c nope.h list.tsv
    [[ $output == *"nope.h: no such file"* ]]
    run -2 inclmap why main.c '<nope.h>' list.tsv
    run -2 inclmap why main.c
    run -2 inclmap why main.c base.h list.tsv --format markdown
}

@test "a name that fits several files or folders lists them" {
    printf '%s/x/item.c\t<stddef.h>\n' a b c d >list.tsv
    run -2 inclmap why item.c '<stddef.h>' list.tsv
    [ "$output" = "inclmap: item.c: could be a/x/item.c, b/x/item.c, c/x/item.c or d/x/item.c" ]
    run -1 inclmap deps --root x list.tsv
    [ "$output" = "inclmap: x: could be a/x/, b/x/, c/x/ or d/x/" ]
}

@test "why follows each unit, from a scan and from its detailed list" {
    two_programs
    inclmap list --detail db.json >detail.tsv
    for input in db.json detail.tsv; do
        run -1 inclmap why daemon.c gui.h $input
        run -0 inclmap why app.c '<math.h>' $input --lines
        diff - <(echo "$output") <<'END'
src/app.c -> src/opts.h -> ui/gui.h -> math.h
src/app.c:1: #include "opts.h"
src/opts.h:3: #include "../ui/gui.h"  // if defined(WITH_GUI)
ui/gui.h:3: #include <math.h>
END
    done
    inclmap why opts.h gui.h db.json --format json | jq -e '. == {version: 1, unit: "src/app.c",
        chain: ["src/opts.h", "ui/gui.h"], includes: [{file: "src/opts.h", line: 3, target: "ui/gui.h",
        spelling: "\"../ui/gui.h\"", condition: "defined(WITH_GUI)"}]}'
    run -1 --separate-stderr inclmap why ui src db.json --format json
    jq -e '.chain == []' <<<"$output"
}

@test "why takes folders: nested, joined, and as the shell names them" {
    two_programs
    [ "$(inclmap why src ui db.json)" = "src/opts.h -> ui/gui.h" ]
    [ "$(inclmap why . ui/ db.json)" = "src/opts.h -> ui/gui.h" ]
    [ "$(cd ui && inclmap why ../src . ../db.json)" = "src/opts.h -> ui/gui.h" ]
    printf '%s\t%s\n' include/core/a.h include/ui/b.h src/core/a.c src/core/c.h src/ui/b.c src/core/c.h >list.tsv
    run -1 inclmap why src/core src/ui list.tsv
    [ "$(inclmap why src/core src/ui list.tsv --join src,include)" = "include/core/a.h -> include/ui/b.h" ]
}

@test "why --cut names the lines whose removal ends the dependency" {
    two_programs
    run -0 inclmap why --cut daemon.c log.h db.json
    [ "$output" = $'src/daemon.c:2: #include "log.h"\nsrc/opts.h:5: #include "log.h"' ]
    inclmap why --cut src '<stdlib.h>' db.json --format json | jq -e '.cut | map([.file, .line]) == [["ui/gui.h", 2]]'
    sed -i 2d src/daemon.c
    sed -i 5d src/opts.h
    run -1 inclmap why --cut daemon.c log.h db.json src
    database '-include src/log.h src/daemon.c'
    run -2 inclmap why --cut daemon.c log.h db.json
    [[ $output == *"no line to delete: src/daemon.c gets src/log.h through the compiler's command line" ]]
}

@test "cycles prints chains and fails; without one it is silent" {
    printf '%s\t%s\n' b.h a.h a.h b.h a.h leaf.h self.h self.h >list.tsv
    run -1 --separate-stderr inclmap cycles list.tsv
    [ "$output" = $'a.h -> b.h -> a.h\nself.h -> self.h' ]
    [[ $stderr == *"the input has no units"* ]]
    run -0 inclmap cycles - < <(small_list)
    [ -z "$output" ]
}

@test "a cycle is one that some unit has, and a guarded self-include is none" {
    put a.h '#pragma once' '#ifdef ONE' '#include "b.h"' '#endif' '#include "a.h"'
    put b.h '#pragma once' '#ifdef TWO' '#include "a.h"' '#endif'
    put x.c '#include "a.h"'
    put y.c '#include "b.h"'
    database '-DONE x.c' '-DTWO y.c'
    run -0 inclmap cycles db.json
    [ "$output" = "inclmap: note: 1 file includes itself, which is harmless; --lines shows where" ]
    database '-DONE x.c' '-DONE -DTWO y.c'
    run -1 inclmap cycles db.json --lines
    diff - <(echo "$output") <<'END'
a.h -> b.h -> a.h
a.h:3: #include "b.h"  // if defined(ONE)
b.h:3: #include "a.h"  // if defined(TWO)

Files that include themselves, which is harmless:
a.h:5: #include "a.h"
END
    run -1 inclmap cycles db.json --format json
    jq -e '.cycles == [["a.h", "b.h", "a.h"]] and .self_includes[0].line == 5' <<<"$output"
}

@test "cycles --folders begins each with its lightest step" {
    printf '%s\t%s\n' s/a/1.c s/b/1.h s/a/2.c s/b/1.h s/b/1.c s/a/1.h s/main.c s/c/1.h i/c/2.h s/top.h \
        s/other.c s/c/1.h >list.tsv
    run -0 inclmap cycles list.tsv
    run -1 inclmap cycles --folders list.tsv --lines
    [ "$output" = $'s/b/ -> s/a/ -> s/b/  (first step: 1 include)\ns/b/1.c: #include s/a/1.h' ]
    run -1 inclmap cycles --folders list.tsv --join s,i --format json
    jq -e '.cycles == [["s/b/", "s/a/", "s/b/"], ["s/c/", "s/*", "s/c/"]]' <<<"$output"
    run -0 inclmap cycles --folders list.tsv --join s/a,s/b
}

@test "deps gives what the compiler reads, and --units what it would compile again" {
    two_programs
    compiler_reads >truth
    for unit in src/app.c src/daemon.c; do
        diff <(grep "^$unit " truth | cut -d' ' -f2 | grep -vx $unit | sort) \
            <(inclmap deps db.json --root $unit --system | xargs realpath --relative-base=. | sort)
    done
    for file in src/*.[ch] ui/gui.h "$(grep -m1 -o '/.*/math.h$' truth)"; do
        diff <(grep " $file$" truth | cut -d' ' -f1) <(inclmap deps db.json --units --root "$file")
    done
    [ "$(inclmap deps db.json --root daemon.c | xargs)" = "src/log.h src/opts.h" ]
    [ "$(inclmap deps db.json --root '<math.h>' --direction included-by | xargs)" = "src/app.c src/opts.h ui/gui.h" ]
    [ "$(inclmap deps db.json --root src)" = ui/gui.h ]
    inclmap deps db.json --root ui --root log.h --units --format json |
        jq -e '. == {version: 1, files: ["src/app.c", "src/daemon.c"]}'
    run -2 inclmap deps db.json </dev/null
    run -2 inclmap deps db.json --root app.c --direction both
    run -2 inclmap deps - --root -
}

@test "deps --tree shows the way to each file" {
    two_programs
    diff - <(inclmap deps db.json --root gui.h --units --tree) <<'END'
ui/gui.h
  src/opts.h  (src/opts.h:3)
    src/app.c  (src/app.c:1)
END
    inclmap deps db.json --root log.h --system --tree | grep -x '  <stdarg.h>  (src/log.h:2)'
}

@test "deps takes git's list of changed files, from any folder" {
    two_programs
    put 'ui/größe "1".h' '#pragma once'
    echo '#include <größe "1".h>' >>src/daemon.c
    database '-DWITH_GUI src/app.c' '-Iui src/daemon.c'
    touch README gui.h
    git init -q
    git add .
    [ -z "$(inclmap deps db.json --units < <(git diff --name-only))" ]
    echo | tee -a README >>gui.h
    run -0 inclmap deps db.json --units < <(git diff --name-only)
    [ "$output" = "inclmap: note: gui.h is not among the inputs" ]
    echo >>ui/gr*.h
    [ "$(git diff --name-only | inclmap deps db.json --units --root -)" = src/daemon.c ]
    [ "$(git diff --name-only -z | inclmap deps db.json --units)" = src/daemon.c ]
    echo >>src/app.c
    cd src
    [ "$(git diff --name-only | inclmap deps . --units)" = app.c ]
    [ "$(printf 'app.c\r\n' | inclmap deps . --units)" = app.c ]
}

@test "a deleted header rebuilds the units that still include it, and no others" {
    put src/a.c '#include <lib/gone.h>'
    put src/b.c '#include "../include/lib/gone.h"'
    put src/c.c '#include "hidden.h"'
    put src/d.c '#include <other/gone.h>'
    put include/hidden.h ''
    database '-Iinclude src/'{a,b,c,d}.c
    run -0 --separate-stderr inclmap deps db.json --compiler none --units <<<include/lib/gone.h
    [ "$output" = $'src/a.c\nsrc/b.c' ]
    [[ $stderr != *"not among"* ]]
    [ "$(inclmap deps db.json --compiler none --units <<<src/hidden.h)" = src/c.c ]
    [ -z "$(inclmap deps db.json --compiler none --units <<<docs/hidden.h)" ]
    git init -q
    cd src
    [ "$(inclmap deps . --compiler none --units <<<include/lib/gone.h)" = $'a.c\nb.c' ]
}

@test "a changed submodule, which git names by its folder, rebuilds the units that read it" {
    put a.c '#include <one.h>'
    put b.c '#include <two.h>'
    mkdir -p ext/{one,two}
    touch ext/one/one.h ext/two/two.h
    database '-Iext/one a.c' '-isystem ext/two b.c'
    [ "$(inclmap deps db.json --compiler none --units <<<ext/one)" = a.c ]
    [ "$(inclmap deps db.json --compiler none --units <<<ext/two)" = b.c ]
    [ "$(inclmap why b.c ext/two db.json --compiler none)" = "b.c -> two.h" ]
}

@test "the questions and graph take -j" {
    two_programs
    for command in cost cycles 'graph --root app.c' 'deps --root app.c' 'why app.c log.h' 'diff db.json'; do
        read -ra words <<<"$command"
        inclmap "${words[@]}" db.json --compiler none -j1 >one
        inclmap "${words[@]}" db.json --compiler none --jobs 3 | diff one -
    done
}

@test "a standard header that nothing includes is an answer, not an error" {
    small_list >list.tsv
    run -1 inclmap why src '<iostream>' list.tsv
    [ "$output" = "inclmap: src/ does not include <iostream>, directly or through other files" ]
    run -2 inclmap why src '<iostrem>' list.tsv
    run -0 inclmap deps list.tsv --root '<stdio.h>'
    [[ $output == *"add --direction included-by" ]]
}

@test "cost has the compiler's total, and what each line saves is what deleting it does" {
    two_programs
    put ui/unused.h '#include <signal.h>'
    inclmap cost db.json ui --format json >cost.json
    jq -e '.units == 2 and .unread_headers == ["ui/unused.h"] and (.includes | length) > 4 and
        all(.includes[]; .file | startswith("/") | not) and
        (.headers[] | select(.file == "src/log.h") | .units == 2 and .size == 33)' cost.json
    total=$(compiler_total)
    [ "$(jq .total cost.json)" = "$total" ]
    jq -r '.includes[:3][] | "\(.file) \(.line) \(.saves)"' cost.json | while read -r file line saves; do
        sed -i.kept "${line}s/./ /g" "$file"
        difference=$((total - $(compiler_total) - saves))
        [ "${difference#-}" -le $((saves / 20)) ]
        mv "$file.kept" "$file"
    done
}

@test "cost adds up a line that leads to different files, and ranks no forced include" {
    put main.c '#include <config.h>'
    put one/config.h "$(printf '%99s' '')"
    put two/config.h "$(printf '%1999s' '')"
    put big.h "$(printf '%49999s' '')"
    database '-Ione -include big.h main.c' '-Itwo main.c'
    inclmap cost db.json --compiler none --format json | jq -e '.total == 52140 and .headers[0].file == "big.h" and
        (.includes | map([.line, .target, .saves, .units])) == [[1, "two/config.h", 2100, 2]]'
    inclmap cost db.json --compiler none | grep -Fx '  2.10 kB   4.0%      2  main.c:1: #include <config.h>'
    [ "$(inclmap cost db.json --compiler none | grep -A3 '^Units' | tail -2)" = \
        '  50.1 kB  96.1%      3  main.c (compiled 2 times)' ]
}

@test "a library in the checkout rebuilds units, but its lines are not ranked or cut" {
    put src/a.c '#include <t.h>' '#include "../vendor/v.h"'
    put third/t.h '#include <u.h>'
    put vendor/v.h '#include "w.h"'
    put third/u.h '// u'
    put vendor/w.h '// w'
    input=(src -isystem third --exclude vendor)
    [ "$(inclmap deps "${input[@]}" --units <<<third/u.h)" = src/a.c ]
    [ "$(inclmap deps "${input[@]}" --units <<<vendor/w.h)" = src/a.c ]
    [ "$(inclmap why --cut a.c vendor/w.h "${input[@]}")" = 'src/a.c:2: #include "../vendor/v.h"' ]
    inclmap cost "${input[@]}" --format json | jq -e '(.includes | map(.file)) == ["src/a.c", "src/a.c"] and
        (.headers | map(.file)) == ["third/t.h", "vendor/v.h"]'
}

@test "an import rebuilds a unit, but costs it no bytes" {
    put shapes.cppm 'module;' '#include "big.h"' 'export module shapes;'
    put big.h "$(printf '%999s' '')"
    put main.cpp 'import shapes;'
    [ "$(inclmap deps . -std=c++20 --units --root big.h | xargs)" = "main.cpp shapes.cppm" ]
    inclmap cost . -std=c++20 --compiler none --format json | jq -e '.total == 1062'
}

@test "cost of a plain list counts files, says so, and keeps odd names as text" {
    # shellcheck disable=SC2016 # a file's name
    printf 'main.c\ta|`b`.h\nmain.c\tz.h\nlone.h\n' >list.tsv
    run -0 --separate-stderr inclmap cost list.tsv --format markdown --top 1
    [[ $stderr == *"has no units"*"has no sizes"* && ${lines[0]} = "1 unit reads 3 files." ]]
    # shellcheck disable=SC2016 # Markdown
    grep -Fx '| 1 file | 33.3% | 1 | `` main.c: #include a\|`b`.h `` |' <<<"$output"
    inclmap cost list.tsv --format json | jq -e '.measure == "files" and (.includes | length) == 2'
    run -0 inclmap cost - <<<$'a.h\tb.h'
    [[ $output == *"no source file to compile"* ]]
    run -2 inclmap cost list.tsv --top many
}

@test "a chain of 100,000 needs neither a deep stack nor quadratic time" {
    awk 'BEGIN { print "main.c\th0.h"; for (i = 0; i < 100000; i++) printf "h%d.h\th%d.h\n", i, i + 1 }' >list.tsv
    ulimit -s 1024 -t 60
    [ "$(inclmap why main.c h100000.h list.tsv | wc -w)" = 200003 ]
    [ "$(inclmap why --cut main.c h100000.h list.tsv)" = "h99999.h: #include h100000.h" ]
    [[ $(inclmap deps --tree --root main.c list.tsv | tail -1) == *" [100001] h100000.h" ]]
    inclmap cost list.tsv | grep -E '^ +100001 files .* main.c: #include h0.h'
    awk 'BEGIN { for (i = 0; i < 100000; i += 2) printf "h%d.h\th%d.h\n", i + 2, i }' >>list.tsv
    run -1 bash -c 'set -o pipefail; inclmap cycles list.tsv | wc -l'
    [[ $output == *"more includes among those files lie on further cycles"*100 ]]
}
