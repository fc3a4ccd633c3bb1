# Shared by the tests of compilation databases.

# entry FILE COMMAND [FOLDER]: one entry of a database, with backslashes and quotes escaped.
entry() {
    local values=("$1" "$2" "${3:-.}")
    values=("${values[@]//\\/\\\\}")
    printf '{"file": "%s", "command": "%s", "directory": "%s"}\n' "${values[@]//\"/\\\"}"
}

# database [PATH]: join the entries on standard input into PATH.
database() {
    mkdir -p "$(dirname "${1:-.}")"
    sed '1s/^/[/; $!s/$/,/; $s/$/]/' >"${1:-compile_commands.json}"
}

# lists EDGES ARGUMENT...: the includes are those, each as FILE>TARGET or, if it leads to no file of
# the project, FILE>SPELLING. The warnings are left in $warnings.
lists() {
    inclmap list "${@:2}" >"$BATS_TEST_TMPDIR/list" 2>"$BATS_TEST_TMPDIR/warnings" ||
        { cat "$BATS_TEST_TMPDIR/warnings" && return 1; }
    warnings=$(sed 's/^inclmap: warning: //' "$BATS_TEST_TMPDIR/warnings")
    echo "$warnings"
    diff <(echo "$1") <(awk -F '\t' '$2 { gsub(/%20/, " "); print $1 ">" ($3 ? $3 : $2) }' "$BATS_TEST_TMPDIR/list" | paste -sd ' ')
}

# holds CONDITION COMMAND [ARGUMENT]...: it is true when COMMAND compiles its last word.
holds() {
    local file=${2##* }
    printf '%s\n' "#if $1" '#include "yes.h"' '#else' '#include "no.h"' '#endif' >"$file"
    touch yes.h no.h
    entry "$file" "$2" | database compile_commands.json
    lists "$file>yes.h" compile_commands.json "${@:3}" || { echo "not so with $2: $1" && return 1; }
}

# with_only PROGRAMS COMMAND...: run it with no other compilers installed.
with_only() {
    local program bin=$BATS_TEST_TMPDIR/only-${1// /-}
    if mkdir "$bin" 2>/dev/null; then
        for program in $1 inclmap awk cat diff dirname mkdir paste sed touch; do
            ln -s "$(command -v "$program")" "$bin"
        done
    fi
    PATH=$bin "${@:2}"
}
