# What is drawn around a maze; with the renderers of test_pixels.c.

# render FORMAT OPTION...: draws a page, and makes page.png of it at 150 dpi.
render() {
    local format=$1
    shift
    rm -f page.*
    [[ $format != png ]] || set -- "$@" --dpi 150
    mazepress -q "$@" -o "page.$format"
    case $format in
    pdf) pdftoppm -r 150 -png -singlefile page.pdf page ;;
    svg) rsvg-convert -b white -d 150 -p 150 -o page.png page.svg ;;
    ps | eps) gs -q -dEPSCrop -r150 -sDEVICE=png16m -o page.png "page.$format" ;;
    esac
}

test_both_ends_are_labelled() {
    mazepress -q --seed 1 --count 210 --per-page 2 --size 20 \
        --grid square,hex,triangle,polar,octagon,pentagon,voronoi --shape none,none,star,cat,moon \
        --gates border,center,border,inside --start-mark none,duck,none -o many.pdf
    same "$(pdftotext -raw many.pdf - | grep -oE 'Start|Finish' | sort | uniq -c | xargs)" \
        "210 Finish 210 Start"
}
