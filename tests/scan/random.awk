# awk -v seed=N -v what=tree|build|expressions -f random.awk: write random sources that GCC accepts.
# A tree goes into the existing folders src, q, a, b and ../sys. A build is a tree with many units
# and a database that gives each its own flags; their commands are printed.

function random(n) {
    seed = seed * 16807 % 2147483647
    return int(seed / 16) % n
}

function pick(words,    list) {
    return list[1 + random(split(words, list, "[ ]"))]
}

function operand(depth,    kind) {
    kind = random(depth ? 13 : 5)
    if (kind < 2)
        return pick("0 1 2 7 010 0x1F 0b11 3u 2L 5ull 63 64 0x7FFFFFFFFFFFFFFF 0xFFFFFFFFFFFFFFFF " \
                    "'a' '\\n' '\\377' '\\x41' 'ab' L'x' true")
    if (kind < 4)
        return "M" random(6)
    if (kind == 4)
        return random(2) ? "defined(M" random(6) ")" : "defined M" random(6)
    if (kind == 5)
        return pick("! - ~ +") " " operand(depth - 1)
    if (kind < 8)
        return "(" expression(depth - 1) ")"
    if (kind == 8)
        return "(" expression(depth - 1) " ? " operand(depth - 1) " : " operand(depth - 1) ")"
    return call(depth)
}

# GCC expands the operand of a `defined` that stands in an argument, and then refuses it.
function argument(depth) {
    return depth > 0 && random(2) ? call(depth - 1) : pick("0 1 2 3 M0 M1 M2 M3 SELF")
}

function call(depth,    kind) {
    kind = random(9)
    if (kind < 3)
        return pick("ADD FIRST SECOND TWICE(ADD)") "(" argument(depth) ", " argument(depth) ")"
    if (kind == 3)
        return pick("CAT XCAT") "(" pick("M 1") ", " random(6) ")"
    if (kind == 4)
        return pick("COUNT ANY") "(" pick("/**/ M0 a,b (a,b) a,,c EMPTY") ")"
    if (kind == 5)
        return "IS_ON(" pick("M0 M1 M2 M3") ")"
    if (kind == 6)
        return "CAT(, " random(3) ") EMPTY"
    return kind == 7 ? "APPLY(NEG, " argument(depth) ")" : "PING(" argument(depth) ")"
}

function expression(depth,    text) {
    text = operand(depth)
    while (random(2))
        text = text (random(8) ? " " pick("+ - * << >> < > <= >= == != & | ^ && ||") " " \
                     operand(depth) : " " pick("/ %") " " pick("3 -2 7u"))
    return text
}

function prelude(file) {
    print "#define ADD(a, b) ((a) + (b))\n#define FIRST(a, ...) a\n#define SECOND(a, b, ...) b\n" \
          "#define TWICE(f) f\n#define CAT(a, b) a ## b\n#define XCAT(a, b) CAT(a, b)\n" \
          "#define THIRD(a, b, c, d, n, ...) n\n#define COUNT(...) THIRD(0, ## __VA_ARGS__, 3, 2, 1, 0)\n" \
          "#define ANY(...) (0 __VA_OPT__(+ 1))\n#define EMPTY\n#define SELF (SELF + 1)\n" \
          "#define ON_1 0,\n#define IS_ON(x) IS_ON2(XCAT(ON_, x))\n#define IS_ON2(x) SECOND(x 1, 0, 0)\n" \
          "#define NEG(x) (-x)\n#define APPLY(f, rest...) f (rest)\n#define PING(x) (x + PONG)\n" \
          "#define PONG (PING + 2)\n#define STR(x) #x\n#define QUOTED(x) STR(x.h)\n" \
          "#define ANGLED(x) <x.h>" >file
}

function hash() {
    return pick("# # # # %: /**/# #/*\\*/ #\\\n \t#\t")
}

function include(least,    name, kind) {
    if (least >= HEADERS)
        return ""
    name = "h" (least + random(HEADERS - least))
    kind = random(9)
    if (kind == 0)
        return hash() "include " pick("QUOTED ANGLED") "(" name ")"
    if (kind == 1)
        return "#if __has_include(\"../a/" name ".h\")\n#include \"../a/" name ".h\"\n#endif"
    if (kind == 2)
        return "#if __has_include_next(<" name ".h>)\n#include_next <" name ".h>\n#endif"
    return hash() "include " (kind < 6 ? "\"" name ".h\"" : "<" name ".h>") pick("/**/ //' /*\n*/")
}

function noise(    decoy) {
    decoy = "\n #include \"decoy.h\"\n"
    split("/*" decoy "*/|// \\" decoy "|s = R\"x()\"" decoy ")x\";|s = \"/*\\\"\";|c = '\"'; /*" \
          decoy "*/|x = a \\" decoy "|#if 0\nit's /*\n#endif|#pragma message(\"//\") /*" decoy "*/",
          noises, "|")
    return noises[1 + random(8)]
}

# Macros that few units look at, and then through pasting. So the scanner first passes over their
# definitions, and has to make up for that.
function rare(    name, other, kind) {
    name = "R" random(RARE)
    other = random(2) ? "R" random(RARE) : "M" random(6)
    kind = random(6)
    if (kind < 2)
        return "#undef " name "\n#define " name " " pick("0 1 2 " other) "\n"
    if (kind == 2)
        return "#ifdef " name "\n#undef " name "\n#else\n#define " name " 1\n#endif\n"
    if (kind == 3)
        return "#ifndef " name "\n#define " name " 2\n#endif\n"
    return "#if " other "\n#undef " name "\n#elif !defined " name "\n#define " name " 1\n#endif\n"
}

function probe(    number) {
    number = random(RARE)
    return "#if CAT(R, " number ") " pick("==1 >0 >1") "\n#include \"r" number ".h\"\n#endif\n"
}

# Three headers without guards that give the same names other values, a name for each unit. And one
# whose conditions read several macros each.
function rivals(units,    i, n, file) {
    for (n = 0; n < 3; n++) {
        file = "src/rival" n ".h"
        for (i = 0; i < units; i++)
            print "#undef U" i "\n#define U" i " " n >file
        close(file)
        print "// won " n >(file = "src/won" n ".h")
        close(file)
    }
    for (n = 0; n < 6; n++) {
        print "#if (M" random(6) " + M" random(6) " + R" n " + M" n ") & 1\n#include \"odd" n ".h\"\n#endif" >"src/sums.h"
        print "// odd " n >(file = "src/odd" n ".h")
        close(file)
    }
}

function contest(unit,    n, text) {
    for (n = random(9); n >= 0; n--)
        text = text "#include \"rival" random(3) ".h\"\n"
    return text "#include QUOTED(XCAT(won, CAT(U, " unit ")))\n#include \"sums.h\""
}

function body(least, depth,    text, n, kind, macro) {
    for (n = 1 + random(5); n > 0; n--) {
        if (RARE)
            text = text rare()
        kind = random(depth < 3 ? 10 : 7)
        macro = "M" random(6)
        if (kind < 3)
            text = text include(least)
        else if (kind < 5)
            text = text "#undef " macro "\n#define " macro " " pick("0 1 1 2 M0 M5")
        else if (kind == 5)
            text = text (random(2) ? "#undef " macro : "#pragma " pick("push pop") "_macro(\"" macro "\")")
        else if (kind == 6)
            text = text noise()
        else
            text = text group(least, depth + 1, macro)
        text = text "\n"
    }
    return text
}

function group(least, depth, macro,    text) {
    text = hash() (random(2) ? "if " expression(1) : pick("ifdef ifndef") " " macro)
    text = text "\n" body(least, depth)
    while (!random(3))
        text = text "#elif " expression(1) "\n" body(least, depth)
    return text (random(2) ? "#else\n" body(least, depth) : "") "#endif"
}

# A header without a guard includes only later ones. The comment keeps GCC's #pragma once from
# taking two files for one.
function header(folder, number,    file, kind, guard, text) {
    file = folder "/h" number ".h"
    kind = random(5)
    guard = "G" number (random(4) ? substr(folder, length(folder)) : "")
    text = folder == "../sys" ? body(HEADERS, 0) : body(kind ? 0 : number + 1, 0)
    if (kind == 1)
        text = "#pragma once\n" text
    else if (kind)
        text = (kind == 2 ? "#if !defined(" guard ")" : "#ifndef " guard) "\n#define " guard "\n" \
               text "#endif\n"
    if (!random(4))
        gsub(/\n/, "\r\n", text)
    printf "%s// %s\n%s", random(6) ? "" : "\357\273\277", file, text >file
    close(file)
}

function tree(units,    i, f, folders, file) {
    split("src q a", folders, " ")
    for (i = 0; i < HEADERS; i++) {
        header(random(5) ? "b" : "../sys", i)
        for (f = 1; f <= 3; f++)
            if (!random(3))
                header(folders[f], i)
    }
    for (i = 0; i < units; i++) {
        prelude(file = "src/u" i ".cpp")
        print body(0, 0) include(0) "\n" body(0, 0) include(0) >file
        if (RARE)
            print probe() include(0) "\n" probe() contest(i) >file
        close(file)
    }
}

function build(units,    i, command, file) {
    RARE = 40
    tree(units)
    rivals(units)
    for (i = 0; i < RARE; i++) {
        print "// " i >(file = "src/r" i ".h")
        close(file)
    }
    for (i = 0; i < units; i++) {
        file = "src/u" i ".cpp"
        command = "g++ -iquote q " (random(3) ? "-Ia -Ib" : "-Ib -Ia") " -isystem ../sys -DM" random(6) \
                  " -DM" random(6) "=" random(3) " -UM" random(6) " " file
        print command
        printf "%s{\"directory\": \".\", \"file\": \"%s\", \"command\": \"%s\"}\n", i ? "," : "[",
               file, command >"compile_commands.json"
    }
    print "]" >"compile_commands.json"
}

function expressions(    i) {
    prelude("main.cpp")
    print "#define M0 1\n#define M1 0\n#define M2 M0\n#define M3 2\n#define M4 (-1)" >"main.cpp"
    for (i = 0; i < 2000; i++) {
        print "#if (" expression(2) ") " pick("&1 &2 <0 >2 %3") "\n#include \"e" i ".h\"\n#endif" >"main.cpp"
        printf "" >("e" i ".h")
        close("e" i ".h")
    }
}

BEGIN {
    HEADERS = 12
    seed = seed * 7919 + 1
    if (what == "tree")
        tree(3)
    else if (what == "build")
        build(24)
    else
        expressions()
}
