#!/usr/bin/env bash
# Runs a program built with ThreadSanitizer through every kind of parallel work.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# GLib's own locks are futexes, which the sanitizer cannot see; so it watches our code alone.
export G_SLICE=always-malloc TSAN_OPTIONS='halt_on_error=1 ignore_noninstrumented_modules=1'
# It needs addresses that are not randomised as widely as recent kernels do.
run() { setarch -R "$program" -q -j 4 "$@"; }
program=$1

setarch -R "$program" new kids -o "$scratch/book.yaml"
for output in o.pdf o.ps o%d.svg o.json; do
    run book "$scratch/book.yaml" -o "$scratch/$output" --cover "$scratch/cover.pdf"
done
run book "$scratch/book.yaml" --dpi 20 -o "$scratch/o%d.png" --cover "$scratch/cover.pdf"
run --input "$scratch/o.json" --answers 4 -o "$scratch/again.pdf"
run --size 3 --count 150 -o "$scratch/repeats.txt"
run --algorithm kruskal --size 400 -o "$scratch/large.svg"
run --size 6 --count 600 -o "$scratch/long.pdf"
echo "no races found"
