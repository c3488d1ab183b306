package nib.game.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.function.Function;
import nib.game.driver.VideoMode;
import nib.game.input.Action;
import nib.game.input.Binding;
import nib.game.input.SharedKeys;
import org.jspecify.annotations.Nullable;

/** Settings as texts, by their keys in {@code settings.toml}, for a host that has no TOML. A list has a line for each item. */
public final class SettingsEntries {
    private final Function<String, @Nullable String> stored;

    private SettingsEntries(Function<String, @Nullable String> stored) {
        this.stored = stored;
    }

    /** Whatever is missing or cannot be used keeps its default. */
    public static Settings read(Function<String, @Nullable String> stored) {
        return new SettingsEntries(stored).settings();
    }

    private Settings settings() {
        Settings settings = new Settings();
        settings.mode = Objects.requireNonNullElse(VideoMode.named(get("mode")), settings.mode);
        settings.squarePixels = get("square_pixels").equals("true");
        settings.wholeScaling = get("whole_scaling").equals("true");
        settings.crt = get("scan_lines").equals("true");
        settings.effectsVolume = volume("effects_volume");
        settings.musicVolume = volume("music_volume");
        for (Action action : Action.values()) {
            List<String> controls = controls("controls." + action.key());
            if (!controls.isEmpty()) {
                settings.bindings.set(action, controls);
            }
        }
        for (Binding binding : SharedKeys.ALL) {
            List<String> keys = controls(binding.key());
            if (!keys.isEmpty()) {
                settings.sharedKeys.set(binding, keys);
            }
        }
        return settings;
    }

    private List<String> controls(String key) {
        List<String> controls = new ArrayList<>();
        for (StringTokenizer names = new StringTokenizer(get(key), "\n"); names.hasMoreTokens(); ) {
            controls.add(names.nextToken());
        }
        return controls;
    }

    private String get(String key) {
        return Objects.requireNonNullElse(stored.apply(key), "");
    }

    private int volume(String key) {
        try {
            return Math.max(0, Math.min(Settings.FULL_VOLUME, Integer.parseInt(get(key))));
        } catch (NumberFormatException none) {
            return Settings.FULL_VOLUME;
        }
    }

    public static Map<String, String> of(Settings settings) {
        Map<String, String> values = new TreeMap<>(Map.of(
                "mode", String.valueOf(settings.mode),
                "square_pixels", String.valueOf(settings.squarePixels),
                "whole_scaling", String.valueOf(settings.wholeScaling),
                "scan_lines", String.valueOf(settings.crt),
                "effects_volume", String.valueOf(settings.effectsVolume),
                "music_volume", String.valueOf(settings.musicVolume)));
        for (Action action : Action.values()) {
            values.put("controls." + action.key(), String.join("\n", settings.bindings.controls(action)));
        }
        for (Binding binding : SharedKeys.ALL) {
            values.put(binding.key(), String.join("\n", settings.sharedKeys.keys(binding)));
        }
        return values;
    }
}
