#!/usr/bin/env bats
# Each limit, at it and past it, under caps on memory and CPU time.
load common

# capped MEGABYTES COMMAND...: the sanitizers reserve terabytes, so they get only the cap on time.
capped() (
    ulimit -t 100
    [[ $CFLAGS == *-fsanitize=* ]] || ulimit -d $(($1 * 1024))
    "${@:2}"
)

# refused MEGABYTES MESSAGE INPUT
refused() {
    run -1 --separate-stderr capped "$1" inclmap list "$3"
    [ -z "$output" ]
    # shellcheck disable=SC2154 # run sets it
    [[ $stderr == "inclmap: "*"$2"* ]]
}

@test "1,000,000 files" {
    seq -f 'f%.0f.h' 1000000 >list.tsv
    [ "$(capped 500 inclmap list list.tsv | wc -l)" = 1000000 ]
    echo one-more.h >>list.tsv
    refused 500 'list.tsv:1000001: more files than the limit of 1000000' list.tsv
}

# bats test_tags=once
@test "10,000,000 includes" {
    awk 'BEGIN { for (i = 0; i < 4000; i++) for (j = 0; j < 2500; j++) print "s" i "\th" j }' >list.tsv
    capped 2000 inclmap graph list.tsv --root h7 --direction included-by | grep -F '+3502 more'
    printf 's0\tmore\n' >>list.tsv
    refused 2000 'list.tsv:10000001: more includes than the limit of 10000000' list.tsv
}

@test "a chain of 100,000 includes, on a small stack" {
    awk 'BEGIN { for (i = 0; i < 100000; i++) printf "f%d.h\tf%d.h\n", i, i + 1 }' >list.tsv
    ulimit -s 256
    [ "$(capped 300 inclmap graph list.tsv --root f0.h --max-nodes 200000 | grep -c -- '->')" = 100000 ]
    [ "$(capped 300 inclmap graph list.tsv --root f100000.h --direction included-by | grep -c -- '->')" = 499 ]
}

@test "a path of 4096 bytes" {
    path=$(printf 'folder%03d/' $(seq 409))abcd.h
    printf 'a.c\t%s\n' "$path" >list.tsv
    capped 300 inclmap build list.tsv -o out
    [ -s out/abcd_8h__dep__incl.png ]
    printf 'a.c\tx%s\n' "$path" >list.tsv
    refused 100 'list.tsv:1: path longer than the limit of 4096' list.tsv
}

@test "an endless list" {
    refused 100 '/dev/zero:1: row longer than the limit' /dev/zero
}

@test "a source file of 256 MiB" {
    last='#include <last.h>'
    { yes 'int filler; // and a comment' | head -c $(((256 << 20) - ${#last} - 1)) && printf '\n%s' "$last"; } >big.c
    capped 400 inclmap list big.c | grep -F '<last.h>'
    echo >>big.c
    refused 100 'big.c: larger than the limit of 256 MiB' big.c
}

@test "conditions nested 1000 deep" {
    nest() {
        { yes '#ifndef X' | head -"$1" && echo '#include <deep.h>' && yes '#endif' | head -"$1"; } >main.c
    }
    nest 1000
    capped 100 inclmap list main.c | grep -F '<deep.h>'
    nest 1001
    refused 100 'main.c:1001: conditions nested deeper than the limit of 1000' main.c
}

@test "macro calls and brackets nested 1000 deep" {
    nest() {
        printf '#define F(x) x\n#if %s1%s\n#include <deep.h>\n#endif\n' \
            "$(printf "$1(%.0s" $(seq "$2"))" "$(printf ')%.0s' $(seq "$2"))" >main.c
    }
    for opener in F ''; do
        nest "$opener" 1000
        [ "$(capped 300 inclmap list main.c 2>/dev/null)" = $'main.c\t<deep.h>' ]
        nest "$opener" 1002
        refused 300 'main.c:2: macros or brackets nested deeper than the limit of 1000' main.c
    done
}

@test "runaway macros and runaway recursion" {
    { echo '#define M0 1' && for i in $(seq 60); do echo "#define M$i M$((i - 1)) + M$((i - 1))"; done &&
        printf '#if M60\n#include <x.h>\n#endif\n'; } >macros.c
    refused 500 'macros.c:62: macros expand to more tokens than the limit' macros.c

    printf '#include "again.h"\n' | tee again.h >again.c
    run -0 capped 100 inclmap list again.c
    [[ $output == *"again.h:1: endless include recursion"* ]]

    # Each level includes the next twice, in a state that never repeats.
    for i in $(seq 60); do
        printf '#undef A%d\n#include "t%d.h"\n#define A%d\n#ifdef A%d\n#include "t%d.h"\n#endif\n' \
            "$i" $((i + 1)) "$i" "$i" $((i + 1)) >"t$i.h"
    done
    touch t61.h
    echo '#include "t1.h"' >twice.c
    refused 300 'includes and macros take more steps than the limit' twice.c
}
