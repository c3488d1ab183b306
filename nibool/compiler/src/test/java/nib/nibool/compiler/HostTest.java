package nib.nibool.compiler;

import static nib.nibool.builtin.Origin.ATTESTED;
import static nib.nibool.builtin.Origin.OURS;
import static nib.nibool.compiler.Scripts.assertContains;
import static nib.nibool.compiler.Scripts.inMain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nib.nibool.builtin.Builtins;
import nib.nibool.codegen.Listing;
import nib.nibool.image.Kind;
import nib.nibool.image.Variable;
import nib.nibool.limits.Fault;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Program;
import org.junit.jupiter.api.Test;

/** What a host can do. The test is its own host. */
class HostTest {
    private final Builtins<HostTest> table = Builtins.core();
    private final List<String> printed = new ArrayList<>();
    private Program<HostTest> program;
    private Machine<HostTest> machine;
    private int camera;

    private void load(String source) {
        program = Scripts.program(Scripts.compile(Map.of("main.con", source), table));
        machine = new Machine<>(program, 1, printed::add);
    }

    private List<String> run(String source, int ticks) throws Fault {
        load(source);
        for (int i = 0; i < ticks; i++) {
            machine.tick(this, 0);
        }
        return printed;
    }

    @Test
    void argumentsOfEveryTypeArrive() throws Fault {
        table.function(
                "text show(char c, pair at, text t, obj p, kind k)",
                OURS,
                "",
                (host, call) -> call.result(call.number(0) + " " + call.x(1) / 65536.0 + " " + call.y(1) / 65536.0 + " "
                        + call.text(2) + " " + (call.object(3) == call.self()) + " " + call.kind(4)));
        table.function("int show", OURS, "", (host, call) -> call.result(70000));
        String script =
                "long wide = 257; x = 0.5; y = 0.25; print(show(wide, (+1, 2), \"t\", self, main)); print(show(0, 3, -1, \"\", none, main)); print(\"{}\", show);";
        assertEquals(List.of("1 1.5 2.0 t true main", "0 3.0 -0.75  false main", "4464"), run(inMain(script), 1));
    }

    @Test
    void variablesConstantsFlagsAndSlots() throws Fault {
        table.variable("int camx", OURS, "", host -> host.camera, (host, value) -> host.camera = value);
        table.constant("WIDE", 32767, OURS, "");
        int ghostly = 4;
        table.flag("G", ghostly, OURS, "");
        table.flag("H", 8, OURS, "");
        table.reserveSlots(2);
        table.function("mark", OURS, "", (host, call) -> call.self().setSlot(1, 9));
        String script = "int own = 1; camx = WIDE; camx += 2; flags +G +H +S; mark; print(\"{} {}\", camx, own);";
        assertEquals(List.of("-32767 1"), run("#flags H;" + inMain(script), 1));
        assertEquals(ghostly | Obj.FLAG_S | 1 << 8, machine.oldest().flags());
        assertEquals(9, machine.oldest().slot(1));
    }

    @Test
    void everyKindOfStoreToAWatchedObjectIsReportedOnce() throws Fault {
        table.watchesMoves("moved");
        table.function("int moved(obj p)", OURS, "", (host, call) -> {
            call.result(
                    call.object(0) == machine.moves().poll() && machine.moves().poll() == null ? 1 : 0);
            machine.moves().add(call.object(0));
        });
        String script = """
                #messages step;
                object it { on step { y += mag; } }
                object main {
                    obj p = place(|, it);
                    moved(p);
                    p->ux = 3; p->y++;   expect(moved(p));
                    p->pal = 3; x = 1;   expect(!moved(p));
                    p->sprite ^= HFLIP;  expect(moved(p));
                    order p, step;       expect(moved(p));
                    moved(self);
                    x++;                 expect(moved(self));
                    moveoff(1, 1);       expect(moved(self));
                    print("done");
                }""";
        assertEquals(List.of("done"), run(script, 1));
    }

    @Test
    void aBodyCanSleepButNotUnderAHandler() throws Fault {
        table.function("long nap(int ticks)", OURS, "", (host, call) -> {
            call.result(5);
            call.sleep(call.number(0));
        });
        String script = "on m { nap(1); } print(\"{} {} {}\", 1 + nap(2), nap(0), tick); wait; order self, m;";
        assertEquals(List.of("6 5 3"), run("#messages m;" + inMain(script), 3));
        assertContains(
                "under a handler",
                assertThrows(Fault.class, () -> machine.tick(this, 0)).report());
    }

    @Test
    void aBodyCanPlaceAndStillSeeItsArguments() throws Fault {
        table.function("long spawn(kind k, long answer)", OURS, "", (host, call) -> {
            call.result(1);
            Obj made = machine.place(host, call.kind(0), 3 << 16, 0);
            printed.add(made.isAlive() + " " + made.z() + " " + call.number(1) + " "
                    + call.self().kind());
        });
        String kinds =
                "proc int deep(int n) { return n ? deep(n - 1) + abs(-1) : ux; } object egg { int z = deep(150); }"
                        + "proc int betray() { for (main m) kill m; } object viper { int z = betray(); }";
        assertEquals(
                List.of("true 153 7 main", "11", "true 0 8 main"),
                run(kinds + inMain("print(\"{}\", 10 + spawn(egg, 7)); spawn(viper, 8); print(\"never\");"), 1));
    }

    @Test
    void aFaultPassesThroughABodyAndIsKept() {
        table.function("spawn(kind k)", OURS, "", (host, call) -> machine.place(host, call.kind(0), 0, 0));
        String source = "proc int again() { spawn(doll); }\nobject doll { int n = again(); }\nobject main { again(); }";
        Fault fault = assertThrows(Fault.class, () -> run(source, 1));
        assertContains("200 deep", fault.report());
        assertTrue(fault.report().endsWith("called from the script of main (main.con:3)"), fault.report());
        assertSame(fault, assertThrows(Fault.class, () -> machine.tick(this, 0)));
    }

    @Test
    void aFaultBetweenTicksIsReportedByTheNext() throws Fault {
        run("object bomb { int n = 1 / z; } object main {}", 1);
        assertFalse(machine.place(this, program.kind("bomb"), 0, 0).isAlive());
        assertContains(
                "in object bomb",
                assertThrows(Fault.class, () -> machine.tick(this, 0)).report());
    }

    @Test
    void aBodyCanFaultAndCharge() {
        table.function("toil(long n)", OURS, "", (host, call) -> call.charge(call.number(0)));
        assertContains(
                "main.con:2:1: error: more than 100 million",
                assertThrows(Fault.class, () -> run(inMain("toil(60000000);\ntoil(60000000);"), 1))
                        .report());
    }

    @Test
    void theHostWalksAndKills() throws Fault {
        run("object mote {}" + inMain("for (int i = 0; i < 100; i++) place (i, 0), mote;"), 1);
        int visited = 0;
        for (Obj object = machine.oldest(); object != null; object = object.younger()) {
            if (++visited % 10 != 0) {
                machine.kill(object);
                // Enough comings and goings to have the dead swept out under the walk.
                for (int i = 0; i < 300; i++) {
                    machine.kill(machine.place(this, program.kind("mote"), 0, 0));
                }
            }
        }
        assertEquals(101, visited);
        assertNull(machine.object(1));
        assertEquals(18 << 16, machine.copy().object(20).x());
        assertEquals(10, machine.oldest().serial());
    }

    @Test
    void theHostSetsVariablesAsAScriptWould() throws Fault {
        run(
                "persist int best; object door { char key; text name; door twin; int list[2]; print(\"{} {} {} {}\", key, name, !twin, x); } object main {}",
                1);
        Kind door = program.kind("door");
        Obj made = machine.place(this, door, 5, 0);
        made.set(door.variable("key"), 257);
        made.set(door.variable("name"), "red");
        made.set(door.variable("twin"), machine.oldest());
        made.set(door.variable("ux"), 2);
        machine.tick(this, 0);
        assertEquals(List.of("1 red 1 131072"), printed);
        assertEquals(255, door.variable("key").max());
        assertFalse(door.variable("list").isNumber());
        assertThrows(IllegalArgumentException.class, () -> machine.oldest().set(door.variable("key"), 1));
        assertEquals(
                List.of("best"),
                program.globals().stream()
                        .filter(Variable::isPersistent)
                        .map(Variable::name)
                        .toList());
    }

    @Test
    void mapSizedGridsFollowGrid1() throws Fault {
        table.function("grow", OURS, "", (host, call) -> {
            machine.resizeGrids(30, 40);
            machine.grid().set(29, 39, 5);
        });
        String script = "seen[19][12] = 1; screen = grid1; grow; print(\"{} {} {}\", columns, rows, seen[19][12]);"
                + "seen = grid1; print(\"{}\", seen[29][39]); wait; screen = grid1;";
        assertEquals(List.of("30 40 0", "5"), run("char seen[][]; int screen[20][13];" + inMain(script), 1));
        assertContains(
                "cannot copy grid1[30][40] to screen[20][13]",
                assertThrows(Fault.class, () -> machine.tick(this, 0)).report());
    }

    @Test
    void aMapTooLargeForItsGridsFaults() throws Fault {
        run("obj a[][], b[][]; object main {}", 1);
        machine.resizeGrids(2047, 2047);
        assertContains(
                "256 MB", assertThrows(Fault.class, () -> machine.tick(this, 0)).report());
    }

    @Test
    void randomNumbersAreSplitMix64() throws Fault {
        // The generator's published first outputs for seed 1234567 end in these digits.
        load(inMain("for (int i = 0; i < 3; i++) print(\"{}\", rand(1000000));"));
        new Machine<>(program, 1234567, printed::add).tick(this, 0);
        assertEquals(List.of("365317", "807973", "370423"), printed);
    }

    @Test
    void callsOrdersAndWaitsAllocateNothing() throws Fault {
        run(
                "#messages m(text t); proc int f(int n, obj p) { if (n) return f(n - 1, p) + abs(n); wait; }"
                        + inMain(
                                "on m(text t) { return 1; } while (1) { for (obj o) f(20, o); order all obj, m(\"t\"); }"),
                10);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) {
            machine.tick(this, 0);
        }
        assertTrue(threads.getCurrentThreadAllocatedBytes() - before < 10_000);
    }

    @Test
    void theReferenceListsEntriesUnderTheirSections() {
        table.section("Extras");
        table.function("int solidat(pair at)", ATTESTED, "At | or elsewhere.", (host, call) -> {});
        assertTrue(table.reference().endsWith("""
                ## Extras

                | Built-in | Meaning | Origin |
                |---|---|---|
                | `int solidat(pair at)` | At \\| or elsewhere. | attested |
                """));
        assertThrows(IllegalArgumentException.class, () -> table.function("abs(int n)", OURS, "", (host, call) -> {}));
    }

    @Test
    void theListingShowsCodeUnderItsSource() {
        load("long n;\nobject main {\n    n = sin(z) + 2;\n}");
        assertEquals("""
                == the script of main
                main.con:3: n = sin(z) + 2;
                       1  GET_OWN                n1 = self.n7
                       2  BUILTIN                register 0 = sin, with the values from 1 up to 2
                       3  ADD_K                  n0 = n0 + 2
                       4  SET_GLOBAL             globals.n0 = n0
                main.con:2: object main {
                       5  LOAD_SELF              r0 = self
                       6  STOP                   stop r0
                """, Listing.of(program));
    }
}
