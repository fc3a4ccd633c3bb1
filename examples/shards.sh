#!/bin/sh
# shards.sh N ARGUMENT...: run `inclmap build ARGUMENT...` as N shards with GNU parallel. With a
# shared folder, give parallel --sshlogin to spread them over machines.
set -eu
count=$1
shift
seq "$count" | parallel --quote inclmap build --jobs 1 --shard "{}/$count" "$@"
