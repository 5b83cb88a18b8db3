#!/usr/bin/env bash
# Calls a function of a test script, or lists its tests. Usage: run.sh SCRIPT [FUNCTION ARGUMENT...]
set -Eeuo pipefail
shopt -s inherit_errexit

# Names each line on the way to a failure, innermost first, but for those of the harness.
# The status of $(...) or <(...) in an argument is lost, but this report still fails the test.
report_failure() {
    local frame file line
    for ((frame = 1; frame < ${#BASH_SOURCE[@]}; frame++)); do
        file=${BASH_SOURCE[frame]} line=${BASH_LINENO[frame - 1]}
        [[ $file == "${0%/*}"/* ]] ||
            echo "${file#"${ROOT-}"/}:$line: $(sed -n "${line}s/^ *//p" "$file")"
    done
    [[ ${FUNCNAME[1]} == complain ]] || echo "exit $1: $2"
} >&"$harness_stderr"

list_tests() {
    local name
    shopt -s extdebug # for the line of each, since they run in the order of the file
    for name in $(compgen -A function test_); do declare -F "$name"; done |
        sort -n -k 2 | cut -d ' ' -f 1
}

# shellcheck source=tests/support/check.sh
source "${0%/*}/check.sh"
# shellcheck source=/dev/null
source "$1"
shift
if (($#)); then
    # A test's own redirections must not hide the report.
    exec {harness_stderr}>&2
    trap 'report_failure "${PIPESTATUS[*]}" "$BASH_COMMAND"' ERR
    "$@"
else
    list_tests
fi
