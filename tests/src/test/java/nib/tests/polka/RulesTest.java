package nib.tests.polka;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import nib.nibool.builtin.Button;
import nib.nibool.limits.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a tap is one square                | oo@.. .....             | r      | .oo@. .....
            the body follows round corners     | oo@.. .....             | dr     | ..o.. ..o@.
            a hedge stops it                   | oo@#. .....             | ru     | oo@#. .....
            so does water                      | oo@~. .....             | r      | oo@~. .....
            it cannot turn back                | oo@.. .....             | l      | oo@.. .....
            fruit makes it longer              | oo@a... ......a         | rrr    | ..ooo@. ......a
            it may follow its tail             | ooo@. .....             | dlu    | ..@o. ..oo.
            but not cross its body             | oooo@ .....             | dlu    | ..ooo ...@o
            a gate stops another colour        | oo@R. .....             | r      | oo@R. .....
            and lets its own through           | oo@rR. ......           | rrr    | ...oo@ ......
            but no crate                       | oo@rXR. .......         | rr     | .oo@XR. .......
            a crate slides                     | oo@X.. ......           | rr     | ..oo@X ......
            until something is behind it       | oo@X.a ......           | rr     | .oo@Xa ......
            a sunk crate bridges water         | oo@X~... ........       | rrrrr  | ....Xoo@ ........
            a door needs a key                 | oo@D. .....             | r      | oo@D. .....
            a key opens one door               | oo@kDD ......           | rrr    | ..oo@D ......
            the burrow is shut until the end   | oo@E.. .....a           | rr     | ..oo@. .....a
            a boulder rolls to the wall        | oo@O... .......         | r      | .oo@..O .......
            and passes the blow on             | oo@O.O.. ........       | r      | .oo@O..O ........
            and breaks a pot                   | oo@O.U. .......         | r      | .oo@O.. .......
            and sinks at the first water       | oo@O.~~. ........       | rrrr   | ...oo@~. ........
            bars stop the snake                | oo@!. 1....             | r      | oo@!. 1....
            the tail holds a plate             | oo@1..!. ........       | rrrrr  | ...1.oo@ ........
            but only so far                    | oo@1...! ........       | rrrrr  | ...1oo@! ........
            a crate holds a plate              | oo@X1. ...!..           | rd     | ..ooX. ...@..
            every plate must be held           | oo@X1. 1..!..           | rd     | .oo@X. 1..!..
            but not another circuit's          | oo@X1. 2..!..           | rd     | ..ooX. 1..@..
            nothing to spit without a chilli   | ooo@.U ......           | f      | ooo@.U ......
            a seed breaks a pot, for a square  | oo@f.UU .......         | rf     | .oo@..U .......
            the last three squares stay        | oo@f.UU .......         | rff    | .oo@..U .......
            a seed crosses water to a crate    | oo@f~X.. ........       | rf     | .oo@~.X. ........
            raised bars stop a seed            | oo@f!U 1.....           | rf     | .oo@!U 1.....
            a beetle turns right at a wall     | oo@..t ......           | rr     | ..oo@. ....t.
            a beetle is in the way             | oo@t. .....             | r      | oo@t. .....
            fenced in, it leaves fruit         | oo@.t ....#             | r      | .oo@a ....#
            a chameleon copies each step       | oo@.. .c... .....       | rd     | ..oo. ...@. ..c..
            unless it is blocked               | oo@.. c#... .....       | rd     | ..oo. .#.@. c....
            a belt carries a crate each turn   | oo@X>>>. ........       | rd     | ..oo>>X. ...@....
            nothing goes against a belt        | oo@<. .....             | r      | oo@>. .....
            not even a boulder                 | oo@O.<. .......         | r      | .oo@O>. .......
            a pipe leads to its twin           | oo@p ...# q...          | r      | .oop ...# p@..
            and may turn the snake             | oo@p.. ...#.. ...#n.    | rr     | ..op.. ...#o@ ...#p.
            only its mouth lets things in      | oo@q. ..... q....       | r      | oo@p. ..... p....
            a boulder comes round to the tail  | q..oo@O.p .........     | r      | p..Ooo@.p .........
            a seed goes through a pipe         | oo@fp ..... q.U..       | rf     | .oo@p ..... p....
            a short snake crosses spikes       | oo@x..... .........     | rrrrr  | ...x.oo@. .........
            """)
    void rule(String name, String before, String moves, String after) throws Fault {
        assertEquals(after, PolkaPlayer.on(before).play(moves).board());
    }

    @Test
    void aHeldDirectionGlidesOnButASlowTapDoesNot() throws Fault {
        int right = Button.RIGHT.bit();
        assertEquals(
                ".oo@...", PolkaPlayer.on("oo@....").hold(right, 11).play("").board());
        assertEquals(
                "...oo@.", PolkaPlayer.on("oo@....").hold(right, 25).play("").board());
    }

    @Test
    void aUTurnWithinOneSquareIsRemembered() throws Fault {
        PolkaPlayer player = PolkaPlayer.on("oo@.. .....");
        player.hold(Button.RIGHT.bit(), 1).hold(Button.DOWN.bit(), 1).hold(Button.LEFT.bit(), 1);
        assertEquals("...o. ..@o.", player.play("").board());
    }

    @Test
    void theOpenBurrowSwallowsTheSnake() throws Fault {
        assertFalse(PolkaPlayer.on("oo@aE").play("rr").sees("2 moves").has("segment"));
    }

    @Test
    void aBeetleKeepsTheBurrowShut() throws Fault {
        assertEquals(
                ".oo@.. ###### .t....",
                PolkaPlayer.on("oo@E.. ###### t.....").play("r").board());
    }

    @Test
    void aSnakeWithNoMoveFliesApartAndEnterTriesAgain() throws Fault {
        PolkaPlayer player = PolkaPlayer.on("oo@a").play("r").hold(0, 200).sees("STUCK!");
        assertFalse(player.has("snake") || player.has("segment"));
        assertEquals("oo@a", player.play("e").board());
    }

    @Test
    void aSnakeThatCanStillSpitIsNotStuck() throws Fault {
        assertEquals("..oo@.", PolkaPlayer.on("oo@fU.").play("r").play("fr").board());
    }

    @Test
    void spikesStabTheTailOnTheFifthMoveAndUndoMendsIt() throws Fault {
        PolkaPlayer player =
                PolkaPlayer.on("oo@..x...").play("rrrrr").hold(0, 200).sees("OUCH!");
        assertFalse(player.has("snake"));
        assertEquals("....oo@..", player.play("x").board());
    }

    @Test
    void aChameleonAtRestHasTheColourOfItsSquare() throws Fault {
        PolkaPlayer player = PolkaPlayer.on("oo@. c...").tap('r');
        int moving = player.all("chameleon").get(0).pal();
        int resting = player.play("").all("chameleon").get(0).pal();
        assertEquals(
                PolkaPlayer.POLKA
                        .cartridge()
                        .assets()
                        .tiles()
                        .get(0)
                        .art()
                        .normal()
                        .at(0, 0),
                resting);
        assertNotEquals(resting, moving);
    }
}
