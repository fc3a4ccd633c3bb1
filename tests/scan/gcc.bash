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
