package nib.game.user;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import nib.game.driver.VideoMode;
import nib.game.host.Settings;
import nib.game.input.Action;
import nib.game.input.Binding;
import nib.game.input.Bindings;
import nib.game.input.SharedKeys;
import nib.game.io.Failure;
import nib.game.io.FileKind;
import nib.game.io.OutputFile;
import nib.game.save.StorageException;
import nib.game.save.Warning;
import nib.game.saves.DiskErrors;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/** {@code settings.toml}. Trouble with it gets a warning, and never keeps anybody from playing. */
public final class SettingsFile {
    private final Path file;
    private final Function<String, @Nullable String> canonicalControl;
    /** Whether the file holds something that we could not use, and so must not write over. */
    private boolean hasMistakes;

    private boolean reportedFailure;

    /** {@code canonicalControl} gives a control's name as events spell it, or null if there is no such control. */
    public SettingsFile(Path file, Function<String, @Nullable String> canonicalControl) {
        this.file = file;
        this.canonicalControl = canonicalControl;
    }

    public Settings read(Consumer<Warning> warnings) {
        Reader reader = new Reader(warnings);
        try {
            reader.take(Toml.parse(new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "")));
        } catch (NoSuchFileException firstStart) {
            return reader.settings;
        } catch (IOException e) {
            reader.warn(null, Failure.reason(e));
        }
        return reader.settings;
    }

    public void write(Settings settings, Consumer<Warning> warnings) {
        try {
            DiskErrors.attempt(file, () -> {
                Files.createDirectories(file.resolveSibling(""));
                if (hasMistakes) {
                    Path kept = Files.copy(file, file.resolveSibling(file.getFileName() + ".old"), REPLACE_EXISTING);
                    warnings.accept(new Warning(
                            file.toString(), "the settings as they were are kept in " + kept.getFileName()));
                    hasMistakes = false;
                }
                OutputFile.write(file, FileKind.INTERNAL, text(settings).getBytes(UTF_8), List.of());
            });
        } catch (StorageException e) {
            // Every step of a volume is a write.
            if (!reportedFailure) {
                reportedFailure = true;
                warnings.accept(e.warning("settings are not being saved"));
            }
        }
    }

    private static String text(Settings settings) {
        StringBuilder text = new StringBuilder()
                .append("mode = \"" + settings.mode + "\"\n")
                .append("square_pixels = " + settings.squarePixels + "\n")
                .append("whole_scaling = " + settings.wholeScaling + "\n")
                .append("scan_lines = " + settings.crt + "\n")
                .append("full_screen = " + settings.fullScreen + "\n")
                .append("effects_volume = " + settings.effectsVolume + "\n")
                .append("music_volume = " + settings.musicVolume + "\n")
                .append("\n[controls]\n");
        for (Action action : Action.values()) {
            text.append(line(action, settings.bindings.controls(action)));
        }
        for (Binding binding : settings.sharedKeys.isDefault() ? List.<Binding>of() : SharedKeys.ALL) {
            text.append(binding.action() == Action.UP ? "\n[player" + binding.player() + "]\n" : "");
            text.append(line(binding.action(), settings.sharedKeys.keys(binding)));
        }
        return text.toString();
    }

    private static String line(Action action, List<String> controls) {
        return controls.stream()
                .map(control -> "\"" + Toml.tomlEscape(control) + "\"")
                .collect(joining(", ", action.key() + " = [", "]\n"));
    }

    private final class Reader {
        private final Settings settings = new Settings();
        private final Consumer<Warning> warnings;
        /** The actions for which the file lists no key, and so means none. */
        private final Set<Action> keyless = EnumSet.of(Action.MENU);
        /** Those for which it names a pad control that cannot be used. */
        private final Set<Action> wrongOnPad = EnumSet.noneOf(Action.class);

        Reader(Consumer<Warning> warnings) {
            this.warnings = warnings;
        }

        void take(TomlParseResult toml) {
            toml.errors().forEach(error -> warn(error.position(), String.valueOf(error.getMessage())));
            for (String key : toml.dottedKeySet()) {
                if (!take(key.toLowerCase(Locale.ROOT), toml.get(key), toml.inputPositionOf(key))) {
                    warn(toml.inputPositionOf(key), "'" + key + "' is not a setting, or cannot have this value");
                }
            }
            wrongOnPad.forEach(action -> settings.bindings.restoreDefaults(action, true));
            for (Action action : Action.values()) {
                if (!keyless.contains(action)) {
                    settings.bindings.restoreDefaults(action, false);
                    if (settings.bindings.controls(action, false).isEmpty()) {
                        warn(null, "'" + action.key() + "' is left with no key, since other actions have taken them");
                    }
                }
            }
        }

        private boolean take(String key, @Nullable Object value, @Nullable TomlPosition place) {
            if (value instanceof Boolean on) {
                switch (key) {
                    case "square_pixels" -> settings.squarePixels = on;
                    case "whole_scaling" -> settings.wholeScaling = on;
                    case "scan_lines" -> settings.crt = on;
                    case "full_screen" -> settings.fullScreen = on;
                    default -> {
                        return false;
                    }
                }
                return true;
            }
            if (value instanceof Long volume && volume >= 0 && volume <= Settings.FULL_VOLUME) {
                switch (key) {
                    case "effects_volume" -> settings.effectsVolume = volume.intValue();
                    case "music_volume" -> settings.musicVolume = volume.intValue();
                    default -> {
                        return false;
                    }
                }
                return true;
            }
            VideoMode mode = key.equals("mode") && value instanceof String name ? VideoMode.named(name) : null;
            if (mode != null) {
                settings.mode = mode;
                return true;
            }
            for (Action action : Action.values()) {
                if (key.equals("controls." + action.key()) && value instanceof TomlArray names) {
                    takeControls(
                            action, names.toList().stream().map(String::valueOf).toList(), place);
                    return true;
                }
            }
            for (Binding binding : SharedKeys.ALL) {
                if (key.equals(binding.key()) && value instanceof TomlArray names) {
                    takeSharedKeys(
                            binding,
                            names.toList().stream().map(String::valueOf).toList(),
                            place);
                    return true;
                }
            }
            return false;
        }

        /** A list with no key that can be used leaves the button its default ones. */
        private void takeSharedKeys(Binding binding, List<String> names, @Nullable TomlPosition place) {
            List<String> keys = new ArrayList<>();
            for (String name : names) {
                String key = canonical(name);
                if (key == null || Bindings.isOnPad(key) || Bindings.isReserved(key)) {
                    warn(place, "'" + name + "' is not a key that '" + binding.key() + "' can have");
                } else {
                    keys.add(key);
                }
            }
            if (!keys.isEmpty() || names.isEmpty()) {
                settings.sharedKeys.set(binding, keys);
            }
        }

        /** The menu calls two keys by what is printed on them. */
        private @Nullable String canonical(String name) {
            return canonicalControl.apply(
                    name.strip().replaceFirst("(?i)^enter$", "Return").replaceFirst("(?i)^esc$", Bindings.ESCAPE));
        }

        private void takeControls(Action action, List<String> names, @Nullable TomlPosition place) {
            List<String> controls = new ArrayList<>();
            for (String name : names) {
                String control = canonical(name);
                if (control == null) {
                    warn(place, "there is no key or pad control named '" + name + "' for '" + action.key() + "'");
                } else if (!Bindings.isReserved(control)) {
                    controls.add(control);
                } else if (action != Action.MENU || !control.equals(Bindings.ESCAPE)) {
                    warn(
                            place,
                            "'" + name + "' is one of nib's own keys, and cannot be used for '" + action.key() + "'");
                }
                if (control == null && Bindings.isOnPad(name.toLowerCase(Locale.ROOT))) {
                    wrongOnPad.add(action);
                }
            }
            if (names.stream().allMatch(name -> Bindings.isOnPad(name.toLowerCase(Locale.ROOT)))) {
                keyless.add(action);
            }
            settings.bindings.set(action, controls);
        }

        void warn(@Nullable TomlPosition place, String cause) {
            hasMistakes = true;
            warnings.accept(
                    new Warning(file + (place == null ? "" : ":" + place.line()), cause, "in settings.toml, " + cause));
        }
    }
}
