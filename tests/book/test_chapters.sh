# How a book's mazes are chosen, ordered and kept; with the book files of test_chapters.c.

write_books() {
    cat >b.yaml <<'END'
title: T
seed: 5
size: 12
chapters:
- count: 8
  style: [line, tube]
- count: 9
  level: easy..hard
- count: 4
  size: 6x6..12x18
END
    sed 's/count: 8/count: 3\n  grid: hex/' b.yaml >edited.yaml
    cat b.yaml - >replaced.yaml <<<'replace: [5]'
}

test_sizes_ramp_across_a_chapter() {
    write_books
    mazepress -q book b.yaml -o b.json
    same "$(grep -o '"size": [^ ]*' b.json | tail -n 4 | sort -V | cut -c 9- | xargs)" \
        "[6,6], [8,10], [10,14], [12,18],"
}

test_an_archive_rebuilds_its_book() {
    write_books
    mkdir 'my book'
    mazepress -q --count 2 --size 7 -o 'my book/kept.json'
    cat b.yaml - >'my book/b.yaml' <<'END'
- input: kept.json
gates: inside
replace: [2]
END
    mazepress -q book 'my book/b.yaml' -o a.pdf
    mazepress -q book 'my book/b.yaml' -o a.json
    rm 'my book/kept.json'
    mazepress -q book 'my book/b.yaml' --input a.json -o b.pdf
    cmp a.pdf b.pdf
    refuses 2 "23 mazes" mazepress book b.yaml --input a.json -o b.pdf
    refuses 2 "8 mazes for this chapter" mazepress book b.yaml --input a.json --count 7 -o b.pdf
}

test_a_sorted_puzzle_keeps_its_look() {
    cat >b.yaml <<'END'
title: T
seed: 1
chapters:
- {data: rows.csv, sorted: true}
END
    printf 'size,color\n30,red\n5,black\n' >rows.csv
    mazepress -q book b.yaml -o b.pdf
    mutool trace b.pdf 6 >first
    mutool trace b.pdf 7 >second
    fails grep 'stroke_path.*color="1 0 0' first
    grep -q 'stroke_path.*color="1 0 0' second
}

# passages FILE: a line for each maze.
passages() {
    grep -o '"passages[^"]*"[^"]*' "$1"
}

test_replace_redraws_a_puzzle_of_an_archive_once() {
    local book=$ROOT/tests/book/faults/replace.yaml
    sed /^replace/d "$book" >before.yaml
    mazepress -q book before.yaml -o before.json
    mazepress -q book "$book" --input before.json -o after.json
    same "$(diff <(passages before.json) <(passages after.json) | head -n 1 || true)" 2c2
    same "$(sort <(passages before.json) <(passages after.json) | uniq -d | wc -l)" 2
    cmp after.json <(mazepress -q book "$book" --format json)
    cmp after.json <(mazepress -q book "$book" --input after.json --format json)
    mazepress -q book "$book" --input after.json --replace 2 -o again.json
    same "$(sort <(passages again.json) <(passages after.json) | uniq -d | wc -l)" 2
}

test_a_second_volume_has_no_maze_of_the_first() {
    printf 'title: T\nseed: 1\nchapters:\n- {count: 60, size: 3}\n' >book.yaml
    mazepress -q book book.yaml -o one.json
    echo 'exclude: [one.json]' >>book.yaml
    mazepress -q book book.yaml -o two.json
    mazepress -q book book.yaml --exclude two.json -o three.json
    same "$(cat one.json two.json three.json | passages - | sort -u | wc -l)" 180
}

test_a_name_in_a_book_is_remade_by_its_command() {
    for grid in $(names_of grids); do
        printf 'title: T\nseed: 1\nchapters:\n- {count: 1, grid: %s, mask-text: Ida}\n' "$grid" >book.yaml
        mazepress -q book book.yaml -o book.json
        bash -c "$(sed -n 's/.*"command": "\([^"]*\)".*/\1/p' book.json) -q -o again.json"
        cmp <(passages book.json) <(passages again.json)
    done
}
