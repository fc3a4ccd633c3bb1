#!/usr/bin/env bats
# On databases that real build tools write, units read the files that the real compiler's -M lists.
load common
load doxygen
load databases

project() {
    source_file inc/pch.h '#pragma once' '#define FROM_PCH 1' '#include "big.h"'
    source_file src/a.c '#include <stdio.h>' '#define FROM_A' '#if FROM_PCH' '#include "fast.h"' '#endif'
    source_file src/b.c '#include NAME' '#ifdef FROM_A' '#include "joined.h"' '#endif' 'int main(void) { return 0; }'
    source_file inc/port.h '#include <limits.h>' '#if defined _WIN32' '#include <windows.h>' \
        '#elif defined __ARM_ARCH_7EM__' '#include <arm_acle.h>' '#include <stdlib.h>' '#else' \
        '#include <unistd.h>' '#endif'
    touch inc/{big,fast,joined}.h
}

# as_with_M DATABASE UNITS: so many are compared, and no generated file is a node.
as_with_M() {
    need python3
    run -0 python3 "$SRCDIR/tests/databases/compare.py" "$1"
    [[ $output == "$2 units, "* ]]
    inclmap list "${1%/*}" --base . >rows
    run -1 grep -E "CMakeFiles|unity|$PWD" rows
}

# with_cmake FOLDER OPTION...
with_cmake() {
    need cmake
    source_file CMakeLists.txt 'cmake_minimum_required(VERSION 3.16)' 'project(p C)' \
        'add_library(p src/a.c src/b.c)' 'target_include_directories(p PRIVATE inc)' \
        'target_compile_definitions(p PRIVATE "NAME=\"port.h\"")' \
        'target_precompile_headers(p PRIVATE inc/pch.h <string.h>)'
    CFLAGS='' LDFLAGS='' cmake -S . -B "$1" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_C_COMPILER_FORCED=ON \
        "${@:2}" >/dev/null
}

@test "CMake with a precompiled header, here and after a move" {
    project
    with_cmake build -DCMAKE_C_COMPILER=gcc
    as_with_M build/compile_commands.json 2
    grep -P '^src/a.c\t"pch.h"\tinc/pch.h' rows
    mkdir ../moved
    mv ./* ../moved
    cd ../moved
    inclmap list build | diff rows -
}

# bats test_tags=once
@test "CMake's unity build, in which a source sees the macros of those before it" {
    need clang
    project
    with_cmake build -DCMAKE_C_COMPILER=clang -DCMAKE_UNITY_BUILD=ON
    as_with_M build/compile_commands.json 1
    grep -P '^src/b.c\t"joined.h"' rows
    inclmap list build --exclude a.c >rows
    grep -P '^src/b.c\t"joined.h"' rows
    run -1 grep '^src/a.c' rows
}

# bats test_tags=once
@test "CMake for MinGW and for arm-none-eabi" {
    need x86_64-w64-mingw32-gcc
    need arm-none-eabi-gcc
    project
    with_cmake windows -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
    as_with_M windows/compile_commands.json 2
    grep -F '<windows.h>' rows
    with_cmake arm -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=arm-none-eabi-gcc \
        -DCMAKE_C_FLAGS='-mcpu=cortex-m4 -mthumb -Os' -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    as_with_M arm/compile_commands.json 2
    grep -F '<arm_acle.h>' rows
}

# bats test_tags=once
@test "Meson with a precompiled header, and its unity build" {
    need meson
    need clang
    project
    source_file pch/all.h '#include <pch.h>'
    source_file meson.build "project('p', 'c')" "executable('p', 'src/a.c', 'src/b.c', c_pch: 'pch/all.h'," \
        "include_directories: 'inc', c_args: '-DNAME=\"port.h\"')"
    CC=gcc CFLAGS='' LDFLAGS='' meson setup build >/dev/null 2>&1
    as_with_M build/compile_commands.json 3
    grep -P '^src/a.c\t"fast.h"' rows
    CC=clang CFLAGS='' LDFLAGS='' meson setup unity --unity=on >/dev/null 2>&1
    as_with_M unity/compile_commands.json 2
    grep -P '^src/b.c\t"joined.h"' rows
}

# bats test_tags=once
@test "Bear" {
    need bear
    project
    source_file src/start.S '#include <asm/unistd.h>' '#include "big.h"'
    bear -- sh -c "cd src && gcc -c -O2 -I../inc -include pch.h '-DNAME=<port.h>' a.c b.c && gcc -c -I ../inc start.S"
    as_with_M ./compile_commands.json 3
}
