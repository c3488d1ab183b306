#!/bin/sh
# From the top of the checkout: plays each game to a moment worth showing, and keeps that frame as its cover.png.
set -eu

# cover GAME TICKS [OPTION...] presses the buttons in NAME.input, if there is such a file here.
cover() {
    game=data/$1 ticks=$2 input=$(dirname "$0")/${1##*/}.input
    shift 2
    [ ! -f "$input" ] || set -- "$@" --input "$input"
    # nib refuses to write over a file of the game that it runs.
    target/nib/bin/nib run "$game" --seed 1 --ticks "$ticks" --png target/cover.png "$@"
    mv target/cover.png "$game/cover.png"
}

cover polka 100
cover hopper 100
cover cellar 125
cover comet 400
cover examples/duel 274
cover examples/fire 200
cover examples/paint 220
cover examples/plasma 20
cover examples/raycaster 220
cover examples/starfield 220
