package nib.game.cli;

import java.util.List;
import nib.game.cli.terminal.Terminal;
import nib.game.world.Engine;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The program's entry point. */
@CommandLine.Command(
        name = "nib",
        description = "A DOS-era game engine: NIB-OOL scripts on an emulated VGA card.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nSee 'nib COMMAND --help' for a command's options.")
public final class Main {
    private static final int USAGE_ERROR = 2;

    private static final List<Class<? extends Command>> COMMANDS = List.of(
            PlayCommand.class,
            RunCommand.class,
            ReplayCommand.class,
            CheckCommand.class,
            TestCommand.class,
            MapCommand.class,
            NewCommand.class,
            PackCommand.class,
            CompareCommand.class,
            VgaCommand.class,
            OplCommand.class,
            ConvertCommand.class,
            GrabCommand.class,
            LspCommand.class,
            DapCommand.class,
            CompletionCommand.class,
            ManCommand.class);

    private Main() {}

    public static void main(String[] args) {
        prepareBuiltins();
        int status;
        try {
            status = withCommands(neededFor(args))
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler(new Reporter())
                    .setExecutionExceptionHandler(new Reporter())
                    .execute(args);
        } catch (RuntimeException | Error bug) {
            status = reportBug(bug);
        }
        System.exit(status);
    }

    /** Picocli is slow to set up a command, so it is given only the one that is called. */
    private static List<Class<? extends Command>> neededFor(String[] args) {
        for (Class<? extends Command> command : COMMANDS) {
            if (args.length > 0
                    && command.getAnnotation(CommandLine.Command.class).name().equals(args[0])) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    /** Linking the table's lambdas takes about as long as picocli takes to start, so the two are done side by side. */
    private static void prepareBuiltins() {
        Thread thread = new Thread(() -> Engine.BUILTINS.objectNumbers(), "built-ins");
        thread.setDaemon(true);
        thread.start();
    }

    static CommandLine withAllCommands() {
        return withCommands(COMMANDS);
    }

    private static CommandLine withCommands(List<Class<? extends Command>> commands) {
        CommandLine nib = new CommandLine(new Main());
        for (Class<? extends Command> command : commands) {
            nib.addSubcommand(command);
        }
        return nib;
    }

    private static int reportUsageError(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        Terminal.err("nib: error: " + wrong.getMessage());
        if (!UnmatchedArgumentException.printSuggestions(wrong, command.getErr())) {
            Terminal.err(
                    command.getSubcommands().isEmpty()
                            ? "See '" + command.getCommandSpec().qualifiedName() + " --help'."
                            : command.getUsageMessage().stripTrailing());
        }
        return USAGE_ERROR;
    }

    /** Users never see a stack trace, but a bug report needs to say where it happened. */
    private static int reportBug(Throwable bug) {
        if (bug instanceof OutOfMemoryError) {
            Terminal.err("nib: error: out of memory");
        } else {
            StackTraceElement[] trace = bug.getStackTrace();
            Terminal.err("nib: error: this is a bug in nib: " + bug + (trace.length > 0 ? " in " + trace[0] : ""));
        }
        return USAGE_ERROR;
    }

    static String version() {
        return String.valueOf(Main.class.getPackage().getImplementationVersion());
    }

    /** Not lambdas, since those of picocli's old interfaces cannot be archived, and the first is slow to make. */
    private static final class Reporter implements IParameterExceptionHandler, IExecutionExceptionHandler {
        @Override
        public int handleParseException(ParameterException wrong, String[] args) {
            return reportUsageError(wrong);
        }

        @Override
        public int handleExecutionException(Exception bug, CommandLine command, ParseResult parsed) {
            return reportBug(bug);
        }
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"nib " + version()};
        }
    }
}
