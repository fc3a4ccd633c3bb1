# Include lists for tests.

# small_list >FILE: five graphs, of main.c, util.h (both ways) and base.h, other.c.
small_list() {
    printf '%s\t%s\t%s\n' \
        src/main.c '"util.h"' src/util.h \
        src/main.c '<stdio.h>' '' \
        src/other.c '"base.h"' src/base.h \
        src/util.h '"base.h"' src/base.h
}

# dense_list N: each of N headers includes about a third of those before it. Slow to lay out.
dense_list() {
    awk -v n="$1" 'BEGIN { for (i = 1; i < n; i++) for (j = 0; j < i; j++)
        if ((i * 7 + j * 13) % 3 == 0 || j == i - 1) printf "h%d.h\th%d.h\n", i, j }'
}

# wide_list N: N sources with a few includes each.
wide_list() {
    awk -v n="$1" 'BEGIN { for (i = 0; i < n; i++) for (j = 1; j <= 3; j++)
        printf "s%d.c\th%d.h\n", i, (i * j) % 17 }'
}

# snapshot FOLDER: every entry with its inode and times, to show that nothing was written.
snapshot() {
    find "$1" -printf '%p %i %s %T@ %C@\n' | sort
}

# same_as_clean FOLDER ARGUMENT...: FOLDER equals a fresh build of those arguments.
same_as_clean() {
    rm -rf clean
    inclmap build -q --no-cache "${@:2}" -o clean
    diff -r "$1" clean
}

# Run a command as someone whom permissions bind.
unprivileged() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --bounding-set=-dac_override,-dac_read_search,-fowner "$@"
    else
        "$@"
    fi
}

# under_strace EXPRESSION COMMAND...: strace injects the fault. LeakSanitizer cannot run under it.
under_strace() {
    ASAN_OPTIONS=detect_leaks=0 strace -f -o /dev/null -e "trace=${1%%:*}" -e "inject=$1" "${@:2}"
}

# on_full_disk FOLDER COMMAND...: run it with FOLDER on a real file system that has no room left.
on_full_disk() {
    unshare -rm true || skip "needs a mount namespace"
    # shellcheck disable=SC2016 # the inner shell expands them
    run unshare -rm sh -c 'folder=$1 && shift && mv "$folder" held && mkdir "$folder" &&
        mount -t tmpfs -o size=2m none "$folder" && cp -a held/. "$folder" && rm -r held || exit 9
        cat /dev/zero >"$folder/filler" 2>/dev/null
        "$@"
        status=$?
        rm "$folder/filler" && cp -a "$folder" held && exit $status' - "$@"
    rmdir "$1" && mv held "$1"
    # shellcheck disable=SC2154 # run sets them
    [[ $status == 1 && $output == *"$1/"*"No space left on device"* ]]
}

# eventually COMMAND...: wait up to twenty seconds for it to succeed.
eventually() {
    for _ in $(seq 2000); do
        if "$@" >/dev/null; then return 0; fi
        sleep 0.01
    done
    return 1
}
