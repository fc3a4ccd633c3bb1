# The scanner's edges against those of `gcc -E -dI`, and its units against `gcc -M`.
load common
load scan/gcc

@test "random trees give GCC's edges" {
    need g++
    local seed flags='-iquote q -Ia -I b -isystem ../sys -DM1 -DM2=2 -DM3 -UM3' total=0
    for seed in $(seq "${SCAN_SEEDS:-40}"); do
        echo "seed $seed"
        mkdir -p "$BATS_TEST_TMPDIR/$seed"/{sys,top/{src,q,a,b}}
        cd "$BATS_TEST_TMPDIR/$seed/top"
        awk -v seed="$seed" -v what=tree -f "$SRCDIR/tests/scan/random.awk"
        # shellcheck disable=SC2086 # flags are words
        printf "g++ $flags %s\n" src/*.cpp | same_edges 1 --compiler g++ $flags src/*.cpp
        total=$((total + $(wc -l <"$BATS_TEST_TMPDIR/gcc.edges")))
    done
    [ $total -gt 400 ]
}

@test "units that disagree about their headers each read GCC's files" {
    need g++
    local seed
    for seed in $(seq "${SCAN_BUILDS:-6}"); do
        echo "seed $seed"
        mkdir -p "$BATS_TEST_TMPDIR/$seed"/{sys,top/{src,q,a,b}}
        cd "$BATS_TEST_TMPDIR/$seed/top"
        awk -v seed="$seed" -v what=build -f "$SRCDIR/tests/scan/random.awk" >commands
        same_reads 100 compile_commands.json <commands
        inclmap list --detail compile_commands.json >detail.tsv
        inclmap list compile_commands.json | diff - <(inclmap list detail.tsv)
        cat detail.tsv >>"$BATS_TEST_TMPDIR/all.tsv"
    done
    [ "$(grep -c except= "$BATS_TEST_TMPDIR/all.tsv")" -gt 60 ]
}

@test "random conditions have GCC's values" {
    need g++
    awk -v seed="${SCAN_SEEDS:-1}" -v what=expressions -f "$SRCDIR/tests/scan/random.awk"
    same_edges 500 --compiler g++ main.cpp <<<'g++ main.cpp'
}

@test "GoogleTest's database, of several targets, gives GCC's edges and files" {
    need g++
    need cmake
    [ -d /usr/src/googletest ] || skip "needs the googletest package"
    cp -R /usr/src/googletest/. .
    cmake -S . -B build -DCMAKE_C_COMPILER=gcc -DCMAKE_CXX_COMPILER=g++ \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -Dgtest_build_samples=ON >/dev/null
    cmake_commands build/compile_commands.json | same_edges 300 --compiler g++ build/compile_commands.json
    cmake_commands build/compile_commands.json | same_reads 3000 build/compile_commands.json
}

@test "Boost's preprocessor loops and computed includes give GCC's edges" {
    need g++
    [ -d /usr/include/boost/mpl ] || skip "needs Boost's headers"
    printf '#include <boost/%s.hpp>\n' mpl/vector function variant fusion/include/vector >main.cpp
    local flags=(-I. -DBOOST_MPL_CFG_NO_PREPROCESSED_HEADERS)
    g++ -M "${flags[@]}" main.cpp | grep -o 'boost/[^ ]*' | tar -C /usr/include -cT - | tar -x
    same_edges 2000 --compiler g++ "${flags[@]}" main.cpp <<<"g++ ${flags[*]} main.cpp"
}
