package nib.game.draw;

import java.util.Arrays;
import java.util.IdentityHashMap;
import nib.game.asset.Art;
import nib.game.asset.Assets;
import nib.game.asset.Picture;
import nib.game.asset.Schemes;
import nib.game.world.terrain.Terrain;
import nib.game.world.text.DrawCommand;
import nib.nibool.machine.Obj;
import org.jspecify.annotations.Nullable;

/** A game's art at one resolution. Each flip and scheme of a picture is made when it is first drawn, and cached. */
public final class Artwork {
    /** Passed for no colour scheme. */
    public static final int AS_DRAWN = DrawCommand.Icon.AS_DRAWN;

    private static final int FLIPS = 4;
    private static final int VARIANTS = FLIPS * (1 + Schemes.COUNT);
    private static final long MAX_BYTES = 32 << 20;

    /** A larger stamp counts as this, so that the huge backdrops of one frame cannot keep emptying the cache. */
    private static final long MOST_BYTES_COUNTED = MAX_BYTES / 8;

    private static final Art NO_ART = new Art(Picture.blank(0, 0));
    private static final Stamp NOTHING = new Stamp(NO_ART.normal(), null);

    /** Stands for the variants of each picture that has not been drawn. It stays empty. */
    private static final @Nullable Stamp[] NO_VARIANTS = new Stamp[VARIANTS];

    private final Assets assets;
    private final Resolution resolution;
    private final Stamp blankTile;

    // By number, and then by variant.
    private final @Nullable Stamp[][] sprites;
    private final @Nullable Stamp[][] icons;
    private final @Nullable Stamp[][] tiles;

    private final @Nullable Stamp[] seeThroughTiles;
    private final IdentityHashMap<Art, Stamp> images = new IdentityHashMap<>();
    private final IdentityHashMap<Picture, Stamp> glyphs = new IdentityHashMap<>();
    private final IdentityHashMap<Art, Drawable> windows = new IdentityHashMap<>();
    private long bytes;

    Artwork(Assets assets, Resolution resolution) {
        this.assets = assets;
        this.resolution = resolution;
        blankTile = new Stamp(Picture.blank(resolution.tileWidth, resolution.tileHeight), null);
        sprites = newCache(assets.sprites().size());
        icons = resolution == Resolution.LOW ? sprites : newCache(sprites.length);
        tiles = newCache(assets.tiles().size());
        seeThroughTiles = new Stamp[assets.tiles().size() * FLIPS];
    }

    private static @Nullable Stamp[][] newCache(int pictures) {
        @Nullable Stamp[][] cache = new Stamp[pictures][];
        Arrays.fill(cache, NO_VARIANTS);
        return cache;
    }

    /** A number that the game has no picture for has one of no pixels. */
    Art spriteArt(int sprite) {
        int index = sprite & Obj.INDEX;
        return index < assets.sprites().size() ? assets.sprites().get(index) : NO_ART;
    }

    /** A sprite by its number and flip bits. */
    Stamp sprite(int sprite, int pal) {
        if ((sprite & Obj.INDEX) >= sprites.length) {
            return NOTHING;
        }
        Stamp stamp = sprites[sprite & Obj.INDEX][variant(sprite, pal)];
        return stamp != null ? stamp : make(sprites, resolution.picture(spriteArt(sprite)), sprite, pal);
    }

    /** The same as {@link Resolution#iconPicture} sizes it. */
    Stamp icon(int sprite, int pal) {
        if ((sprite & Obj.INDEX) >= icons.length) {
            return NOTHING;
        }
        Stamp stamp = icons[sprite & Obj.INDEX][variant(sprite, pal)];
        return stamp != null ? stamp : make(icons, resolution.iconPicture(spriteArt(sprite)), sprite, pal);
    }

    /** A tile as {@link Terrain} shows it. */
    public Stamp tile(int tile, int pal) {
        if (tile == Terrain.NO_TILE) {
            return blankTile;
        }
        Stamp stamp = tiles[tile & Obj.INDEX][variant(tile, pal)];
        return stamp != null
                ? stamp
                : make(
                        tiles,
                        resolution.picture(assets.tiles().get(tile & Obj.INDEX).art()),
                        tile,
                        pal);
    }

    /** A tile of the map, for when something lies behind it: all its colour 0 is transparent. */
    Stamp seeThroughTile(int tile) {
        int key = (tile & Obj.INDEX) * FLIPS + variant(tile, AS_DRAWN);
        Stamp stamp = seeThroughTiles[key];
        if (stamp == null) {
            Stamp opaque = tile(tile, AS_DRAWN);
            stamp = new Stamp(new Picture(opaque.wordsPerRow * Long.BYTES, opaque.height, opaque.pixels), null);
            bytes += Math.min(stamp.bytes(), MOST_BYTES_COUNTED);
            seeThroughTiles[key] = stamp;
        }
        return stamp;
    }

    /** A map's image layer. */
    Stamp image(Art art) {
        Stamp stamp = images.get(art);
        if (stamp == null) {
            emptyIfFull();
            stamp = new Stamp(resolution.picture(art), null);
            bytes += Math.min(stamp.bytes(), MOST_BYTES_COUNTED);
            images.put(art, stamp);
        }
        return stamp;
    }

    Stamp glyph(Picture shape) {
        Stamp stamp = glyphs.get(shape);
        if (stamp == null) {
            stamp = new Stamp(resolution.picture(new Art(shape)), null);
            glyphs.put(shape, stamp);
        }
        return stamp;
    }

    /** A window with this border. */
    Drawable window(Art wedge) {
        Drawable window = windows.get(wedge);
        if (window == null) {
            Picture picture = resolution.picture(wedge);
            window = (canvas, left, top, right, bottom, unused) -> canvas.window(picture, left, top, right, bottom);
            windows.put(wedge, window);
        }
        return window;
    }

    private static int variant(int number, int pal) {
        int scheme = pal == AS_DRAWN ? 0 : 1 + pal % Schemes.COUNT;
        return scheme * FLIPS + (number & (Obj.HFLIP | Obj.VFLIP)) / Obj.HFLIP;
    }

    @SuppressWarnings("ReferenceEquality")
    private Stamp make(@Nullable Stamp[][] cache, Picture unflipped, int number, int pal) {
        emptyIfFull();
        Picture picture = unflipped.flipped((number & Obj.HFLIP) != 0, (number & Obj.VFLIP) != 0);
        Stamp stamp =
                new Stamp(picture, pal == AS_DRAWN ? null : assets.schemes().table(pal));
        bytes += Math.min(stamp.bytes(), MOST_BYTES_COUNTED);
        if (cache[number & Obj.INDEX] == NO_VARIANTS) {
            cache[number & Obj.INDEX] = new Stamp[VARIANTS];
        }
        cache[number & Obj.INDEX][variant(number, pal)] = stamp;
        return stamp;
    }

    private void emptyIfFull() {
        if (bytes > MAX_BYTES) {
            Arrays.fill(sprites, NO_VARIANTS);
            Arrays.fill(icons, NO_VARIANTS);
            Arrays.fill(tiles, NO_VARIANTS);
            Arrays.fill(seeThroughTiles, null);
            images.clear();
            bytes = 0;
        }
    }
}
