#!/bin/sh
# What `inclmap env` puts first on PATH, as dot, neato and so on.
#
# Graphviz finds our plugin only through GVBINDIR, which breaks every other Graphviz and lets
# `dot -c` empty the folder that it names. So it is set for just the calls that ask for one of our
# formats. Any other call goes on to the next program of this name on PATH.
name=${0##*/}
ours=
for word; do
    case $word in
    -c) ours= && break ;;
    *cmapx_incl | *png_incl | *svg_incl | -T*_incl:*) ours=yes ;;
    esac
done

if [ -n "$ours" ]; then
    GVBINDIR=${0%/*}/inclmap-plugins
    export GVBINDIR
    [ "$name" = dot ] || set -- -K"$name" "$@"
    exec "${INCLMAP_DOT:-@GRAPHVIZ_BINDIR@/dot}" "$@"
fi

set -f
IFS=:
for folder in $PATH; do
    program=${folder:-.}/$name
    if [ -f "$program" ] && [ -x "$program" ] && [ ! -L "$folder/inclmap-plugins" ]; then
        exec "$program" "$@"
    fi
done
echo "$name: not found" >&2
exit 127
