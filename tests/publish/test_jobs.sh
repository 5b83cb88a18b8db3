# Batches, answers and paper; with the steps of test_jobs.c that need a shell.

test_two_batches_share_no_maze() {
    for seed in 1 2; do
        mazepress -q --seed $seed --size 8 --count 300 --format json
    done >both
    same "$(grep -o '"passages[^"]*"[^"]*' both | sort -u | wc -l)" 600
}

last_caption() {
    pdftotext -layout "$1" - | sed -n 's/.*mazepress //p' | tail -n 1 | tr -d '\n'
}

test_a_style_changes_no_maze() {
    local options=(-q --seed 1 --count 5 --level kids..expert --format json)
    cmp <(mazepress "${options[@]}") <(mazepress "${options[@]}" --style block)
    mazepress -q --cell 4mm --style block -o b.pdf
}

test_answers_go_at_the_end_or_in_a_key() {
    mazepress -q --count 5 --first-number 11 --answers 4 -o a.pdf
    same "$(page_count a.pdf)" 7
    holds "$(page_text a.pdf 7)" "Answer 15"

    mazepress -q --count 5 --per-page 2 --template worksheet --answer-key k.pdf -o a.pdf
    same "$(page_count a.pdf)" 3
    same "$(page_count k.pdf)" 2
    holds "$(page_text a.pdf 1)" Name
    lacks "$(pdftotext a.pdf -)" Answer
    lacks "$(mutool trace a.pdf)" 'colorspace="DeviceRGB'

    mazepress -q --count 4 --size 100x140 --algorithm prim --answers 4 -o fine.pdf
    same "$(page_count fine.pdf)" 8
}

# Through env, or bash itself would warn of a locale that is not installed.
test_paper_follows_the_locale_and_grows_for_a_poster() {
    env LC_ALL=en_US.UTF-8 mazepress -q -o a.pdf
    holds "$(pdfinfo a.pdf)" "(letter)"
    env LC_ALL= LANG=en_US LC_PAPER=en_GB mazepress -q -o a.pdf
    holds "$(pdfinfo a.pdf)" "(A4)"
    mazepress -q --paper 6x9in --landscape -o a.pdf
    holds "$(pdfinfo a.pdf)" "648 x 432"
    holds "$(mazepress --size 250 --algorithm prim -o a.pdf 2>&1)" "A2 (grown to a poster"
    holds "$(mazepress --size 1500x9 --algorithm prim -o a.pdf 2>&1)" poster
}

test_a_listing_holds_the_mazes_of_the_pages_asked_for() {
    local batch=(mazepress -q --seed 1 --count 5 --format csv)
    same "$("${batch[@]}" --pages 2-3)" "$("${batch[@]}" | sed -n '1p; 3,4p')"
    same "$("${batch[@]}" --per-page 2 --pages 3)" "$("${batch[@]}" --per-page 2 | sed -n '1p; 6p')"
    same "$(mazepress -q --count 5 --pages 2-3 --format json | grep -c '"grid"')" 2
}

test_analyze_takes_saved_mazes() {
    mazepress -q --seed 1 --count 2 --size 6 -o saved.json
    mazepress -q --input saved.json -o saved.txt
    mazepress -q analyze --seed 1 --count 2 --size 6 >grades
    cmp grades <(mazepress -q analyze saved.json)
    cmp grades <(mazepress -q analyze saved.txt)
    cmp grades <(mazepress -q analyze - <saved.txt)
}

test_marks_and_masks_are_listed_with_commas() {
    for name in red blue a,b; do
        echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><path fill='${name/a,b/green}' d='M0 0h2v2H0z'/></svg>" >$name.svg
    done
    mazepress -q --count 3 --start-mark red.svg,blue.svg,cat --mask red.svg,none -o marks.pdf
    same "$(pdfimages -list marks.pdf | awk 'NR > 2 { print $1 }' | xargs)" "1 2"
    mazepress -q --start-mark a,b.svg -o one.pdf
}

test_ingram_takes_only_pdf() {
    local book=(mazepress -q --printer ingram --paper 6x9in --count 20 --ink color)
    refuses 2 "takes PDF" "${book[@]}" -o x.ps
    refuses 2 "takes PDF" "${book[@]}" --spine 5mm -o x.pdf --cover c.ps
    "${book[@]}" --pages 1 --dpi 20 -o proof.png
}

test_one_command_gives_the_same_bytes_and_no_date() {
    unset SOURCE_DATE_EPOCH
    mazepress -q --seed 1 -o a.pdf
    mazepress -q --seed 1 -o a.ps
    fails grep -a -E 'CreationDate|ModDate' a.pdf a.ps
    mazepress -q --printer ingram --paper 6x9in --count 20 -o x.pdf
    grep -aq CreationDate x.pdf
}
