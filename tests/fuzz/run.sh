#!/usr/bin/env bash
# Fuzzes each reader, from inputs that the program writes. Usage: run.sh FOLDER SECONDS READER...
set -euo pipefail
cd "$1"
mkdir -p book design theme data length text-maze json text-mask
cp "$MAZEPRESS_ROOT"/templates/starters/* "$MAZEPRESS_ROOT"/templates/{modern,large-print}.yaml book/
cp "$MAZEPRESS_ROOT"/templates/designs/{large,playful}.yaml design/
head -n 20 "$MAZEPRESS_ROOT"/templates/themes/farm.yaml >theme/farm
printf 'Class 3\n\nName;Level;Title\nAda;easy;"Go; ""now""\nplease"\n' >data/class
printf '8.5 x 11 in' >length/paper
printf '2,5 mm' >length/length
printf '1,1:9,9' >length/ends
printf '##.#\n####\n#..#\n' >text-mask/grid
printf '+  +--+\n|S    |\n+--+  +\n|F    |\n+--+--+\n' >text-maze/plus
printf '# ###\n#   #\n### #\n#   #\n# ###\n' >text-maze/blocks
for charset in ascii unicode; do
    "$MAZEPRESS" -q --size 4 --charset $charset -o text-maze/$charset.txt
done
"$MAZEPRESS" -q --size 3 --count 7 --grid square,hex,triangle,polar,octagon,pentagon,voronoi -o json/%d.json
"$MAZEPRESS" -q --size 5 --weave 1 -o json/woven.json
"$MAZEPRESS" -q --size 5 --shape heart -o json/cut.json
"$MAZEPRESS" -q --size 4 --spell HI -o json/clues.json
"$MAZEPRESS" -q --size 6 --keys 1 -o json/keys.json
"$MAZEPRESS" -q --size 4 --floors 2 -o json/floors.json
"$MAZEPRESS" -q --size 4 --photo "$MAZEPRESS_ROOT"/tests/draw/portrait.svg -o json/tones.json

for reader in "${@:3}"; do
    LSAN_OPTIONS=suppressions=$MAZEPRESS_ROOT/tests/support/leaks.supp \
        FUZZ_READER=$reader G_SLICE=always-malloc G_DEBUG=fatal-criticals ./fuzzer "$reader" \
        -max_total_time="$2" -max_len=4096 -timeout=10 -verbosity=0 -print_funcs=0 \
        -print_final_stats=1 -artifact_prefix="$reader-"
done
