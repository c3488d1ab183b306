package nib.game.load.manifest;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nib.game.format.BadFile;
import nib.game.load.report.LoadProblems;
import nib.game.load.report.NameHints;
import nib.nibool.state.PersistValue;
import org.jspecify.annotations.Nullable;

/**
 * Words with slots for {@code persist} values, such as {@code Solved: {count:best_moves}}.
 *
 * @param place where it is written
 */
record ProgressLine(String words, String place) {
    private static final Pattern SLOT = Pattern.compile("\\{(?:(count|sum|max):)?([\\w.\\[\\]]+)}");
    private static final int SUMMARY = 1;
    private static final int VARIABLE = 2;

    static ProgressLine parse(String words, String place) throws BadFile {
        if (SLOT.matcher(words).replaceAll("").contains("{")) {
            throw new BadFile(
                    place,
                    "a slot in \"" + words + "\" is not {NAME}, {count:NAME}, {sum:NAME}, {max:NAME} or {levelcount}");
        }
        return new ProgressLine(words, place);
    }

    /** Nothing while its first slot is 0 or empty. */
    Optional<String> filledFrom(Map<String, PersistValue> values) {
        Matcher slots = SLOT.matcher(words);
        if (slots.find() && List.of("0", "").contains(fill(slots, values))) {
            return Optional.empty();
        }
        return Optional.of(slots.replaceAll(slot -> Matcher.quoteReplacement(fill(slot, values))));
    }

    private static String fill(MatchResult slot, Map<String, PersistValue> values) {
        return summarize(values.get(slot.group(VARIABLE)), slot.group(SUMMARY));
    }

    private static String summarize(@Nullable PersistValue value, @Nullable String summary) {
        if (value == null) {
            return "0";
        }
        if (summary == null) {
            return value.isText() ? value.text(0) : String.valueOf(value.number(0));
        }
        IntStream cells = IntStream.range(0, value.sizes().stream().reduce(1, Math::multiplyExact))
                .map(cell -> value.isText() ? value.text(cell).length() : value.number(cell));
        return String.valueOf(
                switch (summary) {
                    case "count" -> cells.filter(cell -> cell != 0).count();
                    case "sum" -> cells.asLongStream().sum();
                    default -> cells.max().orElse(0);
                });
    }

    void check(Set<String> persisted, LoadProblems problems) {
        SLOT.matcher(words)
                .results()
                .map(slot -> slot.group(VARIABLE))
                .filter(name -> !persisted.contains(name))
                .forEach(name -> problems.warn(
                        place,
                        "'" + name + "' is not a persist variable"
                                + NameHints.didYouMean(name, List.copyOf(persisted), "")));
    }
}
