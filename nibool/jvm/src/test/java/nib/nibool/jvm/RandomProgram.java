package nib.nibool.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes a program of every kind of statement, from a seed. Most of its subscripts, divisors and pointers are guarded, so
 * that it runs for a while before it meets one that is not.
 */
final class RandomProgram {
    private static final String DECLARATIONS = """
            struct item { long worth; int count; int pair[2]; text name; obj owner; };
            struct span { long from; int count; };
            #general span reach;
            #messages poke(long a, obj from), tell(text news, item gift), scare;
            #general long mood;
            #general obj friend;
            long total; int small; char tiny; fixed ratio; text news;
            char bytes[8]; int shorts[8][8]; long longs[8]; char large[1100][1000]; item kept;
            obj known[8]; obj board[8][8]; text words[8]; item items[8]; item shelves[8][8];
            span spans[8]; span plots[8][8]; span widest;
            proc span joined(span a, span b) { span c = {a.from + b.from, a.count}; b.count++; return rand(3) ? c : b; }
            proc fill(long v[]) { v[rand(length(v))] = tick; }
            proc item doubled(item old) { item made = old; made.worth += old.worth; return rand(2) ? made : old; }
            proc item renamed(item old) { old.name = "a\uD83D\uDC0Db"; return old; }
            proc long spell(text t) { long s; for (int i = 0; i < length(t); i++) s = s * 3 + t[i]; return s; }
            proc long sum(long v[]) { long s; for (int i = 0; i < length(v); i++) s += v[i]; return s; }
            """;
    private static final List<String> KINDS = List.of("ant", "bee", "cat");
    private static final int PROCEDURES = 3;

    private enum Section {
        PROCEDURE,
        WAITING_PROCEDURE,
        HANDLER,
        SCRIPT
    }

    private final Random random;
    private final StringBuilder source = new StringBuilder(DECLARATIONS);
    private final List<String> numbers = new ArrayList<>();
    private final List<String> pointers = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();

    private Section section = Section.PROCEDURE;
    private boolean inKind;
    /** How many of the procedures, waiting or not, may be called from here. Others would recurse without end. */
    private int callable;

    private int names;

    private RandomProgram(long seed) {
        random = new Random(seed);
    }

    static String of(long seed) {
        return new RandomProgram(seed).write();
    }

    private String write() {
        for (callable = 0; callable < PROCEDURES; callable++) {
            begin(Section.PROCEDURE, "a", "from", "note");
            source.append("proc long work%d(long a, obj from, text note) { %s return %s; }\n"
                    .formatted(callable, statements(2), number(2)));
            begin(Section.PROCEDURE, "a", null, null);
            source.append("proc obj choose%d(int a) { %s return %s; }\n".formatted(callable, statement(0), pointer(1)));
            begin(Section.WAITING_PROCEDURE, "a", null, "note");
            source.append("proc text rest%d(long a, text note) { %s wait; %s return %s; }\n"
                    .formatted(callable, statements(2), statement(1), text(1)));
        }
        inKind = true;
        KINDS.forEach(this::kind);
        inKind = false;
        begin(Section.SCRIPT, null, null, null);
        return source + """
                object main {
                    while (true) {
                        for (int i = 0; i < 8; i++) {
                            kind sort = i %% 3 == 0 ? ant : i %% 3 == 1 ? bee : cat;
                            if (!known[i]) known[i] = place(|, sort);
                            resume known[i];
                        }
                        %s
                        wait;
                    }
                }""".formatted(statement(0).replace("self", "friend"));
    }

    private void kind(String name) {
        begin(Section.PROCEDURE, null, null, null);
        source.append("object %s { long own = %s; int mine[4]; text motto;\n"
                .formatted(name, random.nextBoolean() ? "rand(9)" : "work0(1, self, \"new\")"));
        if (random.nextInt(5) > 0) {
            begin(Section.HANDLER, "a", "from", null);
            source.append("on poke(long a, obj from) { if (rand(3)) return a; %s return %s; }\n"
                    .formatted(statements(1), number(2)));
        }
        begin(Section.HANDLER, "gift.worth", "gift.owner", "said");
        source.append("on tell(text said, item gift) { motto = said; if (!rand(6)) %s }\n".formatted(block(1)));
        source.append("on scare { if (!rand(4)) goto again; }\n");
        begin(Section.SCRIPT, "own", null, "motto");
        source.append("again: while (true) { %s wait; } }\n".formatted(statements(3)));
    }

    private void begin(Section next, String number, String pointer, String text) {
        section = next;
        reset(numbers, number, "total", "small", "tiny", "mood");
        reset(pointers, pointer, "friend");
        reset(texts, text, "news");
    }

    private static void reset(List<String> variables, String own, String... common) {
        variables.clear();
        variables.addAll(List.of(common));
        if (own != null) {
            variables.addAll(List.of(own, own));
        }
    }

    private String statements(int depth) {
        StringBuilder all = new StringBuilder();
        for (int count = 1 + random.nextInt(4); count > 0; count--) {
            all.append(random.nextInt(4) == 0 ? declaration() : statement(depth))
                    .append('\n');
        }
        return all.toString();
    }

    private String block(int depth) {
        int[] sizes = {numbers.size(), pointers.size(), texts.size()};
        String body = statements(depth - 1);
        numbers.subList(sizes[0], numbers.size()).clear();
        pointers.subList(sizes[1], pointers.size()).clear();
        texts.subList(sizes[2], texts.size()).clear();
        return "{ " + body + "}";
    }

    private String declaration() {
        String name = "v" + names++;
        String value = number(2);
        switch (random.nextInt(6)) {
            case 0 -> {
                String pointer = pointer(2);
                pointers.add(name);
                return pick("obj ", "ant ") + name + " = " + pointer + ";";
            }
            case 1 -> {
                String text = text(2);
                texts.add(name);
                return "text " + name + " = " + text + ";";
            }
            case 2 -> {
                numbers.add(name + "[1]");
                return "long %s[3]; %<s[2] = %s; total += sum(%1$s);".formatted(name, value);
            }
            case 3 -> {
                String item = pick("items[" + value + " & 7]", "shelves" + pair());
                numbers.add(name + ".pair[1]");
                texts.add(name + ".name");
                return "item %s = %s;".formatted(name, item);
            }
            default -> {
                numbers.add(name);
                return pick("long ", "long ", "int ", "char ") + name + " = (" + value + " ^ total);";
            }
        }
    }

    private String statement(int depth) {
        if (depth > 0 && random.nextInt(3) == 0) {
            return compound(depth);
        }
        boolean mayWait = section == Section.WAITING_PROCEDURE || section == Section.SCRIPT || rarely();
        return switch (random.nextInt(29)) {
            case 0, 1, 2 -> pick(numbers) + pick(" = ", " += ", " -= ", " ^= ") + "(" + number(2) + " ^ total);";
            case 3 -> pick(numbers) + pick("++;", "--;");
            case 4, 5 -> cell(1) + pick(" = ", " += ") + "(" + number(2) + " ^ small);";
            case 6 ->
                pick(pick(pointers), "known[" + index(0) + "]", "board[" + index(0) + "][2]", "items[3].owner") + " = "
                        + pointer(2) + ";";
            case 7 ->
                pick(pick(texts), "words[" + index(0) + "]", "items[" + index(0) + "].name") + " = " + text(2) + ";";
            case 8 -> "print(\"{} {} {}\", " + number(2) + ", " + text(1) + ", ratio);";
            case 9 -> guarded("%s->" + pick("mood", "ux", "sprite") + " += (" + number(0) + " ^ small);");
            case 10 -> "if (!rand(6)) " + pick("kill ", "stop ", "pause ", "resume ") + pointer(1) + ";";
            case 11 -> "order " + pick(pointer(1), "all ant", "all obj") + ", scare;";
            case 12 -> "order " + pick(pointer(1), "all bee") + ", tell(" + text(1) + ", items[" + index(0) + "]);";
            case 13, 14 ->
                mayWait && section != Section.HANDLER ? pick("wait rand(3);", "wait 0;", "wait;", "nap(1);") : "probe;";
            case 15 -> mayWait && callable > 0 ? pick(texts) + " = " + call("rest", number(1), text(1)) + ";" : "ux++;";
            case 16 -> "ratio = ratio * 0.75 + (small & 63) / (1.5 + abs(ratio));";
            case 17 ->
                pick(
                        "items[1] = items[2];",
                        "kept = items[1];",
                        "kept.worth++;",
                        "kept.count -= 30000;",
                        "items[3] = renamed(items[3]);",
                        "kept = doubled(doubled(items[2]));",
                        "kept.owner = self;",
                        "fill(longs);",
                        "addvect (x, y), [mag, dir];",
                        "move;",
                        "words[2] += \"\";");
            case 18 -> inKind ? "if (!rand(12)) " + pick("die;", "goto again;", "end;") : "probe;";
            case 19 -> "if (!rand(9)) { kill known[7]; known[7] = place(|, " + pick(KINDS) + "); }";
            case 20 -> rarely() ? "while (total != small) total++;" : "probe;";
            case 27 ->
                pick(
                        "spans[" + index(0) + "] = joined(reach, spans[" + index(0) + "]);",
                        "reach = joined(widest, plots" + pair() + ");",
                        "{ span s = {total, small}; wait 0; widest = s; s.from++; reach = s; }",
                        guarded("%s->reach = widest;"),
                        guarded("plots[1][2] = %s->reach;"),
                        "widest.from += reach.count + spans[2].from;");
            case 21, 22 -> fill("v" + names++);
            case 23, 24, 25, 26 -> repeat();
            default -> inKind ? "mine[" + number(1) + " & 3] += (own ^ small);" : "total += sum(longs);";
        };
    }

    private String compound(int depth) {
        String name = "v" + names++;
        return switch (random.nextInt(8)) {
            case 0 -> "if (" + condition(2) + ") " + block(depth);
            case 1 -> "if (" + condition(2) + ") " + block(depth) + " else " + block(depth);
            case 2 -> "for (%s %s = 0; %<s < 3; %<s++) ".formatted(pick("int", "long", "char"), name) + block(depth);
            case 3 ->
                "{ long n%s = rand(4); for (int %<s = 0; %<s < n%<s; %<s++) { if (%s) continue; %s } }"
                        .formatted(name, condition(0), block(depth));
            case 4 ->
                "{ long n%s = 40000; for (int %<s = 32766; %<s < n%<s; %<s++) { if (%<s < 0) break; %s } }"
                        .formatted(name, block(depth));
            case 5 -> "while (rand(2)) " + block(depth);
            case 6 ->
                "switch (%s %% 7) { case 0, 1: %s case 2, 3, 5: %s default: %s }"
                        .formatted("(" + number(1) + " ^ total)", block(depth), block(depth), block(depth));
            default -> {
                pointers.add(name);
                String body = block(depth);
                pointers.remove(name);
                yield "for (%s %s) %s".formatted(pick("obj", "ant", "bee"), name, body);
            }
        };
    }

    /** Uses a value twice. What comes between may change it, on every way to the second use or only on some. */
    private String repeat() {
        String name = "v" + names++;
        String value = pick(
                "total",
                "mood",
                "longs[%1$s]",
                "shorts[%1$s][%1$s + 1]",
                "items[%1$s].worth",
                "length(words[%1$s])",
                "%1$s * 2",
                "%1$s %% 3 + 1",
                "(friend ? friend->mood : 0)",
                "min(%1$s, n%1$s)");
        String change = pick(
                "",
                "",
                "total++;",
                "mood = n%1$s;",
                "%1$s = 6 - %1$s;",
                "n%1$s = 2;",
                "longs[%1$s] = n%1$s;",
                "items[%1$s].worth += 5;",
                "items[n%1$s & 7].worth = %1$s;",
                "items[%1$s] = kept;",
                "words[%1$s] = \"abc\";",
                "friend = self;",
                "total = n%1$s * 3;");
        String shape = pick(
                "if (@ > n%1$s) { # n%1$s += @; }",
                "if (@ > n%1$s) { # } n%1$s += @;",
                "if (@ > n%1$s) { # } else { n%1$s = 1; } n%1$s += @;",
                "if (@ > n%1$s || %1$s > 3) { # } n%1$s += @;",
                "if (%1$s > 3 && @ > n%1$s) { # } n%1$s += @;",
                "# n%1$s += @; # n%1$s -= 3 * (@);",
                "if (@ != n%1$s) { while (@ != n%1$s && rand(3)) { # } }");
        return ("{ long %1$s = rand(7); long n%1$s = rand(9); "
                        + shape.replace("@", value).replace("#", change) + " print(\"{}\", n%1$s); }")
                .formatted(name);
    }

    /** A loop of one store, which may run past the end of its array. */
    private String fill(String counter) {
        String cell = pick(
                "bytes[%1$s]",
                "longs[%1$s + 1]",
                "shorts[%1$s][n%1$s]",
                "shorts[n%1$s][%1$s + 1]",
                "shorts[%1$s][%1$s]",
                "large[%1$s][n%1$s]");
        return ("{ long n%1$s = rand(8); for (%2$s %1$s = rand(3); %1$s < %3$s; %1$s++) " + cell + " = %4$s; }")
                .formatted(
                        counter,
                        pick("int", "long"),
                        random.nextInt(15) == 0 ? "9" : pick("7", "n" + counter),
                        pick("0", "200", counter, "n" + counter));
    }

    private String guarded(String pattern) {
        String pointer = pick(pointers);
        return (random.nextInt(20) == 0 ? "" : "if (" + pointer + ") ") + pattern.replace("%s", pointer);
    }

    private String number(int depth) {
        if (depth == 0) {
            return random.nextInt(4) == 0 ? pick("0", "1", "7", "(0 - 3)", "64", "1000", "123456789") : pick(numbers);
        }
        String a = number(depth - 1);
        String pointer = pick(pointers);
        return switch (random.nextInt(16)) {
            case 14 ->
                pick(
                        "spell(" + text(depth - 1) + ")",
                        "charat(" + text(depth - 1) + " + \"" + "long ".repeat(9) + "\", " + a + " & 31)",
                        rarely() ? "charat(" + text(0) + ", small)" : "length(" + text(0) + ")");
            case 13 ->
                "("
                        + pick(
                                        "%1$s * 5 + %2$s",
                                        "%2$s + %1$s * 9",
                                        "%1$s * 3 - 7",
                                        "40 - %1$s",
                                        "%1$s / 3 + 1",
                                        "%1$s %% 5 - 2",
                                        "2 + %1$s + %2$s",
                                        "3 * %1$s - %2$s")
                                .formatted(a, pick(numbers))
                        + ")";
            case 0, 1, 2 -> "(" + a + pick(" + ", " - ", " * ", " & ", " | ", " ^ ") + number(depth - 1) + ")";
            case 3 ->
                "(" + a + pick(" / 7", " % 7", " % 8", " / 4", " << 3", " >> 2", " >> (total & 31)", " << tiny") + ")";
            case 4 -> "(" + a + pick(" / ", " % ") + "(" + pick(numbers) + (rarely() ? "" : " | 1") + "))";
            case 5 -> "((" + a + " + " + pick(numbers) + ")" + pick(" % 16", " % 10") + ")";
            case 6, 7 -> cell(depth - 1);
            case 8 -> "(" + condition(depth - 1) + " ? " + a + " : " + number(depth - 1) + ")";
            case 9 ->
                pick(
                        "abs(" + a + ")",
                        "sign(" + a + ")",
                        pick("min(", "max(") + pick(a + ", 9", "3, " + a, a + ", " + pick(numbers)) + ")",
                        "clamp(" + a + pick(", 2, 50)", ", 50, 2)"),
                        "clamp(" + a + ", 0, total)",
                        "rand(" + (rarely() ? "small" : "9") + ")");
            case 10 -> callable > 0 ? call("work", a, pointer(depth - 1), text(depth - 1)) : a;
            case 11 -> "order(" + pick(pointer(depth - 1), pointer, "all cat") + ", poke(" + a + ", self))";
            case 12 -> "(" + pointer + " ? " + pointer + "->mood : length(" + text(depth - 1) + "))";
            default -> pick("shorts" + pair(), "grid1" + pair(), "!!(" + condition(depth - 1) + ")");
        };
    }

    private String cell(int depth) {
        return switch (random.nextInt(6)) {
            case 0 -> "bytes[" + index(depth) + "]";
            case 1 -> "shorts[" + index(depth) + "][" + index(0) + "]";
            case 2 -> "longs[" + index(depth) + "]";
            case 3 -> "large[(" + number(depth) + ") & 1023][" + index(0) + "]";
            case 4 -> "grid1[" + index(depth) + "][" + index(0) + "]";
            default -> "items[" + index(depth) + "]" + pick(".worth", ".count", ".pair[1]");
        };
    }

    private String index(int depth) {
        String masked = "(" + number(depth) + " ^ small)" + (rarely() ? " & 15" : " & 7");
        return pick("%s", "%s", "%s", "(%s | 1) - 1", "(%s & 5) + 2", "7 - (%s)")
                .formatted(masked);
    }

    /** It may be outside a grid. */
    private String pair() {
        return "(" + pick(numbers) + " & 255, total & 127)";
    }

    private String condition(int depth) {
        return switch (random.nextInt(depth == 0 ? 5 : 7)) {
            case 0 -> "(" + number(depth) + " ^ total)" + comparison() + number(0);
            case 1 -> pick("total", "mood") + pick("", comparison() + number(depth));
            case 2 -> pick("", "!") + pointer(0);
            case 3 -> pointer(depth) + pick(" is ant", " == friend", " != self");
            case 4 -> text(depth) + " == " + text(0);
            default -> "(" + condition(depth - 1) + pick(" && ", " || ") + condition(depth - 1) + ")";
        };
    }

    private String comparison() {
        return pick(" < ", " <= ", " > ", " >= ", " == ", " != ");
    }

    private String pointer(int depth) {
        return switch (random.nextInt(depth == 0 ? 2 : 6)) {
            case 0 -> pick(pointers);
            case 1 -> "known[" + index(0) + "]";
            case 2 -> "self";
            case 3 -> callable > 0 ? call("choose", "(" + number(depth - 1) + " ^ small)") : "friend";
            case 4 -> "board" + pair();
            default -> "(" + condition(0) + " ? known[1] : friend)";
        };
    }

    private String text(int depth) {
        return switch (random.nextInt(depth == 0 ? 2 : 5)) {
            case 0 -> pick(texts);
            case 1 -> pick("\"\"", "\"ab\"", "words[" + index(0) + "]");
            case 2 -> "format(\"<{}>\", " + number(depth - 1) + ")";
            default -> "substr(" + text(depth - 1) + " + " + text(depth - 1) + ", 0, 30)";
        };
    }

    private String call(String name, String... arguments) {
        return name + random.nextInt(callable) + "(" + String.join(", ", arguments) + ")";
    }

    private boolean rarely() {
        return random.nextInt(150) == 0;
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String pick(String... choices) {
        return pick(List.of(choices));
    }
}
