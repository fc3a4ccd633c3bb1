# Edges as GCC sees them and as we do, in one form: FILE, tab, then the file it includes or, for a
# header outside the folder $PWD, the name as written.

# gcc_edges: read commands, one a line, and print the edges of the files below $PWD.
gcc_edges() {
    local command
    while read -r command; do
        (eval "$command -E -dI -w -v -o -" 2>"$BATS_TEST_TMPDIR/gcc.log" >"$BATS_TEST_TMPDIR/gcc.i") ||
            { grep -m5 error: "$BATS_TEST_TMPDIR/gcc.log" >&2 && echo "gcc failed"; }
        grep -a '^#' "$BATS_TEST_TMPDIR/gcc.i" |
            awk -f "$SRCDIR/tests/scan/gcc.awk" "$BATS_TEST_TMPDIR/gcc.log" -
    done | sort -u >"$BATS_TEST_TMPDIR/gcc.raw"
    paste <(real_paths 1) <(real_paths 2) <(cut -f3 "$BATS_TEST_TMPDIR/gcc.raw") |
        awk -F '\t' '$1 !~ /^\// { print $1 "\t" ($2 ~ /^\// ? $3 : $2) }' | sort -u
}

real_paths() {
    cut -f"$1" "$BATS_TEST_TMPDIR/gcc.raw" | xargs -r -d '\n' realpath -m --relative-base=.
}

# our_edges ARGUMENT...: an undecided edge stays marked, and so differs from GCC's.
our_edges() {
    inclmap list --base . "$@" | awk -F '\t' '
        $2 { print $1 "\t" ($3 ? $3 : substr($2, 2, length($2) - 2)) ($4 ? "\t" $4 : "") }' |
        sort -u
}

# same_edges LEAST ARGUMENT...: we agree with the commands on standard input, on LEAST edges or more.
same_edges() {
    gcc_edges >"$BATS_TEST_TMPDIR/gcc.edges"
    our_edges "${@:2}" | diff "$BATS_TEST_TMPDIR/gcc.edges" - || return
    [ "$(wc -l <"$BATS_TEST_TMPDIR/gcc.edges")" -ge "$1" ]
}

# The commands of a database that CMake wrote, without their -o.
cmake_commands() {
    sed -n 's/^ *"command": "\(.*\)",$/\1/p' "$1" | sed 's/\\\(.\)/\1/g; s/ -o [^ ]*//'
}

# same_reads LEAST DATABASE: for the commands on standard input, -M lists the files that the index
# says their units read, and one thread gives the same index as three.
# There are LEAST such pairs or more.
same_reads() {
    local command jobs expected=$BATS_TEST_TMPDIR/gcc.reads
    [ -x "$BATS_FILE_TMPDIR/reads" ] || compile "$BATS_FILE_TMPDIR/reads" "$SRCDIR/tests/scan/reads.c"
    while read -r command; do
        eval "$command -M -w" || echo "failed: $command"
    done | awk '{ for (i = 1; i <= NF; i++) if ($i ~ /:$/) unit = ""; else if ($i != "\\") {
        if (unit == "") unit = $i; print unit; print $i } }' | real_pairs >"$expected"
    for jobs in 1 3; do
        "$BATS_FILE_TMPDIR/reads" $jobs "$2" 2>"$expected.$jobs" | tr '\t' '\n' | real_pairs |
            diff "$expected" - || return
    done
    cmp "$expected".{1,3} || return
    [ "$(wc -l <"$expected")" -ge "$1" ]
}

real_pairs() {
    xargs -d '\n' realpath -m | paste - - | sort -u
}
