#!/usr/bin/env bats
# inclmap on its own sources: includes run one way between the folders.
# bats file_tags=once
load common

LOWEST_FIRST=(plugin lib/inclmap lib/index lib/doxygen lib/input lib/query lib/view lib/render
    tools/tool tools/store tools/batch tools/cli tools/commands)

own_list() {
    inclmap list --all-branches --base "$SRCDIR" "$SRCDIR"/{lib,plugin,tools} -I"$SRCDIR"/{lib,plugin,tools} 2>/dev/null
}

# Print the rows that run against the order, or lead from a tool into the library's insides.
against_the_order() {
    awk -F '\t' -v order="${LOWEST_FIRST[*]}" '
        function level(path,  i) { for (i = count; i && index(path, layer[i]) != 1; i--); return i }
        BEGIN { count = split(order, layer, " ") }
        !level($1) || level($3) > level($1) { print }
        $1 ~ /^tools/ && $3 ~ /^lib/ && $3 != "lib/inclmap.h" { print }'
}

@test "no include runs against the order of the folders" {
    own_list >list.tsv
    grep -P '^tools/.*\tlib/inclmap.h' list.tsv
    [ -z "$(against_the_order <list.tsv | tee /dev/stderr)" ]
    printf '%s\t"x.h"\t%s\n' lib/index/a.c lib/view/view.h tools/cli/a.c lib/index/index.h lib/new/a.c '' >bad.tsv
    [ "$(against_the_order <bad.tsv | wc -l)" = 3 ]
}

@test "no files include each other" {
    own_list | inclmap cycles -
}
