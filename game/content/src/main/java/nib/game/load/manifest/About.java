package nib.game.load.manifest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import nib.game.format.BadFile;
import nib.game.format.Input;
import nib.game.format.Limits;
import nib.game.format.image.Image;
import nib.game.format.image.Images;
import nib.game.load.files.GameFiles;
import nib.game.load.report.LoadProblems;
import nib.nibool.state.PersistValue;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;

/** How a game presents itself in the launcher: its title, and the {@code [about]} section of its game.toml. */
public final class About {
    private String title;
    private String line = "";
    private @Nullable PictureFile picture;
    private final List<ProgressLine> progress = new ArrayList<>();

    /** Decoding waits, so that a game starts no later for having a picture. */
    private interface PictureFile {
        Image decode() throws BadFile;
    }

    /** Of a game that says nothing about itself. */
    public About(String title) {
        this.title = title;
    }

    /** Reads no more of a game than this takes. Its errors are left for loading to report. */
    public static About peek(GameFiles files) throws IOException {
        LoadProblems ignored = LoadProblems.ignored();
        Input manifest = files.find(files.start());
        TomlSection top = TomlSection.parse(manifest, manifest.read(Limits.SOURCE_BYTES), ignored);
        return top == null ? new About(files.title()) : read(top, files.title(), ignored);
    }

    public static About read(TomlSection top, String defaultTitle, LoadProblems problems) {
        About about = new About(defaultTitle);
        problems.attempt(() -> about.title = top.text("title", defaultTitle));
        if (top.has("about")) {
            problems.attempt(() -> {
                TomlSection section = top.section("about");
                section.allow(problems, "line", "picture", "progress");
                problems.attempt(() -> about.line = section.text("line", ""));
                problems.attempt(() -> about.readPicture(section));
                about.readProgress(
                        section, top.has("levels") ? top.sections("levels").size() : 0);
            });
        }
        return about;
    }

    private void readPicture(TomlSection section) throws BadFile {
        if (section.has("picture")) {
            Input file = section.file("picture");
            String name = file.name();
            byte[] bytes = file.bytes();
            picture = () -> Images.read(name, bytes).get(0).image();
        }
    }

    private void readProgress(TomlSection section, int levels) throws BadFile {
        if (!section.has("progress")) {
            return;
        }
        String expected = "a list of texts, such as [\"Best score: {best}\"]";
        for (Object member :
                section.value("progress", TomlArray.class, expected).toList()) {
            if (!(member instanceof String written)) {
                throw section.error("progress", "'progress' must be " + expected);
            }
            progress.add(ProgressLine.parse(written.replace("{levelcount}", "" + levels), section.place("progress")));
        }
    }

    public String title() {
        return title;
    }

    public String line() {
        return line;
    }

    public @Nullable Image picture() throws BadFile {
        return picture == null ? null : picture.decode();
    }

    /** The lines that these {@code persist} values give cause for. */
    public List<String> progress(Map<String, PersistValue> values) {
        return progress.stream()
                .map(each -> each.filledFrom(values))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Warns of what the launcher would leave out, given the names of the game's {@code persist} values. */
    public void check(Set<String> persisted, Consumer<String> warnings) {
        LoadProblems problems = new LoadProblems(warnings);
        progress.forEach(each -> each.check(persisted, problems));
        try {
            picture();
        } catch (BadFile e) {
            problems.warn(e.place(), e.reason());
        }
    }
}
