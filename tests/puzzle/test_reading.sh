# A text maze is read whole, with every end that it gives, or is refused with its line.

texts=${ROOT-}/tests/puzzle/text

# A field of the maze in a file, as JSON gives it.
field() {
    mazepress -q --input "$1" --format json | grep -oE "\"$2\": (\[[^]]*\]|[0-9]*)" | cut -d ' ' -f 2
}

test_a_sign_in_a_cell_leaves_the_maze_whole() {
    same "$(field "$texts/letter-cuts-maze.txt" size) $(field "$texts/letter-cuts-maze.txt" start)" '[4,4] 10'
    tr AB '  ' <"$texts/letter-cuts-maze.txt" >plain.txt
    for sign in Q x 7 '?' @ + - '|' é ★; do
        sed "s/A/$sign/; s/B/ /" "$texts/letter-cuts-maze.txt" >signed.txt
        cmp <(mazepress -q --input signed.txt) <(mazepress -q --input plain.txt)
    done
    for sign in Q '#' + - _ é; do
        sed "6s/|  |  /|  | $sign/" "$texts/start-only.txt" >signed.txt
        cmp <(mazepress -q --input signed.txt) <(mazepress -q --input "$texts/start-only.txt")
    done
}

test_any_one_sign_may_be_the_wall() {
    same "$(field "$texts/o-posts.txt" solution)" '[2,0,1]'
    same "$(field "$texts/percent-walls.txt" solution)" '[0,1,2,6,5,4]'
    same "$(field "$texts/zero-one.txt" size)" '[3,2]'
    for change in 'y/10/01/' 'y/10/X./' 'y/10/+ /' 'y/10/⬛⬜/' 's/./& /g' 's/\B/,/g' 's/./&&/g; y/10/█ /' \
        '1i 5 7'; do
        sed "$change" "$texts/zero-one.txt" >other.txt
        cmp <(mazepress -q --input other.txt) <(mazepress -q --input "$texts/zero-one.txt")
    done
}

test_every_given_end_is_kept_and_only_a_missing_one_chosen() {
    ends() { echo "$(field "$1" start) $(field "$1" end) $(field "$1" openings)"; }
    same "$(ends "$texts/start-and-exit.txt")" '4 7 [null,2]'
    same "$(ends "$texts/start-inside-exit-in-wall.txt")" '4 8 [null,1]'
    same "$(field "$texts/start-only.txt" start)" 4
    same "$(field "$texts/one-gap.txt" start)" 3
    holds "$(field "$texts/one-gap.txt" openings)" '[3,'
    tr S F <"$texts/start-only.txt" >finish-only.txt
    same "$(field finish-only.txt end)" 4
    printf '   F\n+--+  +\n|     |\n+  +--+\n|      S\n+--+--+\n' | sed '1s/^/ /' >outside.txt
    same "$(ends outside.txt)" '3 1 [1,0]'
    printf 'Finish\n+  +--+\n|     |\n+  +--+\n|     |\n+--+  +\n  START\n' >worded.txt
    same "$(field worded.txt start) $(field worded.txt end)" '3 0'
    sed -i '1s/.*/Start here, I think/; $d' worded.txt
    same "$(field worded.txt start)" 0
    printf '       +--+--+\nEnd <-       |\n       +  +--+\n       |       <- Start\n       +--+--+\n' >pointed.txt
    same "$(field pointed.txt start) $(field pointed.txt end)" '3 0'
}

test_rules_and_boxed_captions_are_no_part_of_a_maze() {
    printf '#####\n#   #\n### #\n#   #\n#####\n' >one.txt
    cat one.txt <(echo) one.txt >two.txt
    for between in ----- ===== '\n#######\n# My  #\n#######\n'; do
        cat one.txt <(printf '%b\n' "$between") one.txt >parted.txt
        cmp <(mazepress -q --input parted.txt) <(mazepress -q --input two.txt)
    done
}

test_passages_off_the_lattice_are_refused() {
    refuses 2 'tile-shortcut.txt:4: the walls or passages here are off the lattice' \
        mazepress --input "$texts/tile-shortcut.txt"
    refuses 2 'tile-only-route.txt:3:' mazepress --input "$texts/tile-only-route.txt"
    refuses 2 'off the lattice' mazepress --input "$texts/even-size.txt"
}

test_what_is_not_accounted_for_is_refused_with_its_line() {
    while IFS='@' read -r change hint; do
        sed "$change" "$texts/start-and-exit.txt" >bad.txt
        refuses 2 "bad.txt:$hint" mazepress --input bad.txt
    done <<'END'
6s/|$//@6: the outer wall has a gap
6s/  /S /@6: this is a second start
3s/+  +  +/+  F  +/@3: a letter for the start or finish stands on a corner
3s/--/- /@3: this line does not line up
4s/ S/# /@4: this line does not line up
6G@6: this line does not line up
END
}

test_no_slip_gives_a_smaller_maze() {
    mazepress -q --seed 5 --size 4x3 --charset ascii -o floors.txt
    for clean in floors.txt "$texts"/{letter-cuts-maze,start-and-exit}.txt; do
        size=$(field "$clean" size)
        for line in $(seq "$(wc -l <"$clean")"); do
            for slip in G 's/.//4' 's/../ab/2' 's/./Q/5' 's/$/ <- here/'; do
                sed "$line$slip" "$clean" >slipped.txt
                if mazepress -q --input slipped.txt -o read.json 2>error; then
                    same "$line$slip $(field slipped.txt size)" "$line$slip $size"
                else
                    grep -qE '^mazepress: slipped.txt:[0-9]+: ' error
                fi
            done
        done
    done
}

test_a_picture_is_told_from_a_maze() {
    mazepress -q --dpi 20 -o picture.png
    mazepress -q -o picture.svg
    refuses 2 'is a picture' mazepress --input picture.png
    refuses 2 --mask mazepress --input picture.svg
}

test_a_word_that_only_folds_to_start_does_no_harm() {
    sed '1i ſtart ->' "$texts/start-only.txt" >folded.txt
    same "$(field folded.txt size)" "$(field "$texts/start-only.txt" size)"
}
