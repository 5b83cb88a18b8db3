# The manual, the help and the completion script keep up with the program.

as_text() {
    mandoc -T ascii -O width=400 "$@" | sed 's/.\x08//g'
}

test_every_option_is_documented() {
    as_text "$ROOT"/man/mazepress*.[15] >manual
    mazepress --help >help
    for option in $(names_of options); do
        grep -qE "^ {7}(.*, )?(--)?$option([ ,]|$)" manual || complain "the manual lacks --$option"
        grep -qE -- "--$option(\s|$)" help || complain "the help lacks --$option"
    done
    same "$(awk 'length > 80 || NR > 66' help)" ""
}

# bold_words PAGE HEAD: the bold words, one a line, of the entry that begins with HEAD.
bold_words() {
    # mandoc strikes a bold character twice. An entry lasts as long as its lines are indented.
    mandoc -T ascii -O width=400 "$ROOT/man/$1" | awk -v head="$2" '
        { plain = $0; gsub(/.\b/, "", plain) }
        plain ~ /^ ? ? ? ? ? ? ?[^ ]/ { inside = plain ~ "^       " head "([ ,]|$)" }
        inside' |
        grep -oP '(?<![\w\x08-])(([\w-])\x08\2)+(?![\w\x08-])' | sed 's/.\x08//g'
}

# documented LIST PAGE HEAD
documented() {
    local names
    names=$(names_of "$1")
    test -n "$names"
    bold_words "$2" "$3" >bold
    for name in $names; do
        grep -qxF -- "$name" bold || complain "$2 lacks $name, in bold, under $3"
    done
}

test_every_name_is_documented_in_its_own_entry() {
    documented grids mazepress.1 --grid
    documented algorithms mazepress.1 --algorithm
    documented levels mazepress.1 --level
    documented styles mazepress.1 --style
    documented templates mazepress.1 --template
    documented designs mazepress.1 --design
    documented themes mazepress.1 --theme
    documented borders mazepress.1 --border
    documented languages mazepress.1 --language
    documented formats mazepress.1 --format
    documented starters mazepress.1 new
    documented printers mazepress-book.5 printer
    documented words mazepress-book.5 words
}

test_every_field_and_property_is_documented() {
    # Bold characters are struck twice.
    mandoc -T ascii -O width=400 "$ROOT/man/mazepress-design.5" >manual
    for section in FIELDS PROPERTIES; do
        awk -v name=$section '{ plain = $0; gsub(/.\b/, "", plain) }
            plain ~ /^[A-Z]/ { inside = plain == name } inside' manual |
            grep -oP '(?<![\w\x08-])(([\w-])\x08\2)+(?![\w\x08-])' | sed 's/.\x08//g' >bold
        for name in $(names_of ${section,,}); do
            grep -qxF -- "$name" bold || complain "mazepress-design.5 lacks $name under $section"
        done
    done
}

# example_file PAGE NAME: the lines that the page's source marks as that file.
example_file() {
    # Roff writes a letter as \[u05D0], and printf as \u05D0.
    local LC_ALL=C.UTF-8 lines
    lines=$(sed -n "/^\.\\\\\" $2 begins/,/^\.\\\\\" $2 ends/{/^\./d; p}" "$ROOT/man/$1" |
        sed -E 's/\\-/-/g; s/\\\[(u[0-9A-F]{4})\]/\\\1/g')
    test -n "$lines"
    printf '%b\n' "$lines"
}

# example_commands PAGE: the lines that begin with "$ ", and those that continue them.
example_commands() {
    as_text "$ROOT/man/$1" | sed -n '/^ *[$] /{s///; /\\$/N; p}'
}

run_examples() {
    test -s examples
    bash -e examples >log 2>&1 || complain "$(<log)"
}

test_the_examples_run() {
    # shellcheck disable=SC2094 # it reads the manual, and not the file of that name
    for file in design:story.yaml design:story.csv theme:garden.yaml; do
        example_file "mazepress-${file%:*}.5" "${file#*:}" >"${file#*:}"
    done
    for page in .1 -book.5 -design.5 -theme.5 -difficulty.7; do
        example_commands "mazepress$page" >examples
        rm -f mine.yaml
        run_examples
    done
    holds "$(page_text story.pdf 2)" "Help Pip find the flag."
    example_file mazepress-book.5 book >manual.yaml
    mazepress -q book manual.yaml -o manual.pdf
}

test_the_tutorial_runs() {
    local page=mazepress-tutorial.7
    # shellcheck disable=SC2094 # it reads the manual, and not the file of that name
    for file in egg.csv farm.yaml complete.yaml hebrew.yaml class.csv; do
        example_file $page $file >$file
    done
    rsvg-convert -w 400 "$ROOT/tests/draw/portrait.svg" | convert - photo.jpg
    # The reader edits the starter between making its book and proofing it.
    example_file $page book.yaml >edited.yaml
    example_commands $page | sed '/-o proof.pdf/i cp edited.yaml book.yaml' >examples
    run_examples
    holds "$(<log)" "cover.pdf: 30 mazes, $(example_file $page summary)"
    cmp interior.pdf reprint.pdf
    holds "$(page_text farm.pdf 5)" "Go and ask Cow."
    holds "$(page_text hebrew.pdf 1)" "מבוכים"
    holds "$(<log)" "folded from 3 sheets"
    holds "$(page_text class.pdf 2)" "A maze for Bo"
    holds "$(<log)" "tiled over 4 sheets and a map"
}

test_the_examples_of_the_help_and_the_readme_run() {
    mazepress --help | sed -n 's/^  mazepress/mazepress/p' >examples
    sed -n 's/^    mazepress/mazepress/p' "$ROOT/README.md" >>examples
    run_examples
}

# offers WORD PREVIOUS: in a shell like a user's, without this one's strict options.
offers() {
    bash -s -- "$@" <<'END'
source <(mazepress completion)
_mazepress mazepress "$@"
echo "${COMPREPLY[*]}"
END
}

test_completion_offers_options_and_their_values() {
    same "$(offers he --grid)" hex
    same "$(offers --answer x)" "--answer-key --answers"
}
