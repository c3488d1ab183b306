package nib.game.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nib.game.io.Failure;
import nib.game.load.manifest.About;
import nib.nibool.state.PersistValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AboutTest {
    @TempDir
    Path folder;

    private About load(String section) throws IOException, Failure {
        Files.writeString(folder.resolve("main.con"), "object main {}");
        Files.writeString(folder.resolve("game.toml"), "[about]\n" + section);
        return Loader.load(folder, warning -> {}).about();
    }

    @Test
    void progressIsWordedFromTheValuesAndLeftOutWhileThereIsNone() throws Exception {
        About about = load("""
                progress = ["{count:moves} solved of {levelcount}", "{sum:moves} and {max:moves}", "{top.name}: {gone}",
                    "Best {best}", "{gone} too"]
                """);
        Map<String, PersistValue> values = Map.of(
                "moves", PersistValue.ofNumbers(List.of(2, 2), 0, 30, 0, 12),
                "top.name", PersistValue.ofTexts(List.of(2), List.of("$1", "Bo")),
                "best", PersistValue.ofNumbers(List.of(), 0));
        assertEquals(List.of("2 solved of 0", "42 and 30", "$1: 0"), about.progress(values));
        assertEquals(List.of(), about.progress(Map.of()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "progress = [\"{mean:x}\"] | a slot in \"{mean:x}\" is not",
                "progress = [3] | 'progress' must be a list of texts",
                "picture = \"none.png\" | no such file",
                "lines = \"\" | did you mean 'line'"
            })
    void aMistakeIsReportedWithItsLine(String section, String cause) {
        String report = assertThrows(Failure.class, () -> load(section)).report();
        assertTrue(report.contains("game.toml:2:") && report.contains(cause), report);
    }

    @Test
    void checkingFindsAnUnknownVariableAndABadPicture() throws Exception {
        List<String> warnings = new ArrayList<>();
        load("picture = 'main.con'\nprogress = ['{best} {bset}']").check(Set.of("best"), warnings::add);
        assertEquals(2, warnings.size());
        assertTrue(warnings.get(0).endsWith("'bset' is not a persist variable; did you mean 'best'?"), warnings.get(0));
        assertTrue(warnings.get(1).contains("main.con: warning: this is not a picture"), warnings.get(1));
    }
}
