# Mazes saved as text or JSON and read again; with the steps of test_files.c that need a shell.

# The file as it might arrive, in pasted-0.txt and on. Prints how many there are.
paste_in_every_way() {
    cp "$1" pasted-0.txt
    sed 's/^/    /' "$1" >pasted-1.txt
    sed 's/^/\t/' "$1" >pasted-2.txt
    sed 's/$/\r/' "$1" >pasted-3.txt
    sed 's/$/   /' "$1" >pasted-4.txt
    sed '1s/^/\xef\xbb\xbf/' "$1" >pasted-5.txt
    head -c -1 "$1" >pasted-6.txt
    tr '\n' '\r' <"$1" >pasted-7.txt
    cat <(echo '$ ruby maze.rb 4 3') "$1" <(echo 'maze.rb 4 3 (seed 17)') >pasted-8.txt
    compgen -G 'pasted-*.txt' | wc -l
}

test_a_ragged_maze_is_refused_with_its_line() {
    for charset in unicode ascii; do
        mazepress -q --seed 1 --size 8 --ends corners --charset $charset --format txt >whole.txt
        for harm in '4s/...$//' '4s/ //' '4s/^/ /' '4s/$/ |/' '3s/...$//'; do
            sed "$harm" whole.txt >ragged.txt
            refuses 2 "ragged.txt:${harm:0:1}:" mazepress --input ragged.txt -o x.pdf
        done
    done
}

bare_mazes() {
    mazepress -q "$@" --format json | grep -o '"cells.*'
}

reads_back() {
    for charset in unicode ascii; do
        mazepress -q --seed 1 "$@" --charset $charset -o m.txt
        cmp <(bare_mazes --seed 1 "$@") <(bare_mazes --input m.txt)
    done
}

test_our_own_text_reads_back_whole() {
    reads_back --size 1x2
    reads_back --size 2x1
    reads_back --size 5x1
    reads_back --size 1x6
    reads_back --size 2
    reads_back --size 3 --count 60
    reads_back --size 12x7 --count 30 --gates border,inside,center
    reads_back --size 9 --solution --braid 0.5
}

redraws() {
    mazepress -q "$@" -o a.json
    mazepress -q "$@" --answers 2 -o a.pdf
    mazepress -q --input a.json -o b.json
    mazepress -q --input a.json --answers 2 -o b.pdf
    cmp a.json b.json
    cmp a.pdf b.pdf
}

test_json_redraws_the_same_pages() {
    redraws --seed 1 --count 28 --size 12 --grid square,hex,polar,octagon --shape none,cat,star \
        --weave 0.4 --braid 0.1 --gates border,inside,center,border,border
    redraws --seed 2 --count 9 --size 14x11 --grid triangle,pentagon,voronoi --shape none,fish
    redraws --seed 3 --count 4 --level kids --mask-text Ida
    redraws --seed 4 --count 4 --level kids --grid square,hex --mask-text Christopher
}

# Written by release 1.0. Every later release must read it whole.
test_the_stored_archive_opens_unchanged() {
    local archive=$ROOT/tests/puzzle/version-1.json
    mazepress -q --input "$archive" --format json >again.json
    cmp <(grep -o '"size.*' "$archive") <(grep -o '"size.*' again.json)
}

write_least_json() {
    cat >least.json <<'END'
{"mazepress": 1, "mazes": [{"grid": "square", "seed": "7", "width": 2, "height": 2,
"cells": [[0.5, 0.5], [1.5, 0.5], [0.5, 1.5], [1.5, 1.5]], "passages": [[0, 1], [1, 3], [2, 3]],
"start": 0, "end": 2, "solution": [0, 1, 3, 2], "score": 4.0}]}
END
}

test_json_needs_no_size_or_origin_on_any_grid() {
    for grid in $(names_of grids); do
        mazepress -q --seed 1 --grid "$grid" --size 6 -o "$grid.json"
        sed -E 's/"(size|origin)": [^ ]* //g' "$grid.json" >"bare-$grid.json"
        mazepress -q --input "bare-$grid.json" -o again.json
        cmp "$grid.json" again.json
    done
}

# broken HINT SED-SCRIPT
broken() {
    sed "$2" least.json >bad.json
    refuses 2 "$1" mazepress --input bad.json -o x.pdf
}

test_broken_json_is_refused_with_its_cause() {
    write_least_json
    broken "neither touch" 's/\[0, 1\], \[1/[0, 3], [1/'
    broken "passage 2" 's/\[2, 3\]/[2, 4]/'
    broken newer 's/press": [123]/press": 4/'
    broken different 's/"end": 2/"end": 0/'
    broken hex 's/square/cube/'
    broken "cell 3" 's/\[1.5, 1.5\]/[1.5, 0.5]/'
    broken width 's/"width": 2/"width": 1e9/'
    broken bad.json:3 3d
    broken "cell 3" 's/\[1.5, 1.5\]/[1.5, 1.5, 0]/'
    broken "cell 3" 's/\[1.5, 1.5\]/{"x": 1.5, "y": 1.5}/'
    broken "passage 2" 's/\[2, 3\]/[2, "3"]/'
    broken "passage 2" 's/\[2, 3\]/[[2], [3]]/'
    broken "given twice" 's/"end": 2/"passages": []/'
    broken "given twice" 's/"end": 2/"start": 2/'
    broken "U+0000" 's/"end"/"end\\u0000"/'
    echo '{"mazes": [], "mazes": []}' >g
    refuses 2 'g:1: "mazes" is given twice' mazepress --input g
    broken "not UTF-8" 's/square/squ\xe4re/'
    broken "holds the character" 's/square/squ\\u0000re/'
    # It never ends, so the limit must be found on the way.
    refuses 2 "limit of 1000000 values" mazepress --input <(echo '{"a": ['; yes '[],' || true)
    echo '{"a":' >deep.json
    printf '[\n%.0s' {1..100000} >>deep.json
    refuses 2 depth mazepress --input deep.json
}

test_an_open_room_of_blocks_keeps_its_columns() {
    {
        echo '#####################'
        echo '# S                 #'
        for _ in {1..7}; do echo '#                   #'; done
        echo '#                 F #'
        echo '#####################'
    } >room.txt
    holds "$(mazepress -q --input room.txt --format json)" '"size": [10,5]'
}
