package nib.game.load.manifest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nib.game.load.files.GameFiles;
import nib.nibool.editor.Analysis.Problem;
import nib.nibool.editor.Asset;
import nib.nibool.editor.Point;
import nib.nibool.editor.Span;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** The script and the asset names of a game.toml, for an editor. It tolerates errors, and loads no art. */
public record ManifestOutline(
        String script, List<Asset> assets, List<Problem> problems, Map<Asset, String> asepriteFiles) {
    public static ManifestOutline of(String manifest) {
        TomlParseResult top = Toml.parse(TomlSection.withForwardSlashes(manifest));
        List<Problem> problems = new ArrayList<>();
        top.errors().forEach(error -> problems.add(problem(error.position(), error.getMessage())));
        List<Asset> assets = new ArrayList<>();
        Map<Asset, String> asepriteFiles = new LinkedHashMap<>();
        for (String sort : List.of("sprite", "palette", "font", "wedge", "sound")) {
            if (top.get(sort + "s") instanceof TomlTable table) {
                for (String name : table.keySet()) {
                    Asset asset = new Asset(name, sort, place(table.inputPositionOf(List.of(name))));
                    assets.add(asset);
                    if (sort.equals("sprite")
                            && table.get(List.of(name)) instanceof TomlTable section
                            && section.get("image") instanceof String image
                            && image.matches("(?i).*\\.ase(prite)?")) {
                        asepriteFiles.put(asset, image);
                    }
                }
            }
        }
        String script = GameFiles.DEFAULT_SCRIPT;
        try {
            script = GameFiles.resolve("", top.get("script") instanceof String written ? written : script);
        } catch (IOException e) {
            problems.add(problem(top.inputPositionOf("script"), e.getMessage()));
        }
        return new ManifestOutline(script, assets, problems, asepriteFiles);
    }

    /** With the tags that its Aseprite files have now. They can change while game.toml does not. */
    public ManifestOutline withTags(GameFiles files) {
        Map<String, Asset> all = new LinkedHashMap<>();
        assets.forEach(asset -> all.putIfAbsent(asset.name(), asset));
        asepriteFiles.forEach((sprite, path) -> TagNames.in(files, path, sprite.name())
                .forEach(tag -> all.putIfAbsent(tag, new Asset(tag, "sprite", sprite.declaration()))));
        return new ManifestOutline(script, List.copyOf(all.values()), problems, Map.of());
    }

    private static Problem problem(@Nullable TomlPosition position, @Nullable String message) {
        return new Problem(place(position), true, String.valueOf(message));
    }

    private static Span place(@Nullable TomlPosition position) {
        Point point = position == null
                ? new Point(GameFiles.MANIFEST, 0, 0)
                : new Point(GameFiles.MANIFEST, position.line() - 1, position.column() - 1);
        return new Span(point, point);
    }
}
