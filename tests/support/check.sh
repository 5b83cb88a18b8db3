# What every test script can call. A check that fails says why; run.sh adds where.

complain() {
    printf '%s\n' "$@" >&2
    false
}

# refuses STATUS HINT COMMAND...: it exits with STATUS and one line on stderr that holds HINT.
refuses() {
    local wanted=$1 hint=$2 said status=0
    shift 2
    # The dot keeps the final newlines, which count.
    { said=$("$@" 2>&1 >&3 3>&-; status=$?; echo .; exit "$status") || status=$?; } 3>&1
    said=${said%.}
    [[ $status == "$wanted" && $said == *"$hint"*$'\n' && $said != *$'\n'*$'\n' ]] ||
        complain "$*" "wanted exit $wanted and one line with \"$hint\", got $status: $said"
}

# same ACTUAL EXPECTED
same() {
    [[ $# == 2 && $1 == "$2" ]] || complain "got:    ${1:0:2000}" "wanted: ${2:0:2000}"
}

# holds TEXT PART
holds() {
    [[ $# == 2 && $1 == *"$2"* ]] || complain "\"$2\" is not in: ${1:0:2000}"
}

# lacks TEXT PART
lacks() {
    [[ $# == 2 && $1 != *"$2"* ]] || complain "\"$2\" is in: ${1:0:2000}"
}

# fails COMMAND...: for `! COMMAND`, which never trips set -e. A crash is not a proper failure.
fails() {
    local status=0
    "$@" || status=$?
    ((status > 0 && status < 126)) || complain "$*" "wanted a failure, got exit $status"
}

# page_text PDF PAGE: counted from 1, with single spaces.
page_text() {
    pdftotext -layout -f "$2" -l "$2" "$1" - | tr -s ' \n\f' ' '
}

page_count() {
    qpdf --show-npages "$1"
}

# names_of WHAT: the first words of `mazepress list WHAT`, one a line.
names_of() {
    mazepress list "$1" | cut -d ' ' -f 1
}
