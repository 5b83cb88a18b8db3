# Whatever goes wrong, the files that were there stay whole.

make_old_file() {
    mkdir out
    echo old >out/a.pdf
}

check_untouched() {
    same "$(ls -A out)" a.pdf
    cmp out/a.pdf <<<old
}

# limited OPTION VALUE COMMAND...: under a ulimit.
limited() (
    ulimit "$1" "$2" && "${@:3}"
)

# piped_to READER COMMAND...
piped_to() {
    "${@:2}" | "$1"
}

test_a_failed_write_leaves_the_old_file() {
    make_old_file
    for format in pdf ps svg json txt; do
        refuses 1 "No space left" mazepress --size 3 --format $format -o /dev/full
    done
    refuses 1 "No space left" mazepress --size 3 --dpi 20 --format png -o /dev/full
    refuses 1 "too large" limited -f 20 mazepress --count 50 -o out/a.pdf
    refuses 1 "No space left" mazepress --printer kdp --count 24 -o out/a.pdf --cover /dev/full
    refuses 1 "No such file" mazepress -o out/a.pdf --answer-key nowhere/key.pdf
    refuses 1 "Not a directory" mazepress -o out/a.pdf/b.pdf
    refuses 1 /tmp piped_to wc limited -f 1 mazepress --size 20 --template plain --format ps
    refuses 1 "Broken pipe" piped_to true mazepress --size 300 --format json
    refuses 2 U+10FFFD mazepress --count 3 --answers 1 --words $'answer=\U10FFFD' -o out/%d.svg
    check_untouched
}

# The key's pipe has no reader, so the run waits there with its first file finished.
test_a_signal_leaves_no_temporary_file() {
    make_old_file
    mkfifo pipe
    for signal in INT TERM HUP KILL; do
        local status=0
        {
            mazepress -o out/a.pdf --answer-key pipe &
            until compgen -G 'out/.mazepress-*' || ! kill -0 $!; do sleep 0.01; done
            kill -s $signal $!
            wait $! || status=$?
        } 2>notices # bash tells of a job that was killed
        same "$status" $((128 + $(kill -l $signal)))
        [[ $signal != KILL ]] || rm out/.mazepress-*
        check_untouched
    done
}

test_an_input_is_never_an_output() {
    make_old_file
    mazepress -q -o m.json
    cp m.json kept.json
    ln -s m.json link.json
    mazepress -q --dpi 20 -o p1.png
    mazepress new booklet >b.yaml
    refuses 2 "also an input" mazepress --input m.json -o ./link.json
    refuses 2 "also an input" mazepress --mask p1.png -o p%d.png
    refuses 2 "also an input" mazepress book b.yaml --format pdf -o b.yaml
    refuses 2 "also an input" mazepress --input m.json --format json >>./m.json
    refuses 2 "own name" mazepress -o out/a.pdf --answer-key out/../out/a.pdf
    cmp m.json kept.json
    check_untouched
}

test_links_and_pipes_are_written_through() {
    local make=(mazepress -q --seed 1)
    "${make[@]}" -o plain.pdf

    mkdir out
    ln -s out/new.pdf dangling.pdf
    "${make[@]}" -o dangling.pdf
    test -L dangling.pdf
    cmp plain.pdf out/new.pdf

    mkfifo fifo.pdf
    "${make[@]}" -o fifo.pdf &
    cmp fifo.pdf plain.pdf
    wait $!
    test -p fifo.pdf

    "${make[@]}" --format pdf -o - | cmp - plain.pdf
    "${make[@]}" --format pdf -o /dev/null
    test -c /dev/null

    echo first >log
    "${make[@]}" --format txt -o /dev/stdout >>log
    holds "$(<log)" first
    holds "$(<log)" S
}

test_odd_names_are_written_as_expected() {
    for name in 100%.pdf %s%n.pdf 50%discount.pdf %s-%02d.pdf; do
        mazepress -q -o $name
    done
    same "$(echo *)" "%s%n.pdf %s-01.pdf 100%.pdf 50%discount.pdf"
}

test_what_is_past_a_limit_is_refused_in_little_memory() {
    # A header that declares 30000x30000 pixels, and the start of their data.
    printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0u0\0\0u0\x08\x02\0\0\0\xe9Eo\xed' >huge.png
    printf '\0\0\0\x08IDATx\x9c\x03\0\0\0\0\x01H\x06\x89\xd2' >>huge.png
    truncate -s 2001M sparse
    (
        # AddressSanitizer reserves terabytes of addresses.
        [[ $SANITIZED ]] || ulimit -v 1000000
        refuses 2 16777216 mazepress --size 4097x4096 -o x.json
        refuses 2 10000 mazepress --size 10001x2 -o x.json
        refuses 2 100000 mazepress --count 100001 -o x.pdf
        refuses 2 200000000 mazepress --size 4000 --count 13 -o x.pdf
        refuses 2 17000000 mazepress --size 4000 --count 2 -o x.json
        refuses 2 "1.2 mm" mazepress --size 4000 --paper a0 -o x.pdf
        refuses 2 "1.2 mm" mazepress --size 4000 --shape star --paper a4 -o x.pdf
        refuses 2 "--dpi 439" mazepress --paper a0 --dpi 600 -o x.png
        refuses 2 36 mazepress --per-page 37 -o x.pdf
        refuses 2 "100 million" mazepress --mask huge.png -o x.pdf
        refuses 2 "100 million" mazepress --start-mark huge.png -o x.pdf
        refuses 2 "2000 MB" mazepress --input sparse -o x.pdf
        refuses 2 "1 MB" mazepress book /dev/zero -o x.pdf
        refuses 2 "300 characters" mazepress --title "$(printf %0301d 0)" -o x.pdf
    )
    mazepress -q --size 10000x2 --algorithm prim -o x.json
    mazepress -q --count 36 --per-page 36 --title "$(printf %0300d 0)" -o x.pdf
}

test_a_starter_overwrites_nothing() {
    echo 'title: Mine' >mine.yaml
    ln -s mine.yaml link.yaml
    refuses 2 "exists already" mazepress new kids -o mine.yaml
    refuses 2 "exists already" mazepress new kids -o link.yaml
    refuses 2 "exists already" mazepress show design modern -o mine.yaml
    same "$(<mine.yaml)" 'title: Mine'
    mazepress new kids -o fresh.yaml
    grep -q '^seed: ' fresh.yaml
}

test_no_signal_makes_the_run_deaf_to_the_next() {
    make_old_file
    mkfifo pipe
    local status=0
    {
        mazepress -o out/a.pdf --answer-key pipe &
        until compgen -G 'out/.mazepress-*' || ! kill -0 $!; do sleep 0.01; done
        kill -s USR1 $!
        kill -s TERM $! || true
        wait $! || status=$?
    } 2>notices
    ((status > 128))
    check_untouched
}

test_running_out_of_memory_ends_in_one_line() {
    [[ ! $SANITIZED ]] || return 0
    make_old_file
    for format in svg ps pdf; do
        refuses 1 memory limited -v 200000 mazepress --size 1400 --algorithm binary-tree \
            --style tube -o out/a.$format
        check_untouched
    done
}

# peak_kilobytes COMMAND...: whether or not it succeeds.
peak_kilobytes() {
    /usr/bin/time -f %M -o peak "$@" 2>said || true
    tail -n 1 peak
}

test_what_can_be_refused_is_before_mazes_are_made() {
    [[ ! $SANITIZED ]] || return 0
    local large=(mazepress --size 3000 --algorithm kruskal)
    while IFS='|' read -r options hint; do
        # shellcheck disable=SC2086 # several words
        (($(peak_kilobytes "${large[@]}" $options) < 60000))
        holds "$(<said)" "$hint"
    done <<'END'
-o /nonexistent/x.pdf|No such file
--font Nonesuch -o x.pdf|not installed
--title 􏿽 -o x.pdf|U+10FFFD
--replace 2 -o x.json|no puzzle 2
--background missing.png -o x.pdf|missing.png
--count 2 -o x.svg|holds one page
END
}

test_a_long_run_keeps_few_grids() {
    [[ ! $SANITIZED ]] || return 0
    local run=(mazepress -j 2 --algorithm binary-tree -o x.csv)
    (($(peak_kilobytes "${run[@]}" --count 150 --size 100..400) < 100000))
    same "$(wc -l <x.csv)" 151
}

test_files_are_flushed_before_they_are_renamed() {
    [[ ! $SANITIZED ]] || return 0 # LeakSanitizer cannot run under a tracer
    strace -f -o calls -e trace=fsync,syncfs,rename mazepress -q -o one.pdf
    same "$(grep -oP '(fsync|syncfs|rename)(?=\w*\()' calls | xargs)" "fsync rename"
    strace -f -o calls -e trace=fsync,syncfs,rename mazepress -q --size 4 --count 50 -o %d.txt
    same "$(grep -oP '(fsync|syncfs|rename)(?=\w*\()' calls | uniq -c | xargs)" "1 syncfs 50 rename"
}
