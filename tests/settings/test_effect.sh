# No option is ignored: with every command, each one changes what is written or is refused.

# A value of each option that no run below has already. A switch has none, and is tried both ways.
declare -A samples=(
    [output]=other.pdf [format]=svg [answer-key]=key.pdf [cover]=also.pdf [pages]=2 [dpi]=9
    [charset]=ascii [grid]=hex [level]=hard [size]=7 [cell]=25mm [algorithm]=prim [ends]='1,2:3,3'
    [gates]=inside [shape]=heart [mask]=../art.svg [mask-text]=O [mask-font]=Quicksand [weave]=1
    [braid]=1 [bias]=vertical [seed]=99 [count]=1 [input]=../other.json [data]=../rows.csv
    [exclude]=../own.json [replace]=1 [template]=kids [paper]=5x7in [margin]=3mm [printer]=booklet
    [per-page]=2 [answers]=1 [title]=Other [first-number]=5 [ink]=black [language]=de
    [binding]=right [style]=block [wall]=1pt [color]=red [solution-color]=blue [start-mark]=cat
    [finish-mark]=../art.svg [font]=Quicksand [design]=large [background]=../art.svg
    [border]=line [accent-color]=blue [heading]=caption [instruction]=Go [words]=maze=Puzzle
    [reveal]=heart [reveal-text]=O [reveal-name]=Love [photo]=../art.svg [spell]=HI [count-by]=2
    [keys]=1 [floors]=2 [front-cover]=front.svg [preview]=fan.svg [tile]=100x100mm [year]=1999
    [release]=0.9 [nook]=1 [mark-size]=9mm [theme]=farm [cover-art]=cat [badge]=New
    [subtitle]=Sub [author]=Someone [isbn]=9780306406157 [copyright]=Mine [dedication]=You [introduction]=Hello
    [text]=Words [blurb]=Buy [cover-image]=../art.svg [cover-color]=red [stock]=cream [spine]=9mm
    [spine-title]=Short [min-dpi]=10
)

# These say how to run, and not what to write.
unseen=" jobs quiet help version "

write_inputs() {
    echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="navy"/></svg>' >art.svg
    printf 'level,instruction\nhard,One\nkids,Two\nkids,Three\n' >rows.csv
    printf 'title: T\nseed: 1\npaper: a6\nchapters:\n- {count: 3, level: easy, size: 9..5}\n' >book.yaml
    mazepress -q --seed 7 --size 9..5 --count 3 -o saved.json
    mazepress -q --seed 8 --size 6 --count 3 -o other.json
}

# outcome ARGUMENT...: a sum of all that is written, or "refused".
outcome() {
    local status=0
    rm -rf run && mkdir run
    (cd run && mazepress -q "$@" >stdout 2>../said) || status=$?
    case $status in
    0) (cd run && cksum -- *) ;;
    2) echo refused ;;
    *) complain "mazepress $*" "$(<said)" ;;
    esac
}

# Options of pages are taken with any format, since they size the mazes.
is_of_pages() {
    mazepress --help | sed -n '/^Pages:/,$p' | grep -qE -- "--$1( |$)"
}

# check_options pages|listing ARGUMENT...
check_options() {
    local kind=$1 plain ways way changed
    shift
    plain=$(outcome "$@")
    lacks "$plain" refused
    for option in $(names_of options); do
        [[ $unseen != *" $option "* ]] || continue
        ways=("--$option" "--no-$option")
        [[ ! -v samples[$option] ]] || ways=("--$option=${samples[$option]}")
        changed=""
        for way in "${ways[@]}"; do
            [[ $(outcome "$@" "$way") == "$plain" ]] || changed=yes
            lacks "$(<said)" "needs a value" # a new option needs a sample above
        done
        [[ $changed ]] || { [[ $kind == listing ]] && is_of_pages "$option"; } ||
            complain "mazepress $* ignores ${ways[*]}"
    done
}

test_a_batch_ignores_no_option() {
    write_inputs
    local batch=(--seed 1 --count 3 --paper a6 --level easy)
    mazepress -q "${batch[@]}" -o own.json
    check_options pages "${batch[@]}" -o out.pdf
    check_options pages "${batch[@]}" --dpi 30 --template plain --color navy -o out%d.png
    check_options listing "${batch[@]}" -o out.json
    check_options listing "${batch[@]}" -o out.txt
    check_options listing analyze "${batch[@]}"
}

test_saved_mazes_ignore_no_option() {
    write_inputs
    cp saved.json own.json
    check_options pages --input ../saved.json --paper a6 -o out.pdf
    check_options listing analyze ../saved.json
}

test_a_book_ignores_no_option() {
    write_inputs
    mazepress -q book book.yaml -o own.json
    check_options pages book ../book.yaml -o out.pdf
    check_options pages book ../book.yaml -o out.pdf --cover cover.pdf
    check_options pages book ../book.yaml --input ../own.json -o out.pdf
    check_options listing book ../book.yaml -o out.json
}

test_commands_without_mazes_take_no_option_of_them() {
    for command in "new kids" "list grids" "show design modern" completion; do
        for option in $(names_of options); do
            [[ " output quiet help version " != *" $option "* ]] || continue
            local value=${samples[$option]-yes}
            [[ $option != jobs ]] || value=2
            # shellcheck disable=SC2086 # several words
            refuses 2 "--$option: this " mazepress $command "--$option=$value"
        done
    done
    refuses 2 "one word too many" mazepress completion zsh
}

test_a_key_with_no_effect_is_refused_with_its_line() {
    write_inputs
    while IFS='|' read -r change hint; do
        sed "$change" book.yaml >b.yaml
        refuses 2 "b.yaml:$hint" mazepress book b.yaml -o out.pdf
    done <<'END'
2a mask-font: Inter|3: mask-font: this has no effect
$a - {input: saved.json, seed: 4}|6: seed: this has no effect
$a - {input: saved.json, level: hard}|6: level: this contradicts
$a - {page: notes, level: hard}|6: level: a free page takes only
$a - {page: notes, image: art.svg}|6: the design's page "notes" does not show the image
s/a6/a3\nprinter: kdp/|3: paper A3 is no trim size of printer kdp
2a background: missing.png|3: cannot read
2a font: Nonesuch|3: the font
END
    # A book file describes its cover whether or not this run writes it.
    printf 'blurb: Words.\ndpi: 100\n' >>book.yaml
    mazepress -q book book.yaml -o out.pdf
}

test_what_a_saved_maze_or_a_second_file_cannot_take_is_refused() {
    mazepress -q --size 9 --weave 1 -o woven.json
    refuses 2 "--style: this cannot show the bridges" mazepress --input woven.json --style block -o x.pdf
    refuses 2 "past the limit" mazepress --size 1000 --count 18 -o x.csv --answer-key key.json
    printf 'name\n%0301d\n' 0 >long.csv
    refuses 2 "long.csv:2: title: the text is past the limit" mazepress --data long.csv --title '{name}' -o x.pdf
}
