# Lists the files that it is given as C: one catalog a folder, one row a file.

function end_catalog() {
    if (catalog)
        printf "};\nconst Catalog builtin_%s = CATALOG(%s);\n\n", catalog, catalog
}

BEGIN { print "#include \"base/builtin.h\"\n" }

FNR == 1 {
    depth = split(FILENAME, part, "/")
    sub(/\..*/, "", part[depth])
    if (part[depth - 1] != catalog) {
        end_catalog()
        catalog = part[depth - 1]
        printf "static const Builtin %s[] = {\n", catalog
    }
    gsub(/^# |^<!-- | -->$/, "")
    gsub(/[\\"]/, "\\\\&")
    printf "{{\"%s\", \"%s\"}, (const char *)(const unsigned char[]){\n", part[depth], $0
    printf "#embed \"%s\"\n, 0}},\n", FILENAME
}

END { end_catalog() }
