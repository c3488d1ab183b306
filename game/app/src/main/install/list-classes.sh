#!/bin/sh
# list-classes.sh HOME: writes HOME/lib/nib.classlist, the classes that the nib in HOME loads to run, check and play.
set -u
home=$(cd "$1" && pwd -P)
mkdir "$home/training" && cd "$home/training" || exit

# Runs nib with no display or sound device, and keeps every file that it might write in this folder.
trace_classes() {
    HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD XDG_CACHE_HOME=$PWD SDL_VIDEO_DRIVER=dummy ALSOFT_DRIVERS=null \
        NIB_JAVA_OPTIONS="-XX:DumpLoadedClassList=$1-$2.list -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=. -Duser.home=." \
        "$home/bin/nib" "$@" >/dev/null 2>&1
}

echo 'object main { wait 3; quit; }' >brief.con
trace_classes run polka --level 1 --ticks 20 --png frame.png &
trace_classes play brief.con
# Enough work for the back end to compile some of it.
cat >busy.con <<'END'
#messages ask(long n);
char cells[8][8];
proc long look(long n) { return cells[n & 7][1] + abs(n); }
object main {
    on ask(long n) { return look(n); }
    obj any = self;
    for (long i = 0; i < 400000; i++) z += order(any, ask(i));
}
END
trace_classes run busy.con
# No bundled game has a map in JSON.
cp -R ../starter json
echo '{"orientation":"orthogonal", "width":1, "height":1, "tilewidth":16, "tileheight":14, "tilesets":[],
    "layers":[{"type":"tilelayer", "width":1, "height":1, "data":[0]}]}' >"$(find json -name '*.tmx' | head -n 1)"
trace_classes check json
wait

# Later Javas number the lines of each list, and the numbers of two lists would clash.
# A line that one list repeats stands for as many lambdas.
awk '/ source: / { next } { sub(/ id: .*/, "") } ++here[FILENAME, $0] > most[$0] { most[$0]++; print }' ./*.list >"$home/lib/nib.classlist"
cd .. && rm -r training
