#!/usr/bin/env bash
# Fails if a folder of src/ includes one that comes after it in the table of src/README.md, or if
# two files need each other, by any way round. Usage: layers.sh FOLDER-OF-OBJECTS
set -euo pipefail
objects=$(realpath "$1")/src
cd "$(dirname "$0")/../src"
order=$(sed -n 's/^| .\([a-z]*\)\/. .*/\1/p' README.md | xargs)
grep -o '^#include "[^"]*"' -- */*.[ch] | awk -F '[/"]' -v order="$order" '
    BEGIN { for (i = split(order, names, " "); i; i--) rank[names[i]] = i }
    !rank[$1] || !rank[$3] || rank[$3] > rank[$1] { print "against the flow: " $0; failed = 1 }
    END { exit failed }'

# A .c and its .h are one file here. It needs those that it includes, and those that it calls.
includes() {
    grep -o '^#include "[^"]*"' -- */*.[ch] | sed 's/\.[ch]:#include "/ /; s/\.h"$//'
}
calls() {
    local sources=(*/*.c)
    (cd "$objects" && nm -A -g "${sources[@]/%.c/.o}") | sed 's/\.o:[0-9a-f]*//' | awk '
        $2 == "U" { wanted[$1 " " $3]; next }
        { home[$3] = $1 }
        END { for (pair in wanted) if (split(pair, p, " ") && p[2] in home) print p[1], home[p[2]] }'
}
{ includes && calls; } | tsort >/dev/null
