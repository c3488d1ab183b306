package nib.nibool.compiler;

import static nib.nibool.compiler.Scripts.HOST;
import static nib.nibool.compiler.Scripts.assertFaults;
import static nib.nibool.compiler.Scripts.assertPrints;
import static nib.nibool.compiler.Scripts.inMain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;
import nib.nibool.state.Fingerprint;
import nib.nibool.state.PersistValue;
import nib.nibool.state.Persistence;
import nib.nibool.state.StateHash;
import nib.nibool.state.ValueView;
import org.junit.jupiter.api.Test;

/** Records and local arrays as the host meets them: copied, counted, saved, hashed and shown. */
class AggregatesTest {
    private final List<String> printed = new ArrayList<>();

    private Machine<String> start(String source) {
        return new Machine<>(Scripts.program(Scripts.compile(source)), 1, printed::add);
    }

    private Machine<String> afterOneTick(String source) throws Fault {
        Machine<String> machine = start(source);
        machine.tick(HOST, 0);
        return machine;
    }

    @Test
    void inACopyAParameterStillRefersToItsArray() throws Fault {
        Machine<String> original = afterOneTick("""
                struct bag { int items[2]; obj owner; };
                bag bags[2];
                proc bump(int a[], int b[], int c[]) { wait; a[0]++; b[0]++; c[0]++; }
                object main {
                    int own[1];
                    {
                        bag local = {{10}, self};
                        bump(bags[1].items, own, local.items);
                        print("{} {} {} {}", bags[1].items[0], own[0], local.items[0], local.owner == self);
                    }
                }""");
        for (Machine<String> machine : List.of(original.copy(), original.copy().copy(), original)) {
            machine.tick(HOST, 0);
        }
        assertEquals(List.of("1 1 11 1", "1 1 11 1", "1 1 11 1"), printed);
    }

    @Test
    void anArrayOutlivesItsObjectWhileAParameterRefersToIt() throws Fault {
        Machine<String> machine = afterOneTick("""
                object holder { text words[1] = {"old"}; }
                proc keep(holder h, text w[]) { kill h; w[0] += "er"; wait; print(w[0]); }
                object main { { holder h = place(|, holder); keep(h, h->words); } }""").copy();
        machine.tick(HOST, 0);
        assertEquals(List.of("older"), printed);
    }

    @Test
    void aWaitingScriptCountsEachLocalArrayOnceAndNoGlobalOne() throws Fault {
        String source =
                "long g[%d]; proc nap(long a[], long b[], long c[]) { wait; } object main { { long v[%d]; nap(v, v, g); } }";
        long least = afterOneTick(source.formatted(1, 1)).bytes();
        assertEquals(4000, afterOneTick(source.formatted(1, 1001)).bytes() - least);
        assertEquals(4000, afterOneTick(source.formatted(1001, 1)).bytes() - least);
    }

    @Test
    void theTextsOfRecordsAreCountedAndGivenBack() throws Fault {
        String source = """
                struct tag { text name; };
                struct crate { tag tags[2]; };
                crate kept;
                object other { crate own = kept; }
                object main { { crate c; c.tags[1].name = "four"; %s } }""";
        long least = afterOneTick(source.formatted("")).bytes();
        assertEquals(8, afterOneTick(source.formatted("kept = c;")).bytes() - least);
        assertEquals(
                0,
                afterOneTick(source.formatted("kept = c; kill place(|, other); kept.tags[1] = kept.tags[0];"))
                                .bytes()
                        - least);
    }

    @Test
    void localArraysCountTowardTheLimits() throws Fault {
        assertFaults("256 MB", "proc deeper() { char big[140000000]; deeper(); } object main { deeper(); }");
        assertFaults("does a loop lack a 'wait'?", inMain("while (true) { char v[4000]; }"));
        assertPrints("done", inMain("for (int i = 0; i < 300; i++) { char v[1000000]; } print(\"done\");"));
    }

    @Test
    void faultsNameTheArrayThatAParameterRefersTo() {
        assertFaults(
                "subscript 2 is out of range: in pair[2]",
                "int pair[2]; proc f(int v[]) { v[2] = 1; } object main { f(pair); }");
        assertFaults(
                "cannot write to square [-1][0]",
                "struct s { int n; }; s cells[2][2]; object main { cells(-16, 0).n = 1; }");
        assertFaults("this one is none", inMain("kind k; place |, k;"));
    }

    @Test
    void savedRecordsGoByTheNamesOfTheirFieldsAndKinds() throws Fault {
        Map<String, PersistValue> saved = Persistence.take(afterOneTick("""
                struct entry { text name; long score; kind foe; int gone; char marks[2][2]; };
                persist entry table[2];
                persist entry best;
                object wasp {}
                object main {
                    best.name = "ann";
                    best.score = 70000;
                    best.foe = wasp;
                    best.marks[1][0] = 9;
                    table[1] = best;
                }"""));
        assertEquals(PersistValue.ofTexts(List.of(2), List.of("", "wasp")), saved.get("table.foe"));
        assertEquals(PersistValue.ofNumbers(List.of(), 70000), saved.get("best.score"));
        assertEquals(PersistValue.ofNumbers(List.of(2, 2), 0, 0, 9, 0), saved.get("table.marks[1]"));

        Machine<String> later = start("""
                struct entry { int added; kind foe; char marks[3][3]; int score; text name; };
                persist entry table[3] = {{1}, {2}};
                persist entry best;
                object moth {}
                object wasp {}
                object main {
                    entry e = table[1];
                    print("{} {} {} {} {} {}", e.added, e.foe, e.marks[1][0], e.score, e.name, best.name);
                }""");
        Persistence.give(later, saved);
        later.tick(HOST, 0);
        assertEquals(List.of("2 wasp 9 32767 ann ann"), printed);
    }

    private int hash(String source) throws Fault {
        Machine<String> machine = afterOneTick(source);
        StateHash hash = new StateHash();
        hash.begin(machine);
        new Fingerprint(hash, machine.program(), tile -> tile, 0).addVariables(machine, true);
        return hash.value();
    }

    @Test
    void aHashGoesByTheNamesOfFieldsAndKinds() throws Fault {
        String main = " s v[2]; kind kinds[1]; object main { v[1].n = %d; v[1].k = %s; kinds[0] = a; }";
        String one = "object a {} object b {} struct s { int n; kind k; };" + main;
        String reordered = "object b {} object a {} struct s { kind k; int n; };" + main;
        assertEquals(hash(one.formatted(1, "a")), hash(reordered.formatted(1, "a")));
        assertNotEquals(hash(one.formatted(1, "a")), hash(one.formatted(2, "a")));
        assertNotEquals(hash(one.formatted(1, "a")), hash(one.formatted(1, "b")));
    }

    @Test
    void valuesAreShownAsTheAuthorWroteThem() throws Fault {
        Machine<String> machine = afterOneTick("""
                enum mood { CALM, CROSS };
                struct foe { kind what; mood temper; fixed speed[2]; text name; };
                foe foes[] = {{main, CROSS, {0.5, 4}, "a"}};
                object main {}""");
        ValueView foes = ValueView.of(machine.program().image().globals().find("foes"), machine);
        assertEquals("foe[1]", foes.type());
        assertEquals("{{what = main, temper = CROSS, speed = {0.5, 4}, name = \"a\"}}", foes.text());
        assertEquals("fixed[2]", foes.part(0).part(2).type());
    }
}
