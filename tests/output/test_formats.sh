# Each format, as other people's programs read it.

test_other_programs_find_nothing_to_warn_of() {
    for output in a.pdf a.ps a%d.svg a%d.eps; do
        mazepress -q --seed 1 --count 7 --answers 4 --grid square,polar,hex --style line,tube \
            --title Größe -o $output
    done
    holds "$(qpdf --check a.pdf)" "No syntax or stream encoding errors"
    same "$(mutool draw -q -N -r 20 -o m%d.png a.pdf)" ""
    same "$(pdftoppm -r 20 a.pdf p)" ""
    for file in a.pdf a.ps a9.eps; do
        same "$(gs -q -o /dev/null -sDEVICE=nullpage $file)" ""
    done
    same "$(rsvg-convert -o s.png a9.svg)" ""
    same "$(grep -c '^%%Page:' a.ps)" 9
    same "$(grep '^%%Pages:' a.ps)" "%%Pages: 9"
    same "$(head -n 1 a1.eps)" '%!PS-Adobe-3.0 EPSF-3.0'
    same "$(grep -c '^%%BoundingBox' a1.eps)" 1
    same "$(awk 'length > 255 || /setpagedevice/' a1.eps)" ""
    grep -q 'width="595.2[0-9]*pt".* viewBox=' a1.svg
}

test_black_is_grey_and_fonts_are_embedded() {
    mazepress -q --seed 1 --template worksheet --title Größe -o a.pdf
    same "$(mutool trace a.pdf | grep -o 'colorspace="[A-Za-z]*' | sort -u)" \
        'colorspace="DeviceGray'
    same "$(pdffonts a.pdf | awk 'NR > 2 { print $(NF - 4), $(NF - 2) }' | sort -u)" "yes yes"
}

test_text_stays_text() {
    local title='迷路 Größe (a\b) <&> %s%n 3x3'
    for format in pdf ps svg; do
        mazepress -q --seed 1 --size 5 --title "$title" -o t.$format
    done
    mazepress -q --seed 1 --size 5 --title "$title" --dpi 50 -o t.png
    holds "$(page_text t.pdf 1)" "$title"
    holds "$(pdfinfo t.pdf)" "$title"
    holds "$(gs -q -o - -sDEVICE=txtwrite t.ps | tr -s ' ')" 'Größe (a\b) <&> %s%n 3x3'
    holds "$(<t.svg)" '<desc>迷路 Größe (a\b) &lt;&amp;&gt; %s%n 3x3'
    grep -qaF "$title" t.png

    local words=(שלום Ωμέγα Привет $'Příliš\u2019s')
    mazepress -q --title "${words[*]}" -o t.pdf
    for word in "${words[@]}"; do
        holds "$(page_text t.pdf 1)" "$word"
    done
    refuses 2 U+10FFFD mazepress --title $'a\U10FFFD' -o never.pdf
    test ! -e never.pdf
}

abroad() {
    env LOCPATH="$PWD" TZ=Asia/Tokyo LC_ALL=de_DE.UTF-8 LANGUAGE=ja "$@"
}

# same_abroad OUTPUT OPTION...
same_abroad() {
    local options=(-q --seed 9 --count 12 --answers 4 --paper a5 --title 迷路
        --start-mark dot.svg)
    rm -rf a b
    mkdir a b
    mazepress "${options[@]}" "${@:2}" -j 1 -o "a/$1"
    abroad mazepress "${options[@]}" "${@:2}" -j 7 -o "b/$1"
    diff -r a b
}

test_bytes_depend_on_neither_threads_nor_locale() {
    # Few machines have this locale, and a missing one silently acts as C.
    localedef -i de_DE -f UTF-8 "$PWD/de_DE.UTF-8"
    same "$(abroad printf %.1f 1)" 1,0
    cat >dot.svg <<'END'
<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></svg>
END
    same_abroad o.pdf
    same_abroad o.ps
    same_abroad o%d.svg
    same_abroad o%d.png --dpi 30
    same_abroad o.json
    # Long enough for threads to take fonts of their own.
    for format in pdf ps; do
        local options=(-q --seed 9 --count 500 --size 6 --title 迷路 --format "$format")
        cmp <(mazepress "${options[@]}" -j 1) <(mazepress "${options[@]}" -j 7)
    done
}

test_files_are_dated_by_source_date_epoch() {
    mazepress -q -o d.pdf
    mazepress -q -o d.ps
    holds "$(pdfinfo -isodates d.pdf)" 2027-01-15
    grep -q 2027-01-15 d.ps
}

test_an_svg_is_the_same_whatever_was_drawn_before_it() {
    mazepress -q --seed 1 --size 12 --count 3 --jobs 1 -o all%d.svg
    mazepress -q --seed 1 --size 12 --count 3 --pages 3 -o one.svg
    cmp all3.svg one.svg
}

test_a_large_svg_shows_what_the_pdf_does_on_any_number_of_threads() {
    local maze=(mazepress -q --seed 1 --algorithm kruskal --size 450 --solution --paper a0 --template plain)
    "${maze[@]}" --jobs 1 -o one.svg
    "${maze[@]}" --jobs 3 -o three.svg
    "${maze[@]}" -o a.pdf
    cmp one.svg three.svg
    same "$(grep -o ' id="[^"]*"' one.svg | sort | uniq -d)" ""
    rsvg-convert -f pdf -o b.pdf one.svg
    mutool draw -q -c gray -r 90 -o a.png a.pdf 2>said
    mutool draw -q -c gray -r 90 -o b.png b.pdf 2>said
    same "$(compare -metric AE -fuzz 40% a.png b.png null: 2>&1)" 0
}
