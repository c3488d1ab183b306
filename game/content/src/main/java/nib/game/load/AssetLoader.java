package nib.game.load;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import nib.game.asset.Art;
import nib.game.asset.Assets;
import nib.game.asset.Font;
import nib.game.asset.Header;
import nib.game.asset.Level;
import nib.game.asset.Palette;
import nib.game.asset.Picture;
import nib.game.asset.Schemes;
import nib.game.asset.Sound;
import nib.game.asset.Tile;
import nib.game.format.BadFile;
import nib.game.format.MemoryBudget;
import nib.game.format.image.Box;
import nib.game.format.palette.Palettes;
import nib.game.format.tiled.Documents;
import nib.game.load.art.DefaultArt;
import nib.game.load.art.FontLoader;
import nib.game.load.art.PaletteLoader;
import nib.game.load.art.PaletteMatcher;
import nib.game.load.art.PictureSheet;
import nib.game.load.art.SpriteLoader;
import nib.game.load.files.GameFiles;
import nib.game.load.manifest.TiledSettings;
import nib.game.load.manifest.TomlSection;
import nib.game.load.maps.ExitChecker;
import nib.game.load.maps.HeaderLoader;
import nib.game.load.maps.LevelLoader;
import nib.game.load.maps.MapLoader;
import nib.game.load.maps.SceneryLoader;
import nib.game.load.maps.ScriptNames;
import nib.game.load.report.LoadProblems;
import nib.game.load.tiles.ObjectSprites;
import nib.game.load.tiles.TileLoader;
import nib.game.load.tiles.TileTable;
import nib.game.world.input.TickInput;
import nib.nibool.Edition;
import org.jspecify.annotations.Nullable;

/**
 * Loads all that game.toml declares, in two steps with the compiler between them: scripts need the numbers of the art
 * and sounds, and levels need the scripts' objects.
 */
final class AssetLoader {
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    /** It names a folder, and Windows keeps some names for its devices. */
    private static final Pattern ID = Pattern.compile("(?!(con|prn|aux|nul|com\\d|lpt\\d)$)[a-z0-9][a-z0-9_-]{0,63}");

    private interface SectionLoader {
        void load(TomlSection section) throws BadFile;
    }

    private final TomlSection top;
    private final DefaultArt defaults;
    private final MemoryBudget budget;
    private final LoadProblems problems;
    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final Documents documents;
    private final TileTable table;
    private final List<Font> fonts = new ArrayList<>();
    private final List<Art> wedges = new ArrayList<>();
    private final List<Sound> sounds = new ArrayList<>();
    private final PaletteMatcher matcher;
    private final SpriteLoader sprites;
    private final TileLoader tiles;
    private final PaletteLoader palettes;
    private final @Nullable SceneryLoader scenery;
    private final SoundLoader soundLoader;
    private String title;
    private int players = 1;
    private @Nullable String id;
    private int sheetTiles;
    private Palette palette;
    private Schemes schemes = Schemes.standard();

    AssetLoader(TomlSection top, GameFiles files, DefaultArt defaults, LoadProblems problems) {
        this.defaults = defaults;
        this.palette = defaults.palette();
        this.top = top;
        this.title = files.title();
        this.problems = problems;
        this.budget = MemoryBudget.forGame(files.edition());
        this.documents = new Documents(budget);
        this.table = new TileTable(budget);
        top.allow(
                problems,
                "title",
                "id",
                "about",
                "players",
                "script",
                "palette",
                "palettes",
                "schemes",
                "tiles",
                "sprites",
                "fonts",
                "wedges",
                "sounds",
                "levels",
                "headers",
                "tiled");
        problems.attempt(() -> title = top.text("title", files.title()));
        if (top.has("players")) {
            problems.attempt(() -> players = top.number("players", 1, TickInput.PLAYERS));
        }
        problems.attempt(this::readId);
        boolean paletteLoaded = problems.attempt(this::loadPalette);
        // Against the wrong palette every picture would get a warning.
        this.matcher = new PaletteMatcher(palette, files.edition(), paletteLoaded ? problems : LoadProblems.ignored());
        this.palettes = new PaletteLoader(top, problems);
        this.scenery = files.edition() == Edition.FIRST ? null : new SceneryLoader(matcher, palette, budget, problems);
        this.sprites = new SpriteLoader(matcher, palettes, budget, problems);
        this.tiles = new TileLoader(
                table, matcher, new TiledSettings(top, files, problems), files.edition(), budget, problems);
        this.soundLoader = new SoundLoader(files.edition(), budget, problems);
    }

    /** The first step. Gives the number of each {@code @name}; one that failed to load has a number too. */
    Map<String, Integer> loadArtAndSounds() {
        FontLoader fontLoader = new FontLoader(budget, problems);
        problems.attempt(this::loadSchemes);
        problems.attempt(this::loadTiles);
        Map<String, Integer> tags = new LinkedHashMap<>();
        declareAll(
                "sprites",
                () -> sprites.frames().size(),
                section -> sprites.load(section).forEach(tags::putIfAbsent));
        declareAll("palettes", () -> sprites.frames().size(), sprites::loadPalette);
        declareAll("fonts", () -> 1 + fonts.size(), section -> fonts.add(fontLoader.load(section)));
        declareAll("wedges", () -> 1 + wedges.size(), section -> wedges.add(sprites.wedge(section)));
        declareAll("sounds", sounds::size, section -> sounds.add(soundLoader.load(section)));
        tags.forEach((name, first) -> {
            if (numbers.putIfAbsent(name, first) != null) {
                problems.warn(
                        top.place("sprites"), "@" + name + " is declared, so it hides the Aseprite tag of that name");
            }
        });
        return numbers;
    }

    /** The second step. Without a script the maps are still checked, all but their objects. */
    Assets loadLevels(@Nullable ScriptNames script) {
        LevelLoader loader = new LevelLoader(
                new MapLoader(
                        documents,
                        table,
                        tiles,
                        scenery,
                        new ObjectSprites(sprites, tiles, budget),
                        script,
                        budget,
                        problems),
                problems);
        List<LevelLoader.LoadedLevel> loaded = new ArrayList<>();
        problems.attempt(() -> {
            for (TomlSection level : top.has("levels") ? top.sections("levels") : List.<TomlSection>of()) {
                problems.attempt(() -> loaded.add(loader.load(level)));
            }
        });
        List<Tile> allTiles = table.tiles();
        loaded.forEach(level -> ExitChecker.check(level, allTiles, problems));
        List<Level> levels = loaded.stream().map(LevelLoader.LoadedLevel::level).toList();
        // A header for a level that failed to load would get a misleading error.
        List<Header> headers = script != null && top.has("headers") && !problems.hasErrors()
                ? new HeaderLoader(levels, script, problems).load(top)
                : Header.oneForEach(levels);
        return new Assets(
                title,
                palette,
                schemes,
                allTiles,
                List.copyOf(sprites.frames()),
                List.copyOf(sprites.animations()),
                defaults.fonts(fonts),
                defaults.wedges(palette, wedges),
                List.copyOf(sounds),
                levels,
                headers,
                players);
    }

    @Nullable
    String id() {
        return id;
    }

    int sheetTiles() {
        return sheetTiles;
    }

    private void readId() throws BadFile {
        id = top.has("id") ? top.text("id", "") : null;
        if (id != null && !ID.matcher(id).matches()) {
            throw top.error(
                    "id",
                    "the id names the game's save folder: use up to 64 small letters, digits, - and _, "
                            + "a letter or digit first, and no name of a Windows device");
        }
    }

    private void declareAll(String key, IntSupplier nextNumber, SectionLoader loader) {
        if (!top.has(key)) {
            return;
        }
        problems.attempt(() -> {
            TomlSection all = top.section(key);
            for (String name : all.keys()) {
                problems.attempt(() -> {
                    declare(all, name, nextNumber.getAsInt());
                    loader.load(all.section(name));
                });
            }
        });
    }

    private void declare(TomlSection all, String name, int number) throws BadFile {
        if (!NAME.matcher(name).matches()) {
            throw all.error(name, "a script cannot write @" + name + "; use letters, digits and _, and no digit first");
        }
        if (numbers.putIfAbsent(name, number) != null) {
            throw all.error(
                    name,
                    "@" + name + " is declared twice; sprites, palettes, fonts, wedges and sounds share their names");
        }
    }

    private void loadPalette() throws BadFile {
        if (top.has("palette")) {
            palette = new Palette(Palettes.read(top.file("palette")));
        }
    }

    private void loadSchemes() throws BadFile {
        if (!top.has("schemes")) {
            return;
        }
        PictureSheet sheet = PictureSheet.read(top, "schemes", budget);
        if (!sheet.box().equals(new Box(0, 0, Palette.SIZE, Schemes.COUNT))) {
            throw sheet.error("the picture is " + sheet.box().size() + "; it must be 256x13, a row for each scheme");
        }
        List<Picture> rows = sheet.cut(sheet.box().cells(Palette.SIZE, 1, 0), matcher, PaletteMatcher.Use.TILE);
        schemes = new Schemes(
                rows.stream().limit(Schemes.COUNT).map(Picture::pixels).toArray(byte[][]::new));
    }

    private void loadTiles() throws BadFile {
        if (!top.has("tiles")) {
            return;
        }
        TomlSection section = top.section("tiles");
        section.allow(problems, "image", "size", "hires", "tileset", "opaque");
        tiles.addSheet(section);
        sheetTiles = table.size();
        if (section.has("tileset") && !tiles.applyToSheet(documents.tileset(section.file("tileset")))) {
            throw section.error("tileset", "the tileset must be on the picture that 'image' or 'hires' names");
        }
    }
}
