# Reads the log of `gcc -E -dI -v`, then its output. Prints includer, included file and name.
# GCC says which file an include enters. For one that a guard shuts out it says nothing, so that
# one is looked up in GCC's own list of folders.

function exists(path,    line, found) {
    found = (getline line <path) >= 0
    close(path)
    return found
}

function look_up(    folder, i, first) {
    folder = file
    if (!sub(/\/[^\/]*$/, "", folder))
        folder = "."
    first = quoted ? 1 : first_angle
    if (is_next && depth)
        first = found_in[depth] + 1
    else if (quoted && exists(folder "/" name)) {
        position = 0
        return folder "/" name
    }
    for (position = first; position <= count; position++)
        if (exists(folders[position] "/" name))
            return folders[position] "/" name
    return name
}

function flush(entered,    found) {
    if (name != "") {
        found = look_up()
        print file "\t" (entered != "" ? entered : found) "\t" name
    }
    name = ""
}

NR == FNR {
    if (/^#include <\.\.\.> search/)
        first_angle = count + 1
    if (/^#include "\.\.\." search|^End of search/)
        listing = /^#/
    else if (listing && /^ /)
        folders[++count] = substr($0, 2)
    next
}

/^#(include|include_next|import) ["<]/ {
    flush("")
    is_next = /^#include_next/
    quoted = $2 ~ /^"/
    name = substr($0, length($1) + 3)
    sub(/[">].*/, "", name)
}

/^# [0-9]+ "/ {
    split($0, parts, "\"")
    if (parts[3] ~ /^ 1/) {
        flush(parts[2])
        found_in[++depth] = position
        files[depth] = parts[2]
    } else if (parts[3] ~ /^ 2/) {
        flush("")
        depth--
    } else if (!depth && parts[2] !~ /^<|\/\/$/ && !(0 in files))
        files[0] = parts[2]
    file = files[depth + 0]
}

END { flush("") }
