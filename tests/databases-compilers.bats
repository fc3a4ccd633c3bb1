#!/usr/bin/env bats
# Each entry of a database takes the branch that its compiler would, installed or not.
# shellcheck disable=SC2154 # holds sets $warnings
load common
load doxygen
load databases

@test "an installed compiler of the entry's family or target is asked, without a word" {
    need clang
    need arm-none-eabi-gcc
    need x86_64-w64-mingw32-gcc
    quietly() {
        holds "$@" && [ -z "$warnings" ]
    }
    quietly '__GNUC__ && !__clang__' 'ccache /gone/gcc-99 m.c'
    quietly '__clang__ && __cplusplus' 'env A=1 sccache /gone/clang++-99 m.c'
    quietly '__aarch64__ && __clang__' 'clang -target aarch64-linux-gnu m.c'
    quietly '__aarch64__' 'clang -target aarch64-linux-gnu m.c' --compiler clang
    ln -s "$(command -v clang)" my-cc
    quietly '__aarch64__' 'cc --target=aarch64-linux-gnu m.c' --compiler ./my-cc
    quietly '__ARM_ARCH_7EM__ && !__linux__' '/gone/arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb m.c'
    quietly '__MINGW64__ && !__clang__' 'x86_64-w64-mingw32-gcc-posix m.c'
    quietly "__linux__ && !__clang__" "$(uname -m)-conda-linux-gnu-gcc m.c"
    quietly '_WIN32 && _MSC_VER && __clang__ && FEAT' 'clang --driver-mode=cl /DFEAT /c m.c'
    quietly '__cplusplus > 202002L' 'clang-cl-14 /std:c++latest -c m.cpp'
    ln -s "$(command -v clang)" clang-cl
    quietly '_WIN32 && _MSC_VER && __cplusplus == 201703' 'cl /TP /std:c++17 m.c' --compiler "$PWD/clang-cl"
}

@test "clang-cl's options define what they do in clang-cl" {
    need clang
    local macros='_DLL _DEBUG _MT _CPPUNWIND _CPPRTTI _CHAR_UNSIGNED __AVX2__ _M_X64 _M_IX86 __cplusplus _MSVC_LANG A'
    for flags in '/MDd /EHsc /std:c++17' '-MT /GR- /J /arch:AVX2 /D A=3 -m32' \
        '/TC /MD /DA /UA /link /DA' '/clang:-DA=2 /Zi /Od /FoA.obj /EHs-c-' '-Xclang -DA=5 /MTd /W4'; do
        for macro in $macros; do printf '"%s" %s\n' "$macro" "$macro"; done >m.cpp
        # shellcheck disable=SC2086 # flags are words
        condition=$(clang --driver-mode=cl -w /EP m.cpp $flags | tr -d '"' |
            awk 'NF { printf "%s && ", $1 == $2 ? "!defined " $1 : $1 " == " $2 }')
        [[ $condition == *'_MT == 1'* ]]
        holds "$condition 1" "clang-cl $flags m.cpp"
    done
}

@test "clang-cl's options for the Windows SDK lead to the same headers" {
    need clang
    source_file m.c '#include <vc.h>' '#include <sdk.h>' 'VC SDK'
    for version in 9 10; do
        source_file "kit/VC/Tools/MSVC/14.$version/include/vc.h" "#define VC $version"
        source_file "kit/Windows Kits/10/Include/10.0.$version.0/um/sdk.h" "#define SDK $version"
    done
    ln -s 'kit/Windows Kits/10' sdk
    export KITS='kit/VC/Tools/MSVC/14.9/include;sdk/Include/10.0.10.0/um'
    for flags in '/winsysroot kit' '/winsysroot kit /vctoolsversion 14.9 /winsdkversion 10.0.9.0' \
        '/vctoolsdir kit/VC/Tools/MSVC/14.9 /winsdkdir sdk' /external:env:KITS; do
        # shellcheck disable=SC2086 # flags are words
        read -r vc sdk < <(clang --driver-mode=cl /EP $flags m.c | tail -1)
        entry m.c "clang-cl $flags m.c" | database
        run -0 inclmap deps compile_commands.json --root m.c --system
        [[ $output == *"/14.$vc/include/vc.h"*"/10.0.$sdk.0/um/sdk.h" ]]
    done
}

# With no compiler, or with Clang in its place, and one line that says so.
in_its_place() {
    with_only '' holds "$@" && [[ $warnings == 'cannot ask '*'; assumed its basic macros'* ]] || return
    with_only clang holds "$@" && [[ $warnings == 'cannot ask '*'; asked clang in its place' ]] || return
    [[ $warnings != *$'\n'* ]]
}

@test "cl is imitated" {
    need clang
    in_its_place '_WIN64 && _M_X64 && _MSC_VER == 1930 && !(__clang__ || __GNUC__ || __x86_64__ || __linux__)' \
        'cl.exe /nologo /c m.c'
    in_its_place '_M_IX86 && !_WIN64 && _MSC_VER == 1929' 'C:\VS\MSVC\14.29.30133\bin\Hostx64\x86\cl.exe m.c'
    in_its_place '__cplusplus == 199711 && _MSVC_LANG == 202002 && !_CPPUNWIND' 'cl /std:c++20 m.cpp'
    in_its_place '__cplusplus == 201703 && _CPPUNWIND && _DLL && _DEBUG && __AVX2__ && _OPENMP' \
        'cl /std:c++17 /Zc:__cplusplus /EHsc -MDd /arch:AVX2 /openmp m.cpp'
}

@test "so are cross compilers that are not installed" {
    need clang
    in_its_place '__aarch64__ && __linux__ && __LP64__ && __GNUC__ > 4 && !__clang__' 'aarch64-linux-gnu-gcc m.c'
    in_its_place '__arm__ && __thumb__ && !__linux__ && __STDC_VERSION__ == 199901' \
        'arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -std=gnu99 m.c'
    in_its_place '_WIN32 && __MINGW32__ && !__LP64__ && __cplusplus' 'D:\MinGW\bin\g++.exe m.c'
    in_its_place '__riscv_xlen == 32 && __SIZEOF_POINTER__ == 4' 'riscv32-unknown-elf-gcc m.c'
    with_only '' holds '__XTENSA__ && __GNUC__' 'xtensa-esp32-elf-gcc -mlongcalls m.c'
    holds '__APPLE__ && __clang__ && !__has_include(<features.h>)' 'cc -arch arm64 m.c'
    holds '_WIN32 && _MSC_VER' 'cl m.c' --compiler none
    [ -z "$warnings" ]
    holds '__STDC__' 'tcc m.c'
    [ "$warnings" = 'cannot ask tcc; asked cc in its place' ]
}

@test "an option that the compiler refuses takes no other with it" {
    holds '__OPTIMIZE__ && !defined __cpp_exceptions && __cplusplus == 201103' \
        'g++ -O2 -stdlib=nonesuch -fno-exceptions -march=nonesuch -std=c++11 m.cpp'
    [ "$warnings" = "$(printf 'gcc refuses %s, so it was asked without that\n' -stdlib=nonesuch -march=nonesuch)" ]
    holds '__cplusplus > 202302' 'g++ -std=c++26 m.cpp'
}

cuda_project() {
    source_file k.cu '#include <api.h>' '#include <dep.h>' '#if !__CUDACC__ || !__NVCC__ || A + B + C != 6 || D != 4 || !__CUDACC_RDC__' \
        '#include "wrong.h"' '#elif !defined __CUDA_ARCH__' '#include "host.h"' '#elif __CUDA_ARCH__ == 800' \
        '#include "ampere.h"' '#elif __CUDA_ARCH__ == 900' '#include "hopper.h"' '#endif'
    source_file inc/api.h ''
    source_file third/dep.h '#define D 4'
    source_file flags.rsp '-I"inc"'
    touch wrong.h host.h ampere.h hopper.h
    flags='--options-file flags.rsp -isystem=third -DA=1,B=2 -Xcompiler=-fPIC,-DC=3 -rdc true -x cu'
    flags+=' -gencode arch=compute_80,code=sm_80 --generate-code=arch=compute_90,code=[compute_90,sm_90]'
    entry k.cu "/opt/cuda/bin/nvcc -forward-unknown-to-host-compiler $flags -c k.cu" | database
}

@test "CUDA is read for the host and for each GPU, with or without nvcc" {
    cuda_project
    local edges='k.cu>inc/api.h k.cu><dep.h> k.cu>host.h k.cu>ampere.h k.cu>hopper.h'
    with_only gcc lists "$edges" compile_commands.json
    [[ $warnings == 'no nvcc here; '* ]]
    lists "$edges" compile_commands.json
    holds '__NVCC__ && !__CUDACC__ && _WIN32 && _DLL' 'nvcc.exe -Xcompiler="/EHsc -MD" m.cpp'
}
