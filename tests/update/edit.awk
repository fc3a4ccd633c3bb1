# awk -v seed=N -v files="PATH..." [-v fill=N] [-v edits=N] -f edit.awk: give each of those files,
# which lie two folders deep, FILL more includes; then make EDITS random changes among them.
function pick(count) {
    seed = seed * 16807 % 2147483647
    return int(seed / 7) % count
}

function some_include(    kind, path) {
    kind = pick(8)
    path = paths[1 + pick(count)]
    if (kind == 0)
        return "#include <system" pick(3) ".h>"
    if (kind == 1)
        return "#include <outside.h>"
    sub(kind < 5 ? "^[^/]*/" : "^.*/", kind < 5 ? "../" : "", path)
    return "#include \"" path "\""
}

# One line, or several with \n between them that stay together.
function some_block(    kind) {
    kind = pick(12)
    if (kind == 0)
        return "#if 0\n" some_include() "\n#endif"
    if (kind == 1)
        return "/// \\cond\n" some_include() "\n/// \\endcond"
    if (kind == 2)
        return "/** @cond " (pick(2) ? "ON" : "OFF") " */\n" some_include() "\n/** @endcond */"
    if (kind == 3)
        return "#ifdef DOCS\n" some_include() "\n#else\n" some_include() "\n#endif"
    if (kind == 4)
        return "#if defined(OUTSIDE) && LEVEL > 1\n" some_include() "\n#endif"
    return kind == 5 ? "/* " some_include() " */" : some_include()
}

# Blocks are parted by empty lines. The first two and the last are the file's frame.
function edit(path, adds_only,    blocks, size, at, kind, i, moved) {
    RS = ""
    while ((getline blocks[size + 1] <path) > 0)
        size++
    close(path)
    if (!size) {
        blocks[1] = pick(4) ? "/** @file */" : "/* Not documented. */"
        blocks[2] = "#ifndef GUARD" ++made "\n#define GUARD" made
        blocks[size = 3] = "#endif"
    }
    kind = size > 3 && !adds_only ? pick(5) : 0
    at = kind < 2 ? 2 + pick(size - 2) : 3 + pick(size - 3)
    if (kind < 2) {
        blocks[at] = blocks[at] "\n\n" some_block()
    } else if (kind < 4) {
        delete blocks[at]
    } else {
        moved = blocks[at]
        blocks[at] = blocks[3]
        blocks[3] = moved
    }
    for (i = 1; i <= size; i++)
        if (i in blocks)
            printf "%s\n\n", blocks[i] >path
    close(path)
}

BEGIN {
    count = split(files, paths, " ")
    for (n = 0; n < count * fill; n++)
        edit(paths[1 + n % count], 1)
    for (n = 0; n < edits; n++)
        edit(paths[1 + pick(count)], 0)
}
