# expect TEXT COMMAND... runs a command, and ends the script unless its output holds the text.
expect() {
    local wanted=$1 output
    shift
    output=$("$@")
    grep -qF -- "$wanted" <<<"$output" || { printf 'Expected "%s" from %s, but got:\n%s\n' "$wanted" "$*" "$output" && exit 1; }
}
