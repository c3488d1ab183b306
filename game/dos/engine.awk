# Rewrites TeaVM's all.c, which includes each class, as the one file that is compiled. It is given all.c twice,
# and CALL_SITES is the path of callsites.c.

function wrap(macro, header) {
    print "#define " macro " " $2
    print "#include \"" header "\""
}

# TeaVM lists every call in the program, in 200 KB, though only the few within a try have a handler.
function list_handlers(line, site) {
    site = -1
    while ((getline line < CALL_SITES) > 0) {
        if (line ~ /^TeaVM_CallSite teavm_callSites/) {
            print "TeaVM_CallSite *find_call_site(int32_t id) { static TeaVM_CallSite none; switch (id) {"
            site = 0
        } else if (site < 0) {
            print line
        } else if (line ~ /firstHandler = NULL/) {
            site++
        } else if (line ~ /firstHandler/) {
            sub(/, *$/, "", line)
            print "case " site++ ": { static TeaVM_CallSite site = " line "; return &site; }"
        }
    }
    print "default: return &none; } }"
}

# All declarations come first, or a wrapper would apply to those that its class is the first to include.
NR == FNR {
    if (/"classes\//) {
        sub(/\.c"/, ".h\"")
    }
    if (!/\.c"/) {
        print
    }
    next
}
/"callsites\.c"/ { list_handlers(); next }
/\/nib\/game\/draw\// { wrap("DRAWING_CLASS", "drawing.h"); next }
/\/nib\/game\/(demo|dos\/files|host|input|player|save|session)\// ||
/\/java\/(math|nio\/charset|text|util\/stream)\/|\/teavm\/classlib\// ||
/Builtins\.c|\/(Dos[A-Za-z]*|Engine|Outlines|Persist[A-Za-z]*|Inspection|ValueView|World)\.c/ {
    wrap("COMPACT_CLASS", "compact.h")
    next
}
{ print }
