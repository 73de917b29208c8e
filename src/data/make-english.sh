#!/usr/bin/env bash
# Makes english.txt, most familiar word first, from SCOWL (Debian's scowl package, 2020.12.07):
#
#     bash src/data/make-english.sh > src/data/english.txt
#
# Only words that can take part are kept: 3 to 7 letters, exactly one of them doubled.
# left-out.rot13 lists the slurs and obscenities among them, since the trick is done for children.
set -euo pipefail
export LC_ALL=C
scowl=${1:-/usr/share/dict/scowl}

for level in 10 20 35 40 50; do
    sed "s/^/$level /" "$scowl/english-words.$level" "$scowl/american-words.$level"
done | awk '
    BEGIN { alphabet = "abcdefghijklmnopqrstuvwxyz" }
    NR == FNR { left_out[$1]; next }
    $2 !~ /^[a-z]+$/ || length($2) < 3 || length($2) > 7 || $2 in left_out || seen[$2]++ { next }
    {
        repeats = scatter = 0
        for (i = 1; i <= length($2); i++) {
            letter = substr($2, i, 1)
            repeats += index($2, letter) < i
            scatter = (scatter * 7919 + index(alphabet, letter) * 104729) % 1000003
        }
        # Within a level, plain forms come before inflected ones. The rest of the order is
        # scattered, or the first sets would all come from the start of the alphabet.
        if (repeats == 1) print $1, $2 ~ /([^s]s|[^e]ed|...ing)$/, scatter, $2
    }
' <(tr a-z n-za-m <"$(dirname "$0")/left-out.rot13") - | sort -k1,1n -k2,2n -k3,3n -k4 | cut -d' ' -f4
