package nib.nibool.editor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nib.nibool.builtin.Builtins;
import nib.nibool.debug.Location;
import nib.nibool.editor.Definition.Category;
import nib.nibool.syntax.Problems;
import nib.nibool.syntax.Sources;
import nib.nibool.syntax.Token;
import org.jspecify.annotations.Nullable;

/** One program's scripts as an editor sees them: their problems, and what each name means. */
public final class Analysis {
    public record Problem(Span span, boolean isError, String message) {}

    /** One use or declaration of a name. */
    public record Occurrence(Span span, Definition definition, boolean isDeclaration) {}

    /** One signature of a name. {@code description} is Markdown from the table of built-ins, or "". */
    public record Overload(String signature, String description) {
        public List<String> parameters() {
            int open = signature.indexOf('(');
            String list =
                    open < 0 || !signature.endsWith(")") ? "" : signature.substring(open + 1, signature.length() - 1);
            return list.isBlank() ? List.of() : List.of(list.strip().split(" *, *"));
        }
    }

    final String mainPath;
    final Builtins<?> builtins;
    final List<Asset> assets;
    final ParsedScripts scripts;

    /** The scripts' own, then the built-ins and the assets. */
    final List<Definition> definitions;

    /** By the position of the name. */
    private final Map<Integer, Definition> declared = new HashMap<>();
    /** Built-ins and assets, as they are written. */
    private final Map<String, Definition> external = new HashMap<>();

    private @Nullable List<Problem> problems;

    public Analysis(String mainPath, Sources sources, Builtins<?> builtins, List<Asset> assets) {
        this.mainPath = mainPath;
        this.builtins = builtins;
        this.assets = assets;
        scripts = new ParsedScripts(mainPath, sources, builtins, assets);
        definitions = DefinitionCollector.of(scripts);
        for (Definition definition : definitions) {
            if (definition.category() != Category.HANDLER) {
                declared.put(definition.at(), definition);
            }
        }
        for (Builtins.Entry entry : builtins.entries()) {
            addExternal(entry.name(), DefinitionCollector.of(entry, builtins));
        }
        for (Asset asset : assets) {
            String written = "@" + asset.name();
            addExternal(written, Definition.external(Category.ASSET, asset.name(), asset.category() + " " + written));
        }
    }

    private void addExternal(String written, Definition definition) {
        if (external.putIfAbsent(written, definition) == null) {
            definitions.add(definition);
        }
    }

    /** The main script and all that it includes. */
    public List<String> paths() {
        return List.copyOf(scripts.texts.keySet());
    }

    /** Whether analysing these sources, with the same main script and assets, would give the same. */
    public boolean isUpToDate(Sources sources) {
        try {
            for (Map.Entry<String, String> script : scripts.texts.entrySet()) {
                if (!sources.read(script.getKey()).equals(script.getValue())) {
                    return false;
                }
            }
        } catch (IOException e) {
            return false;
        }
        // A file that could not be read may have been made since.
        return scripts.syntaxProblems.isEmpty();
    }

    public boolean hasMain() {
        return definitions.stream()
                .anyMatch(
                        each -> each.category() == Category.KIND && each.name().equals("main"));
    }

    /** Whether these scripts are a whole game: one with a main, no assets and no file that could not be included. */
    public boolean isSelfContained() {
        return hasMain()
                && IntStream.range(0, scripts.tokens.size())
                        .noneMatch(at -> scripts.sort(at) == Token.ASSET || scripts.isFailedInclude(at));
    }

    public List<Problem> problems() {
        if (problems == null) {
            problems = located(scripts.problemsWithSlips.get());
        }
        return problems;
    }

    /** The problems that no other file could mend. */
    public List<Problem> syntaxProblems() {
        return located(scripts.syntaxProblems.stream()
                .filter(problem -> !scripts.isFailedInclude(problem.at()))
                .toList());
    }

    private List<Problem> located(List<Problems.Problem> found) {
        List<Problem> all = new ArrayList<>();
        for (Problems.Problem problem : found) {
            Point point = Point.of(problem.location());
            Span token = scripts.span(problem.at(), problem.at());
            Span span = token.start().equals(point) ? token : new Span(point, point);
            all.add(new Problem(span, problem.isError(), problem.message()));
        }
        return all;
    }

    /** What a file declares outside blocks, in order. */
    public List<Definition> outline(String path) {
        return definitions.stream()
                .filter(each -> each.isInScript() && each.category() != Category.LOCAL)
                .filter(each -> scripts.tokens.start(each.at()).file().name().equals(path))
                .sorted(Comparator.comparingInt(Definition::at))
                .toList();
    }

    public @Nullable Occurrence occurrenceAt(Point point) {
        int at = scripts.wordAt(point);
        return at < 0 ? null : occurrence(at);
    }

    public List<Occurrence> occurrences(Definition definition) {
        return tokensSpelled(definition.name())
                .mapToObj(this::occurrence)
                .filter(occurrence ->
                        occurrence != null && occurrence.definition().equals(definition))
                .toList();
    }

    /** The name in its declaration, or null for a built-in. */
    public @Nullable Span nameSpan(Definition definition) {
        if (definition.category() == Category.ASSET) {
            return assets.stream()
                    .filter(asset -> asset.name().equals(definition.name()))
                    .findFirst()
                    .orElseThrow()
                    .declaration();
        }
        return definition.isInScript() ? scripts.span(definition.at(), definition.at()) : null;
    }

    /** The whole of a script's declaration, with its body. */
    public Span fullSpan(Definition definition) {
        return scripts.span(definition.first(), definition.end() - 1);
    }

    public List<Overload> overloads(Definition definition) {
        if (!definition.equals(external.get(definition.name()))) {
            return List.of(new Overload(definition.signature(), ""));
        }
        return builtins.entries().stream()
                .filter(entry -> entry.name().equals(definition.name()))
                .map(entry -> new Overload(entry.signature(), entry.description()))
                .toList();
    }

    /** The {@code //} lines right above a declaration, and the comment at the end of its own line. */
    public List<String> comments(Definition definition) {
        List<String> comments = new ArrayList<>();
        if (!definition.isInScript()) {
            return comments;
        }
        Location name = scripts.tokens.start(definition.at());
        for (int line = name.line() - 1; line > 0 && definition.category() != Category.LOCAL; line--) {
            String text = name.file()
                    .text()
                    .substring(name.file().startOf(line), name.file().endOf(line));
            if (!text.strip().startsWith("//")) {
                break;
            }
            comments.add(0, text.strip());
        }
        int lineEnd = name.file().endOf(name.line());
        int last = scripts.caret(name.file(), lineEnd).before();
        String rest = name.file()
                .text()
                .substring(scripts.tokens.end(last).offset(), lineEnd)
                .strip();
        if (rest.startsWith("//")) {
            comments.add(rest);
        }
        return comments;
    }

    /** The positions of all the tokens that spell the name, whatever each means. */
    IntStream tokensSpelled(String name) {
        return IntStream.range(0, scripts.tokens.size())
                .filter(at -> scripts.word(at).equals(name));
    }

    /** What the checker resolved a name to. It skips the rest of a statement after an error, so this may be null. */
    @Nullable
    Definition resolved(int at) {
        if (scripts.sort(at) == Token.ASSET) {
            return external.get("@" + scripts.word(at));
        }
        Integer target = scripts.uses.get(at);
        if (target == null) {
            return declared.get(at);
        }
        // Where an object redeclares a built-in or #general variable, the name means the original.
        int first = scripts.uses.getOrDefault(target, target);
        return first < 0 ? external.get(scripts.word(at)) : declared.get(first);
    }

    private @Nullable Occurrence occurrence(int at) {
        Definition meaning = resolved(at);
        if (meaning == null && scripts.sort(at) == Token.NAME) {
            meaning = new CaretContext(this, at - 1).find(scripts.word(at));
        }
        return meaning == null ? null : new Occurrence(scripts.span(at, at), meaning, meaning.at() == at);
    }
}
