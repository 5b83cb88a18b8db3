#!/usr/bin/env bash
# The benchmarks of README.md. Usage: run.sh [peers] [earlier] [sweep] [scaling] [hardness]; default all.
# shellcheck disable=SC2016,SC2086 # commands are kept as strings, as hyperfine takes them
set -euo pipefail
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
ours="$MAZEPRESS -q --seed 1"

# The least time of some runs, in milliseconds: other work on a machine only ever adds to it.
time_of() {
    hyperfine --style none --shell "${SHELL_USED:-none}" --warmup 1 --runs "${2:-3}" \
        --export-csv times.csv "$1" >/dev/null 2>hyperfine.log || { cat hyperfine.log >&2; exit 1; }
    awk -F, 'NR == 2 { printf "%.1f", $(NF - 1) * 1000 }' times.csv
}

# Milliseconds, peak megabytes, and the bytes of the files that match a pattern.
measure() {
    rm -rf out && mkdir out
    local time
    time=$(SHELL_USED=bash time_of "cd out; $1" "$3")
    /usr/bin/time -f %M -o memory bash -c "cd out; $1" >/dev/null 2>&1
    echo "$time $(($(cat memory) / 1024)) $(cd out && cat $2 | wc -c)"
}

# Title, the peer's programs, its command, our options, the files to weigh, runs.
compare() {
    local peer="0 0 0" own
    command -v ${2%% *} >/dev/null && peer=$(measure "$3" "$5" "$6")
    own=$(measure "$ours $4" "$5" "$6")
    echo "$own $peer" | awk -v title="$1" -v name="$2" '{
        printf "%-28s %8.1f ms %4d MB %9d B", title, $1, $2, $3
        if ($4) printf " | %8.1f ms %4d MB %9d B | %5.1fx faster, %.2f of the bytes\n", $4, $5, $6, $4 / $1, $3 / $6
        else printf " | %s is not on PATH\n", name }'
}

peers() {
    local kruskal="--algorithm kruskal" mazegen='do mazegen -w 40 -h 40 -o $i; done >/dev/null'
    local book="for i in {1..100}; $mazegen; rsvg-convert -f pdf -o o.pdf *.svg"
    compare "100 of 40x40, PDF" mazegen "$book" "$kruskal --size 40 --count 100 -o o.pdf" o.pdf 10
    compare "the same, expert, answers" mazegen "$book" \
        "--level expert --size 40 --count 100 --answers 4 -o o.pdf" o.pdf 3
    compare "1000 of 40x40, SVG" mazegen "for i in {1..1000}; $mazegen" \
        "$kruskal --size 40 --count 1000 -o %04d.svg" '*.svg' 2
    compare "1000x1000 hex, PS" make-maze "make-maze 1000 1000 >o.ps" \
        "$kruskal --grid hex --size 1000 -o o.ps" o.ps 4
    compare "1000x1000 square, SVG" daedalus \
        "daedalus \"Size 4100 4100 0 1 nOmegaDimensions 1000 nOmegaDraw 1 Gamma SaveVector 'o.svg'\"" \
        "$kruskal --size 1000 -o o.svg" o.svg 3
    compare "90x100 hex, PDF" make-maze "make-maze 90 100 | ps2pdf - o.pdf" \
        "$kruskal --grid hex --size 90x100 -o o.pdf" o.pdf 15
    compare "90x100 hex, PS, classic" make-maze "make-maze 90 100 >o.ps" \
        "--template classic --size 90x100 -o o.ps" o.ps 15
}

# Against an earlier release, whose program is $EARLIER.
earlier() {
    [[ -x ${EARLIER-} ]] || { echo "EARLIER names no program"; return; }
    compare "A4 as PNG, 300 dpi" "$EARLIER" "$EARLIER -q --seed 1 -o o.png" "-o o.png" o.png 15
    "$EARLIER" new adults | sed 's/^seed: .*/seed: 1/' >adults.yaml
    "$MAZEPRESS" new kids >kids.yaml
    compare "100 illustrated, and adults" "$EARLIER" \
        "$EARLIER -q book ../adults.yaml -o o.pdf --cover c.pdf" \
        "book ../kids.yaml --count 20 -o o.pdf --cover c.pdf" o.pdf 5
    "$EARLIER" -q --algorithm kruskal --size 1000 -o in.json
    ours="$MAZEPRESS -q" compare "1000x1000 from JSON" "$EARLIER" \
        "$EARLIER -q --input ../in.json -o o.pdf" "--input ../in.json -o o.pdf" o.pdf 3
}

names() { "$MAZEPRESS" list "$1" | cut -d ' ' -f 1; }

# One feature on one thread, as nanoseconds a cell: 50 mazes of 30x30, then one of 400x400.
sweep_row() {
    local row="" side count size
    for shape in "30 50" "400 1"; do
        read -r side count <<<"$shape"
        size=$side
        [[ $1 != *polar* ]] || size=$((side * 4 / 7))
        local options="$1 --size $size --count $count" output=${2:--o o.pdf} program=$ours cells
        cells=$($ours analyze $options --format csv | awk -F, 'NR > 1 { n += $4 } END { print n }')
        if [[ $output == *--input* ]]; then
            $ours $options -o "${output##* }"
            options="" program="$MAZEPRESS -q"
        fi
        row+=$(awk -v t="$(time_of "$program -j 1 $options $output" 2)" -v n="$cells" \
            'BEGIN { printf "%8.0f", t * 1e6 / n }')
    done
    echo "$row  ${1/--algorithm kruskal /}${2:+ $2}"
}

book_row() {
    local row="" shape
    for shape in "30 50" "120 30"; do
        printf 'title: T\nseed: 1\nprinter: kdp\npaper: a4\nanswers: 1\nalgorithm: kruskal\nchapters:\n- size: %d\n  count: %d\n' \
            $shape >book.yaml
        row+=$(awk -v t="$(time_of "$MAZEPRESS -q -j 1 book book.yaml -o o.pdf $1" 2)" -v s="$shape" \
            'BEGIN { split(s, n); printf "%8.0f", t * 1e6 / (n[1] * n[1] * n[2]) }')
    done
    echo "$row  book with answers $1"
}

sweep() {
    local kruskal="--algorithm kruskal"
    $ours --template plain --style block --size 4 --dpi 100 -o mask.png
    {
        for name in $(names grids); do sweep_row "$kruskal --grid $name"; done
        for name in $(names algorithms); do sweep_row "--algorithm $name"; done
        for name in $(names levels); do sweep_row "--level $name"; done
        for name in $(names styles); do sweep_row "$kruskal --style $name"; done
        for option in "--shape cat" "--shape cat --silhouette" "--shape bee" "--mask mask.png" \
            "--mask-text HI" "--weave 0.5" "--braid 0.5" "--bias circular" "--gates inside" \
            "--answers 1"; do sweep_row "$kruskal $option"; done
        sweep_row "--reveal cat"
        sweep_row "$kruskal --photo mask.png"
        sweep_row "$kruskal --style tube --weave 0.5"
        sweep_row "$kruskal --theme space"
        # What stands in a cell needs a poster.
        for option in "--count-by 2" "--spell LABYRINTH" "--keys 5" "--floors 2"; do
            sweep_row "$kruskal $option --paper 5000x5000mm"
        done
        sweep_row "$kruskal --cell 5mm" "--crop -o o.pdf"
        sweep_row "$kruskal --paper a1" "--tile a4 -o o.pdf"
        sweep_row "$kruskal" "--dpi 100 -o o%d.jpg"
        sweep_row "$kruskal" "--dpi 100 --transparent -o o%d.png"
        for name in svg ps eps txt json; do sweep_row "$kruskal" "-o o%d.$name"; done
        sweep_row "$kruskal" "--dpi 100 -o o%d.png"
        sweep_row "$kruskal" analyze
        for name in json txt; do sweep_row "$kruskal" "-o o.pdf --input in.$name"; done
        book_row ""
        book_row "--cover c.pdf"
        book_row "--stock premium-color --cover c.pdf"
        book_row "--preview p.png --front-cover f.jpg --dpi 100"
    } | sort -n -k 2 >sweep
    echo "   small   large  (nanoseconds a cell)"
    cat sweep
    for column in 1 2; do
        sort -n -k $column sweep | awk -v c=$column '{ v[NR] = $c }
            END { m = v[int((NR + 1) / 2)]; printf "median %d, worst %.1f times that\n", m, v[NR] / m }'
    done
}

ratio() { awk -v a="$(time_of "$ours $2" 5)" -v b="$(time_of "$ours $3" 5)" -v title="$1" \
    'BEGIN { printf "%-36s %7.0f ms %7.0f ms %5.2fx\n", title, a, b, a / b }'; }

scaling() {
    local batch="--algorithm kruskal --size 40 --answers 4 -o o.pdf"
    ratio "ten times the cells, kruskal" "--algorithm kruskal --size 1265 -o o.pdf" "--algorithm kruskal --size 400 -o o.pdf"
    ratio "ten times the cells, expert" "--level expert --size 1000 -o o.pdf" "--level expert --size 316 -o o.pdf"
    local picture
    for picture in "--reveal cat" "--photo $MAZEPRESS_ROOT/tests/draw/portrait.svg --level expert"; do
        ratio "${picture%% *} against expert, 20 of 60x60" "$picture --size 60 --count 20 -j 1 -o o.pdf" \
            "--level expert --size 60 --count 20 -j 1 -o o.pdf"
        ratio "ten times the cells, ${picture%% *}" "$picture --size 632 -o o.pdf" "$picture --size 200 -o o.pdf"
    done
    local kind
    for kind in "--keys 5" "--floors 4" "--count-by 2"; do
        ratio "ten times the cells, $kind" "$kind --size 316 -o o.json" "$kind --size 100 -o o.json"
    done
    ratio "ten times the cells, tubes" "--weave 0.5 --style tube --size 632 -o o.pdf" "--weave 0.5 --style tube --size 200 -o o.pdf"
    ratio "ten times the poster, tiled" "--size 632 --cell 5mm --tile a4 -o o.pdf" "--size 200 --cell 5mm --tile a4 -o o.pdf"
    ratio "ten times the pixels" "--grid hex --dpi 950 -o o.png" "--grid hex --dpi 300 -o o.png"
    for rows in 300 3000; do
        { echo name,instruction; seq -f 'Pupil %g,Find the way out.' $rows; } >rows-$rows.csv
        printf 'title: T\nintroduction: %s\nchapters:\n- {count: 1, size: 5}\n' \
            "$(seq -f 'Word%g and a' -s ' ' $rows)" >text-$rows.yaml
    done
    ratio "ten times the rows" "--data rows-3000.csv --size 9 -o o.pdf" "--data rows-300.csv --size 9 -o o.pdf"
    ratio "ten times the text" "book text-3000.yaml -o o.pdf" "book text-300.yaml -o o.pdf"
    ratio "ten times the pages" "$batch --count 5000" "$batch --count 500"
    ratio "one thread against two" "$batch --count 2000 -j 1" "$batch --count 2000 -j 2"
    /usr/bin/time -f "10,000 mazes with answers: %e s, %M KB" $ours $batch --count 10000
    echo "100 expert mazes of 40x40, one thread: $(time_of "$ours analyze -j 1 --level expert --size 40 --gates inside --count 100") ms"
}

hardness() {
    local maze
    while read -r maze; do
        $ours --size 40 --gates inside --count 200 $maze -o mazes.json
        printf '%-50s%s\n' "$maze" "$("$PANEL" mazes.json)"
    done <<'END'
--algorithm kruskal --ends longest
--algorithm backtracker --ends longest
--level hard
--level expert --grid hex
--level expert --shape heart
--level expert --weave 0.5
--level expert
END
    printf '%-50s%s\n' "the same, seen 12 cells ahead" "$("$PANEL" mazes.json 12)"
    for level in $(names levels); do
        printf '%-7s mean score on A4:' "$level"
        for maze in $(names grids | sed 's/^/--grid=/') --shape=heart --shape=cat; do
            $ours analyze --paper a4 --level "$level" $maze --count 50 --format csv |
                awk -F, -v name="${maze#*=}" 'NR > 1 { s += $13 } END { printf " %s %.0f", name, s / (NR - 1) }'
        done
        echo
    done
}

(($#)) || set -- peers earlier sweep scaling hardness
for part in "$@"; do
    echo "== $part"
    "$part"
done
