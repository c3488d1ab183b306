package nib.game.world.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import nib.game.TestGame;
import nib.game.world.World;
import nib.nibool.Edition;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OverlapTest {
    /** Objects disturb themselves and each other in every way there is, and check each search against a plain loop. */
    private static final String CHAOS = """
            #messages shove, verify;
            obj crowd[40];
            long hits;

            proc reshape() { hitbox(1 + rand(4), rand(161) - 80, rand(161) - 80, rand(60), rand(60)); }
            proc long spot() { return rand(500) - 250; }

            proc check() {
                obj found = overlap(bee), first = none;
                for (obj other) {
                    if (overlaps(other)) {
                        if (!first) first = other;
                        if (other is bee) { expect(found == other); found = overlap(bee, found); hits++; }
                    }
                }
                expect(found == none && overlap == first);
            }

            proc int shift() {
                switch (rand(7)) {
                    case 0: ux = spot(); break;
                    case 1: y += spot() << 16; y %%= 250.0; break;
                    case 2: x -= 70.0; break;
                    case 3: sprite = turnrand(0); break;
                    case 4: if (crowd[0]) moveobj(crowd[0]); break;
                    case 5: mag = 90.0; dir = rand(256); move; break;
                    default: reshape();
                }
                return 1;
            }

            proc meddle() {
                int i = rand(40);
                obj p = crowd[i];
                if (!p) {
                    if (rand(2)) crowd[i] = place((spot(), spot()), ant); else crowd[i] = place(|, bee);
                    return;
                }
                switch (rand(9)) {
                    case 0: p->ux = spot(); p->uy = spot(); break;
                    case 1: p->x += spot() << 16; p->x %%= 250.0; break;
                    case 2: p->sprite ^= rand(4) * HFLIP; break;
                    case 3: order p, shove; break;
                    case 4: order p, verify; break;
                    case 5: if (rand(9) == 0) order all ant, shove; break;
                    case 6: if (p != self && rand(4) == 0) kill p; break;
                    case 7: if (rand(300) == 0) warp(p, 0, 0, 0); break;
                    default: shift();
                }
            }

            proc live() {
                reshape();
                flags +KEEP;
                while (true) {
                    for (int n = rand(6); n > 0; n--) { meddle(); check(); }
                    meddle();
                    wait 1 + rand(2);
                }
            }

            object ant { int born = shift(); on shove { shift(); } on verify { check(); } live(); }
            object bee { on shove { shift(); } on verify { check(); } live(); }
            object bystander {}
            object main {
                for (int i = 0; i < %d; i++) { rand(2); place |, bystander; }
                for (int i = 0; i < 150; i++) meddle();
                wait 30;
                print("{}", hits > 300);
            }""";

    private static final String SWEEP = """
            object foe { hitbox(1, 0, 0, 8, 8); }
            object main {
                for (int i = 1; i <= 4; i++) { foe f = place(|, foe); f->tag = i; }
                hitbox(1, 0, 0, 8, 8);
                wait;
                for (foe f = overlap(foe); f; f = overlap(foe, f)) {
                    print("{}", f->tag);
                    if (f->tag %% 2 == 0) kill f;
                    %s
                }
            }""";

    private final TestGame game = new TestGame();

    static IntStream bystanders() {
        return IntStream.range(0, 25).map(n -> n * n / 2 + n);
    }

    @ParameterizedTest
    @MethodSource("bystanders")
    void aSearchAgreesWithALoopOverEverything(int bystanders) throws Fault {
        World world = game.start(CHAOS.formatted(bystanders));
        while (game.printed.isEmpty()) {
            world.tick(0, null);
        }
        assertEquals(List.of("1"), game.printed);
    }

    @ParameterizedTest
    @CsvSource({"SECOND, 0, 1", "SECOND, 2, 1", "FIRST, 0, 1", "FIRST, 2, 0"})
    void onlyInTheFirstEditionDoBystandersDecideWhetherAMoveIsSeen(Edition edition, int bystanders, String seen)
            throws Fault {
        game.edition = edition;
        game.run(3, """
            object coin { hitbox(1, 0, 0, 8, 8); }
            object bystander {}
            object main {
                hitbox(1, 0, 0, 8, 8);
                ux = 8; uy = 8;
                coin c = place((8 + 32 * 16, 8), coin);
                for (int i = 0; i < %d; i++) place (0, 900), bystander;
                wait 2;
                expect(!overlap(coin));
                c->ux = 8;
                print("{}", overlap(coin) != none);
            }""".formatted(bystanders));
        assertEquals(List.of(seen), game.printed);
    }

    @ParameterizedTest
    @CsvSource({"SECOND, '', 1234", "SECOND, wait;, 1234", "FIRST, '', 1213413"})
    void aSweepGoesOnFromAnObjectThatItKilled(Edition edition, String rest, String visits) throws Fault {
        game.edition = edition;
        game.run(9, SWEEP.formatted(rest));
        assertEquals(visits, String.join("", game.printed));
    }

    @Test
    void aSweepGoesOnInACopyOfTheWorld() throws Fault {
        World world = game.start(SWEEP.formatted("wait 2;"));
        for (int tick = 0; tick < 16; tick++) {
            world.tick(0, null);
            world = world.copy();
        }
        assertEquals(List.of("1", "2", "3", "4"), game.printed);
    }

    /** A search of all pairs would take 30,000 x 30,000 steps, nine times the limit on a tick's work. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            2800 # 12 # ux++;
            1    # 12 # ux++;
            300  # 2  # ux++;
            2800 # 12 # if (p) p->ux++;
            1    # 12 # ux = rand(9000); uy = rand(9000);
            1    # 12 # die;
            """)
    void aCrowdStaysWithinTheWorkLimit(int spread, int size, String afterward) throws Fault {
        game.run(3, """
            long hits;
            object mote {
                hitbox(1, 0, 0, %d, %<d);
                wait;
                while (true) { obj p = overlap(mote); hits += p != none; %s wait; }
            }
            object main {
                for (long i = 0; i < 30000; i++) { place (rand(%d), rand(%<d)), mote; }
                wait 2;
                print("{}", hits > 10000);
            }""".formatted(size, afterward, spread));
        assertEquals(List.of("1"), game.printed);
    }

    /** The script spends whatever work the searches have left on counting, until it faults. */
    @Test
    void aCopyIsChargedTheSameWork() throws Fault {
        World world = game.run(3, """
            #messages grow;
            object seed { on grow { hitbox(1, 0, 0, 99, 99); } }
            object main {
                obj a = place(|, seed), b = place(|, seed);
                order a, grow; order b, grow;
                hitbox(1, 0, 0, 9, 9);
                overlap; a->ux++; wait;
                overlap; wait 2;
                obj late = place(|, seed);
                overlap; b->ux++; late->ux++; order late, grow; overlap;
                while (true) mag++;
            }""");
        assertEquals(roundsUntilFault(world.copy()), roundsUntilFault(world));
    }

    private static int roundsUntilFault(World world) {
        assertThrows(Fault.class, () -> world.tick(0, null));
        int rounds = world.machine().oldest().mag();
        assertTrue(rounds > 1_000_000, "the fault came before the loop");
        return rounds;
    }
}
