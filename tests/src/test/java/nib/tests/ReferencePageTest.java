package nib.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nib.game.world.Engine;
import org.junit.jupiter.api.Test;

class ReferencePageTest {
    private static final String HEAD = """
            # Built-ins

            `make reference` writes this page from the table that the compiler reads. [NIB-OOL](nibool.md) explains the
            language. Origin says whether [Nibbler's manual](fidelity.md) attests a built-in, only its name, or nothing of it.

            """;

    @Test
    void thePageIsWhatTheTableSays() throws IOException {
        Path page = Nib.ROOT.resolve("docs/builtins.md");
        String text = HEAD + Engine.BUILTINS.reference().strip() + "\n";
        if (Boolean.getBoolean("nib.rewrite")) {
            Files.writeString(page, text);
        }
        assertEquals(text, Files.readString(page), "run 'make reference'");
    }
}
