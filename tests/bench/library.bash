# A program that changes each file's label while it walks the index and makes graphs.
# shellcheck disable=SC2154 # measure sets cpu
# shellcheck disable=SC2046 # flags are words
$CC -O2 -o library "$SRCDIR/tests/bench/library.c" $(pkg-config --cflags --libs inclmap)
measure_best '' ./library 20000
small=$cpu
measure_best '' ./library 200000
row "Ten times the files (200,000), in CPU time" "$(calc "$cpu / $small")x  ($cpu s against $small s)"
