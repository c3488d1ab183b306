package nib.game.world.level;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import nib.game.TestGame;
import nib.nibool.Edition;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Flag {@code KEEP} on an object that has not had its first turn when the site changes. */
class KeepTest {
    private static final String PLACE_AND_CHANGE = """
            proc stay() { flags +KEEP; }
            proc nap() { wait; }
            object sky { %s }
            object main {
                obj s = place((0, 0), sky);
                s->tag = 7;
                %s
                print("{}", s != none);
                wait;
                print("{}", s != none);
            }""";

    private final TestGame game = new TestGame();

    /** The answer tells whether the object lives just after the change, and then a tick later. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            flags +KEEP;                                # loadlevel(0);                 # 11
            z = -1; hitbox(1, 0, 0, 4, 4); flags +P +KEEP; wait; # warp(self, 0, 0, 0); # 11
            stay();                                     # respawn(self);                # 11
            flags +KEEP;                                # loadlevel(0); loadlevel(0);   # 11
            flags +KEEP;                                # pause s; loadlevel(0);        # 11
            if (tag == 7) flags +KEEP;                  # loadlevel(0);                 # 11
            if (tag == 8) flags +KEEP;                  # loadlevel(0);                 # 10
            if (tag == 8) flags +KEEP;                  # warp(s, 0, 0, 0);             # 11
            if (tag == 8) flags +KEEP;                  # wait; loadlevel(0);           # 00
            flags +KEEP;                                # stop s; loadlevel(0);         # 00
            print("ran"); flags +P -KEEP;               # loadlevel(0);                 # 00
            print("ran"); while (!tag) wait; flags +KEEP; # loadlevel(0);               # 00
            print("ran"); nap(); stay();                # loadlevel(0);                 # 00
            """)
    void itCountsIfItIsSetAboveTheFirstWait(String script, String change, String alive) throws Fault {
        game.run(80, PLACE_AND_CHANGE.formatted(script, change));
        assertEquals(alive, String.join("", game.printed));
    }

    @Test
    void inTheFirstEditionItComesTooLate() throws Fault {
        game.edition = Edition.FIRST;
        game.run(2, PLACE_AND_CHANGE.formatted("flags +KEEP;", "loadlevel(0);"));
        assertEquals(List.of("0", "0"), game.printed);
    }
}
