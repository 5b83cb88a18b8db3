# Photographs in every format.

test_a_saved_photograph_needs_no_file() {
    cp "$ROOT/tests/draw/portrait.svg" face.svg
    local maze=(--photo face.svg --shape 'none,heart' --grid 'hex,square' --count 2 --seed 1)
    mazepress -q "${maze[@]}" --answers 2 -o a.pdf
    mazepress -q "${maze[@]}" -o a.json
    rm face.svg
    mazepress -q --input a.json --answers 2 -o b.pdf
    cmp <(pdftoppm -r 40 a.pdf) <(pdftoppm -r 40 b.pdf)
    sed 's/"tones": \[[0-9]*,/"tones": [/' a.json >short.json
    refuses 2 '"tones" must have' mazepress --input short.json -o c.pdf
}

test_a_photograph_is_in_pure_black() {
    mazepress -q --photo "$ROOT/tests/draw/portrait.svg" --template plain -o a.ps
    gs -q -dBATCH -dNOPAUSE -sDEVICE=pgmraw -r60 -dLastPage=1 -o a.pgm a.ps
    same "$(tail -c 200000 a.pgm | tr -d '\0\377' | wc -c)" 0
    (($(tr -cd '\0' <a.pgm | wc -c) > 20000))
}

test_what_would_spoil_a_photograph_is_refused() {
    local face=$ROOT/tests/draw/portrait.svg
    echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"/>' >blank.svg
    refuses 2 "nearly one tone" mazepress --photo blank.svg -o a.pdf
    refuses 2 "straight walls" mazepress --photo "$face" --grid polar -o a.pdf
    refuses 2 "style of their own" mazepress --photo "$face" --style tube -o a.pdf
    refuses 2 "remove --weave" mazepress --photo "$face" --weave 0.5 -o a.pdf
    refuses 2 "cannot go with --photo" mazepress --photo "$face" --reveal cat -o a.pdf
    refuses 2 "" mazepress --photo "$face" --size 130 --paper a4 -o a.pdf
}
