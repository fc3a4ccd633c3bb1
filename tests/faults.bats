#!/usr/bin/env bats
# What build and the stand-in do when the machine lets them down.
load common
load lists

no_process_has() {
    ! pgrep -f "$1"
}

# Old outputs in out/, the same in old/, and those of a changed list.tsv in clean/.
stale_build() {
    small_list >list.tsv
    inclmap build list.tsv -o old
    printf 'src/base.h\t<math.h>\nsrc/new.c\tsrc/base.h\n' >>list.tsv
    inclmap build list.tsv -o clean --no-cache
    cp -R old out
}

each_file_is_old_or_new() {
    for file in out/*; do
        cmp -s "$file" "old/${file#out/}" || cmp "$file" "clean/${file#out/}" || return
    done
}

@test "build: killed at any write or rename, it tears no file and the next run is clean" {
    need strace
    stale_build
    for call in write renameat; do
        for n in 1 2 3 4 5 6 7 9 12; do
            rm -rf out "$INCLMAP_CACHE_DIR" && cp -R old out
            run ! under_strace "$call:signal=KILL:when=$n" inclmap build list.tsv -o out -j1
            each_file_is_old_or_new
            inclmap build list.tsv -o out
            diff -r out clean
        done
    done
}

@test "build: Ctrl-C in the middle of a write leaves no temporary file" {
    need strace
    stale_build
    for n in 2 3 5; do
        run ! under_strace "renameat:signal=TERM:when=$n" inclmap build list.tsv -o out -j1 --no-cache
        [ -z "$(find out -name '*.tmp')" ]
        each_file_is_old_or_new
        rm -r out && cp -R old out
    done
}

@test "build: no worker outlives a parent that is killed or interrupted" {
    dense_list 120 >list.tsv
    for signal in KILL INT TERM; do
        env --default-signal=INT inclmap build list.tsv -o "$PWD/out" -j2 --root h119.h --root h118.h 3>&- &
        eventually pgrep -P $!
        kill -s $signal $!
        wait $! && false
        eventually no_process_has "$PWD/out"
    done
}

@test "build: a worker that crashes costs one graph, which is named" {
    { dense_list 120 && small_list; } >list.tsv
    inclmap build list.tsv -o out -j1 --root h119.h --root main.c 2>log 3>&- &
    eventually pgrep -P $!
    pkill -ABRT -P $!
    wait $! || status=$?
    [ "$status" = 1 ]
    grep 'h119.h.*the worker died: Aborted' log
    [ -s out/main_8c__incl.png ]
}

@test "build: on a full disk it says so, keeps the old files and recovers" {
    need strace
    stale_build
    on_full_disk out inclmap build list.tsv -o out
    diff -r out old
    run -1 prlimit --fsize=0 inclmap build list.tsv -o out
    [[ $output == *"out/"*"File too large"* ]]
    diff -r out old
    # Room for a map but not for its picture: neither is replaced.
    run -1 prlimit --fsize=700 inclmap build list.tsv -o out
    diff -r out old
    run -1 under_strace renameat:error=ENOSPC inclmap build list.tsv -o out
    [[ $output == *"No space left on device"* ]]
    diff -r out old
    inclmap build list.tsv -o out
    diff -r out clean
}

@test "build: a read-only folder is named and left as it was" {
    stale_build
    chmod -R a-w out
    run -1 unprivileged inclmap build list.tsv -o out
    [[ $output == *"out/"*"Permission denied"* ]]
    run -1 unprivileged inclmap build list.tsv -o out/below
    [ "$output" = "inclmap: out/below: Permission denied" ]
    chmod -R u+w out
    diff -r out old
}

@test "build: of two runs on one folder, one wins whole" {
    wide_list 30 >one.tsv
    wide_list 40 | sed 's/h\([0-9]\)/g\1/' >two.tsv
    printf '%s\n' one.tsv two.tsv | xargs -P2 -I{} inclmap build {} -o out
    same_as_clean out one.tsv >/dev/null || same_as_clean out two.tsv
}

@test "stand-in: killed at any write or rename, it tears no file and the next call is clean" {
    need strace
    echo 'digraph { a -> b }' >g.dot
    INCLMAP_NO_CACHE=1 inclmap-dot g.dot -Tpng -o clean.png
    mkdir out
    # The fonts' memo, the cache's entry and the picture, each written and then renamed.
    for call in write renameat; do
        for n in 1 2 3; do
            rm -rf "$INCLMAP_CACHE_DIR"
            echo old >out/g.png
            run ! under_strace "$call:signal=KILL:when=$n" inclmap-dot g.dot -Tpng -o out/g.png
            [ "$(cat out/g.png)" = old ]
            inclmap-dot g.dot -Tpng -o out/g.png
            cmp out/g.png clean.png
            [ "$(ls -A out)" = g.png ]
        done
    done
}

@test "stand-in: a crash costs one graph of a batch, and a kill leaves no worker" {
    dense_list 120 | inclmap graph - --root h119.h >slow.dot
    echo 'digraph { a }' >quick.dot
    inclmap-dot -Tpng -O slow.dot quick.dot 2>log 3>&- &
    eventually pgrep -P $!
    pkill -ABRT -P $!
    wait $! && false
    grep 'slow.dot: the worker died' log
    [ -s quick.dot.png ]
    for signal in KILL INT; do
        env --default-signal=INT inclmap-dot -Tpng -O "$PWD/slow.dot" 3>&- &
        eventually pgrep -P $!
        kill -s $signal $!
        wait $! && false
        eventually no_process_has "$PWD/slow.dot"
    done
}

@test "stand-in: a full disk or a read-only folder is named, on a miss and on a hit" {
    echo 'digraph { a -> b }' >g.dot
    mkdir out
    echo old >out/g.png
    for _ in miss hit; do
        on_full_disk out inclmap-dot g.dot -Tpng -o out/g.png
        run -1 prlimit --fsize=100 inclmap-dot g.dot -Tpng -o out/g.png
        [[ $output == *"out/g.png: File too large"* ]]
        chmod a-w out
        run -1 unprivileged inclmap-dot g.dot -Tpng -o out/g.png
        chmod u+w out
        [[ $output == *"out/g.png: Permission denied"* ]]
        [ "$(cat out/g.png)" = old ]
        [ "$(ls -A out)" = g.png ]
    done
}

@test "stand-in: calls that write one file at once leave it whole" {
    echo 'digraph { a -> b }' >g.dot
    mkdir out
    seq 16 | xargs -P8 -I{} inclmap-dot g.dot -Tpng -o out/g.png
    dot -Tpng g.dot >stock.png
    compare -metric AE stock.png out/g.png null:
    [ "$(ls -A out)" = g.png ]
}
