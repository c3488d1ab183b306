package nib.game.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class HelpTest {
    /** Picocli may end a line after any full stop, even the one in {@code game.toml}. */
    @Test
    void noFileNameIsSplitBetweenLines() {
        Pattern split = Pattern.compile("\\.\\R *[a-z]");
        for (CommandLine command : Main.withAllCommands().getSubcommands().values()) {
            String help = command.getUsageMessage(CommandLine.Help.Ansi.OFF);
            assertFalse(split.matcher(help).find(), help);
        }
    }
}
