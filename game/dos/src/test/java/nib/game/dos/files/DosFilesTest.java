package nib.game.dos.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nib.game.demo.SavedValues;
import nib.game.dos.pc.Disk;
import nib.game.driver.VideoMode;
import nib.game.host.Event;
import nib.game.host.Settings;
import nib.game.input.Action;
import nib.game.save.StorageException;
import nib.game.save.Warning;
import nib.nibool.state.PersistValue;
import org.junit.jupiter.api.Test;

class DosFilesTest {
    /** It loses its power after so many steps. A write is two, and leaves half a file between them. */
    private static final class FailingDisk implements Disk {
        final Map<String, byte[]> files = new HashMap<>();
        int stepsLeft = Integer.MAX_VALUE;

        private void step() throws IOException {
            if (stepsLeft-- <= 0) {
                throw new IOException("the power is off");
            }
        }

        @Override
        public boolean exists(String path) {
            return files.containsKey(path);
        }

        @Override
        public byte[] read(String path, int from) {
            return files.get(path);
        }

        @Override
        public void write(String path, byte[] bytes) throws IOException {
            step();
            files.put(path, Arrays.copyOf(bytes, bytes.length / 2));
            step();
            files.put(path, bytes);
        }

        @Override
        public void delete(String path) throws IOException {
            step();
            files.remove(path);
        }

        @Override
        public void rename(String path, String newPath) throws IOException {
            step();
            assertEquals(null, files.put(newPath, files.remove(path)), "DOS does not rename over a file");
        }
    }

    private final FailingDisk disk = new FailingDisk();
    private final DosSave save = new DosSave(disk, "GAME");
    private final List<Warning> warnings = new ArrayList<>();

    private static SavedValues best(int score) {
        return new SavedValues(Map.of("best", PersistValue.ofNumbers(List.of(), score)), true);
    }

    @Test
    void aFileBesideTheProgramIsTheClipboard() {
        ClipFile clipboard = new ClipFile(disk, "C:\\GAMES\\POLKA.EXE");
        assertEquals(new Event.Message("To paste, put the text in CLIP.TXT."), clipboard.paste());
        assertEquals(new Event.Message("Copied to CLIP.TXT."), clipboard.copy("Zoë\nA"));
        assertEquals(Set.of("C:\\GAMES\\CLIP.TXT"), disk.files.keySet());
        assertEquals(new Event.Pasted("Zoë\r\nA"), clipboard.paste());
        disk.stepsLeft = 0;
        assertEquals(new Event.Message("Not copied to CLIP.TXT: the power is off."), clipboard.copy("B"));
    }

    @Test
    void twoPowerCutsAtAnyStepsLeaveAWholeSave() throws Exception {
        for (int cuts = 0; cuts < 8 * 8; cuts++) {
            disk.stepsLeft = Integer.MAX_VALUE;
            save.writeValues(best(0));
            assertEquals(Set.of("GAME.SAV"), disk.files.keySet());
            for (int score = 1; score <= 2; score++) {
                SavedValues before = save.readValues(warnings::add);
                disk.stepsLeft = score == 1 ? cuts / 8 : cuts % 8;
                try {
                    save.writeValues(best(score));
                    assertEquals(best(score), save.readValues(warnings::add));
                } catch (StorageException cut) {
                    assertTrue(List.of(before, best(score)).contains(save.readValues(warnings::add)));
                }
            }
        }
        assertEquals(List.of(), warnings);
    }

    /** Players keep these, so the bytes must always read as they do now. */
    @Test
    void aSaveOfFormatOneIsRead() throws Exception {
        disk.files.put("GAME.SAV", HexFormat.of().parseHex("4e4942534156451a0102080004626573740000023601010371"));
        assertEquals(best(27), save.readValues(warnings::add));
    }

    @Test
    void aSaveOfALaterFormatIsLeftAlone() {
        disk.files.put("GAME.SAV", HexFormat.of().parseHex("4e4942534156451a02020800046265737400000236bccb6fbf"));
        assertTrue(assertThrows(StorageException.class, () -> save.readValues(warnings::add))
                .reason()
                .contains("newer nib"));
    }

    @Test
    void aDamagedSaveIsReportedAndKeptUnderAFreeName() throws Exception {
        save.writeValues(best(27));
        byte[] damaged = disk.files.get("GAME.SAV");
        damaged[12]++;
        disk.files.put("GAME.001", new byte[1]);
        assertEquals(SavedValues.NONE, save.readValues(warnings::add));
        assertTrue(warnings.get(0).detail().endsWith("kept as GAME.002"), warnings.toString());
        save.archive(false);
        assertArrayEquals(damaged, disk.files.get("GAME.002"));
    }

    @Test
    void settingsComeBackWithKeysOfAnyName() {
        Settings changed = new Settings();
        changed.mode = VideoMode.PLANAR;
        changed.musicVolume = 30;
        changed.bindings.set(Action.FIRE, List.of("=", ",", "Right Ctrl", "pad a"));
        new DosSettings(disk, "GAME").write(changed, warnings::add);
        Settings read = new DosSettings(disk, "GAME").read(warnings::add);
        assertEquals(VideoMode.PLANAR, read.mode);
        assertEquals(30, read.musicVolume);
        assertEquals(List.of("=", ",", "Right Ctrl", "pad a"), read.bindings.controls(Action.FIRE));
    }
}
