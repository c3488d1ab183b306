#!/bin/sh
# build.sh FOLDER, from the top of the checkout: writes the bundled games and examples there as web pages, with a front
# page that shows what the launcher does.
set -eu
site=$1

# The first text that a game.toml gives to a key, as HTML.
quoted() {
    sed -n "s/^$2 = \"\(.*\)\"\$/\1/p" "$1/game.toml" | sed 's/&/\&amp;/g; s/</\&lt;/g; q'
}

add_pages() {
    for game in "$1"/*; do
        name=${game##*/}
        target/nib/bin/nib pack "$game" "$site/$name.html" >&2
        cp "$game/$(quoted "$game" picture)" "$site/$name.png"
        printf '<a href="%s.html"><img src="%s.png" alt=""><h2>%s</h2>%s</a>\n' \
            "$name" "$name" "$(quoted "$game" title)" "$(quoted "$game" line)"
    done
}

mkdir -p "$site"
while IFS= read -r line; do
    case $line in
        '<!-- games -->') add_pages target/nib/games ;;
        '<!-- examples -->') add_pages target/nib/examples ;;
        *) printf '%s\n' "$line" ;;
    esac
done <"$(dirname "$0")/index.html" >"$site/index.html"
# GitHub Pages then serves the files as they are.
: >"$site/.nojekyll"
