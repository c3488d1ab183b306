package nib.nibool.compiler;

import static nib.nibool.compiler.Scripts.assertPrints;
import static nib.nibool.compiler.Scripts.assertReports;
import static nib.nibool.compiler.Scripts.compile;
import static nib.nibool.compiler.Scripts.inFirstEdition;
import static nib.nibool.compiler.Scripts.inMain;
import static nib.nibool.compiler.Scripts.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import nib.nibool.builtin.Builtins;
import nib.nibool.builtin.Unit;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberRulesTest {
    private static final String DECLARATIONS = """
            #define HALF 0.5
            #define BIG (200 * 200)
            #define COLOURS 256
            #messages push(long force), hurt(char damage);
            #general long pull;
            long speed = 1.5;
            long count = 7;
            int n;
            char c;
            int table[4];
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            print("{}", speed * 2.0);                            # write fmul(speed, 2.0)
            print("{}", -(speed + 1.0) * -HALF);                 # write fmul(-(speed + 1.0), -HALF)
            print("{}", 1.5 * 1.5 >> 16);                        # write fmul(1.5, 1.5)
            print("{}", count * 0.5 * 0.5);                      # write fmul(count * 0.5, 0.5)
            speed *= 0.9;                                        # write speed = fmul(speed, 0.9)
            x += mag * cos(dir);                                 # write fmul(mag, cos(dir))
            x += abs(speed) * (n ? 1.0 : 2.0);                   # write fmul(abs(speed),
            x += fdiv(1, 3) * speed;                             # write fmul(fdiv(1, 3), speed)
            long copy = speed / 2; x = copy * copy;              # write fmul(copy, copy)
            long a[2] = {0, 1.5}; x = a[n] * 2.0;                # write fmul(a[n], 2.0)
            long pull = 0.5; obj o; x = o->pull * 2.0;           # write fmul(o->pull, 2.0)
            proc long f(long v) { return v * 2.0; } x = f(1.5);  # write fmul(v, 2.0)
            proc long f() { return 1.5; } x = f() * 2.0;         # write fmul(f(), 2.0)
            on push(long f) { x = f * 2.0; } order self, push(0.5); # write fmul(f, 2.0)
            long a; long b; addvect (a, b), [2.0, 9]; x = b * 2.0; # write fmul(b, 2.0)

            print("{}", 3.0 / 1.5);                              # write fdiv(3.0, 1.5)
            print("{}", 1.0 / 16.0);                             # write fdiv(1.0, 16.0)
            print("{}", speed / 2.0);                            # write fdiv(speed, 2.0)
            speed /= HALF;                                       # write speed = fdiv(speed, HALF)
            mag = mag / 16.0;                                    # write fdiv(mag, 16.0)
            x += y / speed * 2;                                  # write fdiv(y, speed)
            if (x / speed > 0.5) die;                            # write fdiv(x, speed)
            print("{}", (n + c) / 2.0);                          # write fdiv(n + c, 2.0)
            n /= 0.5;                                            # write n = fdiv(n, 0.5)

            int big = 40000;                                     # 40000 would become -25536; declare it as 'long big'
            n = -BIG;                                            # declare it as 'long n'
            { char low = -1; }                                   # -1 would become 255; declare it as 'int low'
            c = n ? 1 : COLOURS;                                 # declare it as 'int c'
            n = 0x10000;                                         # 65536 would become 0
            char a[2][2] = {{1}, {2, 300}};                      # each item of 'a' is a char
            proc f(int v) {} f(32768);                           # declare it as 'long v'
            proc char f() { return 256; }                        # declare it as 'proc int f'
            order all obj, hurt(300);                            # declare it as 'int damage'
            pal = 256;                                           # 'pal' is a char, which holds 0 to 255
            n = turnrand(40000);                                 # 's' of 'turnrand' is an int
            x = 32768.0;                                         # must be below 32768.0

            moveoff(0.5, 0);                                     # would count as 32768; write a whole number ('x += 0.5;'
            moveoff(0, -2.0);                                    # write -2
            moveoff(speed * n, 0);                               # write (speed * n) >> 16
            int v = 1.5;                                         # declare it as 'fixed v'
            n *= 1.5;                                            # write (n * 1.5) >> 16
            n = self->x;                                         # write self->ux
            ux += 0.25;                                          # 'x' and 'y' take fractions
            dir = 1.57;                                          # a full turn is 256
            x = sin(HALF);                                       # a full turn is 256
            addvect [mag, dir], [1.0, 0.5];                      # a full turn is 256
            place (x, uy), main; die;                            # write ux
            place (+HALF, 0), main; die;                         # a pair counts in whole numbers
            grid1(8.0, 0) = 1;                                   # write 8
            table[speed] = 1;                                    # write speed >> 16
            int a[2.0];                                          # write 2
            wait 0.5;                                            # a second is 70 ticks

            for (char i = 0; i < COLOURS; i++) {}                # always true; declare it as 'int i'
            while (c <= 255) c++;                                # always true; declare it as 'int c'
            while (0 <= c && n) c--;                             # always true; declare it as 'int c'
            while (40000 > (n)) n++;                             # always true; declare it as 'long n'
            while (n <= 32767) n++;                              # always true; declare it as 'long n'
            if (c < 256) die;                                    # always true
            if (c < 0) die;                                      # never true; declare it as 'int c'
            n = c != -1;                                         # always true
            if (table[0] == 0xFFFF) die;                         # never true; declare it as 'long table'
            if (dir == -64) die;                                 # never true; there -64 is 192
            if (atan2(x, y) < 0) die;                            # the result of 'atan2' is a char
            if (ux < 0 || ux > 320.0) die;                       # so write 320
            switch (c) { case 1, 256: die; }                     # never true; declare it as 'int c'
            """)
    void aSlipIsAnErrorOnlyAfterTheFirstEdition(String statements, String spelling) {
        String source = DECLARATIONS + inMain(statements);
        assertReports(spelling, compile(source));
        assertNull(compile(source).program());

        assertEquals(List.of(), inFirstEdition(source).diagnostics());
        assertNotNull(inFirstEdition(source).program());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 2 * 1.5 + n * 0.5 + count * HALF + 1.5 / 2 + 1; speed *= 2; speed /= 3;",
                "n = x / 1.0; n = x / 16.0; print(\"{} {}\", y / 0.5, 320.0 / 16.0); x = x / 4.0 * 4.0;",
                "n = x / 1.5; long ticks = x / speed; long more = x / HALF; wait ticks + more; table[x / 4.0] = 1;",
                "n = x >> 16; n = x / 65536; n = sin(n) / 1024; n = x % 0.25; n = 7.5 >> 16; n = fmul(n, speed);",
                "x = (speed >> 8) * (mag >> 8) + (speed * 0.125 >> 16) + (0.5 * 0.5) / 1.0;",
                "long v = 1.5; v = v >> 16; x = v * 0.5; long w = x; w /= 16.0; moveoff(v, w);",
                "proc long half(long v) { return v * HALF; } x = half(3); n = half(fmul(count, 2.0)) >> 16;",
                "long fromTheMap; n = fmul(fromTheMap, 0.5); x = fromTheMap * 0.5;",
                "long packed = (n << 16) + c; n = packed; long raw = 98304; n = raw / 0.5;",
                "n = 0xFFFF; n = 0x8000; n = 1 << 15; c = ~0x80; n = 0xFFFFFFFF; n = -32768; x = -32768.0;",
                "sprite = @apple + HFLIP; long hash = 2654435761; c += 300; n = count * 100000;",
                "dir = -64; dir += 300; dir = 256; n = fromdir(-32, XAXIS); x = cos(1000);",
                "char heading = -64; proc turn(char by) { dir += by; } proc veer(char by) { turn(by); } veer(heading);",
                "if (c >= 0 && c < COLOURS) die; if (c < 0 || c > 9) die; while (c >= 0 && c < n) c--;",
                "if (c >= 0) die; expect(c <= 255); while (c + 1 < 256) c++; while (c < 255) c++; if (c == 255) die;",
                "{ int x = 3; long mag = 2; place (x, mag * mag), main; } die;",
                "n = x & 0xFFFF; n = 40000 & 0xFFFF; x = (speed | 0) * 2.0; while ((c | 0) < 256) die;",
                "speed = 0; n = 0.0; moveoff(0.0, sign(speed)); x = 0.0 * speed;"
            })
    void soundCodeDrawsNoWord(String statements) {
        assertEquals(List.of(), compile(DECLARATIONS + inMain(statements)).diagnostics());
    }

    @Test
    void theSpellingsThatItGivesAreRight() throws Fault {
        assertPrints(
                (3 << 16) + " " + (2 << 16) + " 20 15",
                inMain("long speed = 1.5; int n = 10;"
                        + "print(\"{} {} {} {}\", fmul(speed, 2.0), fdiv(3.0, 1.5), fdiv(n, 0.5), (n * 1.5) >> 16);"));
    }

    @Test
    void theFirstEditionStillWraps() throws Fault {
        String source = inMain("long speed = 1.5; int big = 40000; print(\"{} {} {}\", speed * 2.0, 3.0 / 1.5, big);");
        assertEquals(List.of("0 2 -25536"), run(inFirstEdition(source)));
    }

    @Test
    void eachSlipOfAStatementIsReportedOnceAndCausesNoOther() {
        String source =
                "#define RATIO (3.0 / 1.5)\n" + inMain("int n = abs(1.5 * 2.0) + 0.5 * 3.0; mag = RATIO * 2.0;");
        assertEquals(3, compile(source).diagnostics().size());
    }

    @Test
    void aScaleTravelsAgainstTheOrderOfTheSource() {
        StringBuilder source = new StringBuilder("proc long p0() { return 1.5; }\n");
        for (int i = 1; i <= 20_000; i++) {
            source.insert(0, "proc long p" + i + "() { return p" + (i - 1) + "(); }\n");
        }
        assertReports("write fmul(p20000(), 2.0)", compile(source + inMain("x = p20000() * 2.0;")));
    }

    @Test
    void theTableRefusesAUnitForWhatItLacks() {
        Builtins<String> table = Builtins.core();
        assertThrows(IllegalArgumentException.class, () -> table.units(Unit.FIXED, "nothing"));
        assertThrows(IllegalArgumentException.class, () -> table.parameterUnits("moveoff", Unit.WHOLE, "dz"));
    }
}
