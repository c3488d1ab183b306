package nib.game.cli;

import java.util.Locale;
import nib.game.cli.terminal.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the manual page from the same descriptions as {@code --help}. */
@CommandLine.Command(
        name = "man",
        description = "Print the manual page, in roff.",
        footer = "%nTo read it: nib man | man -l -")
final class ManCommand extends Command {
    @Override
    void run() {
        CommandSpec nib = Main.withAllCommands().getCommandSpec();
        Terminal.out(".TH NIB 1 \"\" \"" + nib.version()[0] + "\"\n.SH NAME");
        text("nib - " + nib.usageMessage().description()[0]);
        Terminal.out(".SH SYNOPSIS\n.B nib\n.I COMMAND\n[\\fIOPTION\\fR...]\n.SH COMMANDS");
        nib.subcommands().values().forEach(command -> describe(command.getCommandSpec()));
        Terminal.out(".SH EXIT STATUS");
        item("0", "All is well, or the things compared are the same.");
        item("1", "The content is wrong or differs: a script error, a failed expectation, a demo out of step.");
        item("2", "The call is wrong, or a file cannot be read or written.");
        Terminal.out(".SH ENVIRONMENT");
        item("JAVA_HOME", "The Java to run on, in place of the one on the PATH.");
        item("NIB_JAVA_OPTIONS", "More options for Java, such as -Xmx4g.");
    }

    private static void describe(CommandSpec command) {
        Terminal.out(".SS");
        StringBuilder call = new StringBuilder(command.qualifiedName());
        for (ArgSpec parameter : command.positionalParameters()) {
            call.append(parameter.required() ? " " + parameter.paramLabel() : " [" + parameter.paramLabel() + "]");
        }
        text(call.toString());
        text(command.usageMessage().description());
        for (ArgSpec parameter : command.positionalParameters()) {
            item(parameter.paramLabel(), parameter.description());
        }
        for (OptionSpec option : command.options()) {
            if (!option.usageHelp() && !option.hidden()) {
                String value = option.arity().max() == 0 ? "" : " " + option.paramLabel();
                item(String.join(", ", option.names()) + value, option.description());
            }
        }
        if (command.usageMessage().footer().length > 0) {
            Terminal.out(".PP");
            text(String.format(
                    Locale.ROOT, String.join("\n", command.usageMessage().footer())));
        }
    }

    private static void item(String term, String... meaning) {
        Terminal.out(".TP\n.B");
        text(term);
        text(meaning);
    }

    /** The empty escape in front keeps a line that starts with a full stop from being read as a roff command. */
    private static void text(String... lines) {
        String.join("\n", lines)
                .lines()
                .filter(line -> !line.isBlank())
                .forEach(line ->
                        Terminal.out("\\&" + line.strip().replace("\\", "\\e").replace("-", "\\-")));
    }
}
