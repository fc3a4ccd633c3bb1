# Helpers for the tests of overviews and sites.

# varied_list >FILE: a wide graph with folders to fold, a cycle, every kind of include and odd names.
varied_list() {
    printf '%s\t%s\t%s\t%s\n' \
        src/main.c '"app.h"' src/app.h '' \
        src/main.c '<stdio.h>' '' '' \
        src/main.c '"gone.h"' '' missing \
        src/main.c '"odd.h"' 'src/<img src=x onerror=alert(1)>&amp;".h' '' \
        src/app.h '"net/all.h"' lib/net/all.h '' \
        src/app.h '"win.h"' src/win.h 'if=<b>WIN</b>' \
        src/app.h '"ring.h"' src/ring.h '' \
        src/ring.h '"app.h"' src/app.h '' \
        src/ring.h '"deep.h"' '</script>/größe 50%#1.h' '' \
        lib/net/all.h '<string.h>' '' ''
    for i in $(seq 50); do printf 'lib/net/all.h\tlib/net/part%d.h\n' "$i"; done
    for i in $(seq 6); do printf 'src/main.c\tsrc/a_rather_long_header_name_%d.h\n' "$i"; done
}

# chain_list N: each of N headers includes the next two.
chain_list() {
    awk -v n="$1" 'BEGIN { for (i = 0; i < n; i++) {
        printf "h%d.h\th%d.h\n", i, i + 1; if (i + 2 <= n) printf "h%d.h\th%d.h\n", i, i + 2 } }'
}

# crowd_list: more includers, cycles and top folders than any page shows at once.
crowd_list() {
    printf '%s\t%s\n' core.h base.h self.h self.h
    awk 'BEGIN {
        for (i = 0; i < 1100; i++) printf "many/f%d.c\tcore.h\n", i
        for (i = 0; i < 60; i++) printf "pair/a%d.h\tpair/b%d.h\npair/b%d.h\tpair/a%d.h\n", i, i, i, i
        for (i = 0; i < 50; i++) printf "ring/r%d.h\tring/r%d.h\n", i, (i + 1) % 50
        for (i = 0; i < 41; i++) printf "all.c\ttop%d/x.h\n", i
    }'
}

# conditions_tree FOLDER: sources whose includes depend on conditions, and one that two files fit.
conditions_tree() {
    mkdir -p "$1/a" "$1/b"
    touch "$1"/{a/config,b/config,log,winsock,windows,apple,linux,other}.h
    printf '%s\n' '#ifdef DEBUG' '#include "log.h"' '#endif' '#include "node.h"' \
        '#ifdef _WIN32' '#include "win.h"' '#endif' '#include "config.h"' >"$1/main.c"
    echo '#include "log.h"' >"$1/node.h"
    echo '#include "winsock.h"' >"$1/win.h"
    printf '%s\n#include "%s.h"\n' '#if defined(_WIN32)' windows '#elif defined(__APPLE__)' apple \
        '#elif defined(__linux__)' linux '#else' other >"$1/ladder.c"
    echo '#endif' >>"$1/ladder.c"
}

# page_of FOLDER NAME: the page of the file whose name, with _ for its dot, is NAME.
page_of() {
    ls "$1/files/$2"-*.html
}

# edges <DOT: `tail -> head` by label, sorted, with arrows from the root outwards.
edges() {
    gvpr 'E { printf("%s -> %s\n", $.tail.label, $.head.label) }' | LC_ALL=C sort
}

# labels <DOT
labels() {
    gvpr 'N { printf("%s\n", $.label) }' | LC_ALL=C sort
}
