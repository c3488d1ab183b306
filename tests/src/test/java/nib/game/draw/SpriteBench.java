package nib.game.draw;

import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_INDEX8;
import static org.lwjgl.sdl.SDLSurface.SDL_BlitSurface;
import static org.lwjgl.sdl.SDLSurface.SDL_CreateSurface;
import static org.lwjgl.sdl.SDLSurface.SDL_CreateSurfacePalette;
import static org.lwjgl.sdl.SDLSurface.SDL_SetSurfaceColorKey;
import static org.lwjgl.sdl.SDLSurface.SDL_SetSurfacePalette;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import nib.game.load.LoadedGame;
import nib.game.load.Loader;
import nib.game.world.World;
import nib.nibool.machine.Obj;
import nib.tests.Nib;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_Surface;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** 10,000 round 16x16 sprites, painted from a world of objects, against SDL's colour-keyed blit at the same places. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
public class SpriteBench {
    private final List<SDL_Rect> places = new ArrayList<>();
    private World plain;
    private World varied;
    private Painter painter;
    private SDL_Surface ball;
    private SDL_Surface view;

    @Setup
    public void place() throws Exception {
        Path folder = Nib.ROOT.resolve("tests/src/test/resources/bench/sprites");
        LoadedGame game = Loader.load(folder, warning -> {});
        plain = new World(game.cartridge().assets(), game.cartridge().program(), new World.Start(1, 0), line -> {});
        plain.tick(0, null);
        varied = plain.copy();
        varied.tick(0, null);
        painter = new Painter(game.cartridge().assets(), Resolution.LOW);

        view = SDL_CreateSurface(320, 182, SDL_PIXELFORMAT_INDEX8);
        ball = SDL_CreateSurface(16, 16, SDL_PIXELFORMAT_INDEX8);
        SDL_SetSurfacePalette(ball, SDL_CreateSurfacePalette(view));
        SDL_SetSurfaceColorKey(ball, true, 0);
        ball.pixels().put(game.cartridge().assets().sprites().get(1).normal().pixels());
        for (Obj object = plain.machine().oldest().younger(); object != null; object = object.younger()) {
            places.add(SDL_Rect.create().set((object.x() >> 16) - 8, (object.y() >> 16) * 14 / 16 - 8, 16, 16));
        }
    }

    @Benchmark
    public void sdlBlit() {
        for (SDL_Rect place : places) {
            if (!SDL_BlitSurface(ball, null, view, place)) {
                throw new IllegalStateException("SDL drew nothing");
            }
        }
    }

    @Benchmark
    public void spritesPlain() {
        painter.forget();
        painter.paint(plain, List.of());
    }

    @Benchmark
    public void spritesRecolouredAndFlipped() {
        painter.forget();
        painter.paint(varied, List.of());
    }
}
