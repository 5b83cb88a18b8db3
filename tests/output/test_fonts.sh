# The font that is named is the font that is printed, whole and within its licence.

# install_patched_font SOURCE TABLE OFFSET BYTES: a copy with BYTES at OFFSET of that table is the
# only installed font.
install_patched_font() {
    local entry table
    mkdir fonts
    cp "$1" fonts/own.ttf
    entry=$(grep -aob -m 1 "$2" fonts/own.ttf | head -n 1 | cut -d : -f 1)
    table=$(od -An -tu4 --endian=big -j $((entry + 8)) -N 4 fonts/own.ttf)
    printf %b "$4" | dd of=fonts/own.ttf bs=1 seek=$((table + $3)) conv=notrunc status=none
    echo "<fontconfig><dir>$PWD/fonts</dir><cachedir>$PWD</cachedir></fontconfig>" >fonts.conf
    export FONTCONFIG_FILE=$PWD/fonts.conf
}

count_emboldened_texts() {
    mutool clean -d "$1" plain.pdf
    grep -ac '2 Tr' plain.pdf || true
}

test_a_family_whose_name_ends_in_a_number_is_found() {
    mazepress -q --seed 1 --design classic-book -o a.pdf
    holds "$(pdffonts a.pdf)" EBGaramond12-Regular
    lacks "$(pdffonts a.pdf)" EBGaramond08
    mazepress -q --seed 1 --design classic-book --font 'EB Garamond 08' -o a.pdf
    lacks "$(pdffonts a.pdf)" EBGaramond12
    refuses 2 'is not installed' mazepress --font 'Inter 12' -o a.pdf
}

test_a_print_shop_gets_no_synthetic_bold() {
    local batch=(-q --seed 1 --size 5 --count 24 --paper 6x9in)
    mazepress "${batch[@]}" --printer kdp --template kids --theme space --language he \
        --title 'מבוכים' --badge 'גיל 4' --cover cover.pdf
    same "$(count_emboldened_texts cover.pdf)" 0
    holds "$(pdffonts cover.pdf)" -Bold
    mazepress "${batch[@]}" --printer kdp --font 'Cherry Bomb' -o shop.pdf
    same "$(count_emboldened_texts shop.pdf)" 0
    mazepress "${batch[@]}" --font 'Cherry Bomb' -o home.pdf
    test "$(count_emboldened_texts home.pdf)" -gt 0
}

test_postscript_has_only_outlines_of_a_font_that_forbids_embedding() {
    local font
    font=$(fc-match -f '%{file}' Quicksand)
    mazepress -q --seed 1 --font Quicksand -o open.ps
    holds "$(cat open.ps)" '/FontType 42'
    install_patched_font "$font" OS/2 8 '\0\2' # fsType: restricted licence
    for format in ps eps; do
        mazepress -q --seed 1 --font Quicksand --title 'Two words' -o "a.$format"
        lacks "$(cat "a.$format")" /FontType
        gs -q -dNODISPLAY -dBATCH -dNOPAUSE "a.$format"
    done
}

# Like a COLRv1 font, this one has a table of colour glyphs, and no outlines.
test_a_color_glyph_without_an_outline_is_an_error() {
    local font entry
    font=$(fc-match -f '%{file}' Quicksand)
    install_patched_font "$font" loca 0 "$(printf '\\0%.0s' {1..600})"
    entry=$(grep -aob -m 1 GDEF fonts/own.ttf | head -n 1 | cut -d : -f 1)
    printf COLR | dd of=fonts/own.ttf bs=1 seek="$entry" conv=notrunc status=none
    refuses 2 'no installed font can print' mazepress --font Quicksand --title A -o a.pdf
}
