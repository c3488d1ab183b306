package nib.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import nib.tests.Nib;
import nib.tests.author.Editor;

/** How long an editor waits for {@code nib lsp} on Polka, through the pipes, from the server's first answers on. */
final class EditorBench {
    private static final int ROUNDS = 30;
    private static final double TARGET_MILLIS = 100;

    private interface Exchange {
        void run() throws Exception;
    }

    private EditorBench() {}

    static void run() throws Exception {
        Path main = Nib.ROOT.resolve("data/polka/main.con");
        String uri = Editor.uri(main);
        String text = "proc probe() {}\n" + Files.readString(main);
        long start = System.nanoTime();
        try (Editor editor = new Editor()) {
            editor.open(uri, text);
            editor.change(uri, text);
            System.out.printf("%-16s %6.0f ms%n", "start and open", (System.nanoTime() - start) / 1e6);
            StringBuilder typed = new StringBuilder(text);
            time("diagnostics", () -> editor.change(uri, typed.append(' ').toString()));
            time("completion", () -> editor.ask("completion", uri, 0, 14));
            for (String question : List.of("hover", "definition", "references", "rename", "documentSymbol")) {
                time(question, () -> editor.ask(question, uri, 0, 6));
            }
        }
    }

    private static void time(String name, Exchange exchange) throws Exception {
        double[] millis = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            exchange.run();
            millis[round] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        double worst = millis[ROUNDS - 1];
        System.out.printf(
                "%-16s %6.1f ms median %6.1f ms worst  target %.0f ms  %s%n",
                name, millis[ROUNDS / 2], worst, TARGET_MILLIS, worst <= TARGET_MILLIS ? "met" : "MISSED");
    }
}
