package nib.nibool.bytes;

import java.io.DataInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads what {@link ByteWriter} wrote. */
public final class ByteReader {
    public interface ItemReader<T> {
        T read(int index) throws IOException;
    }

    private final DataInput in;

    public ByteReader(DataInput in) {
        this.in = in;
    }

    /** For values of a fixed size. */
    public DataInput raw() {
        return in;
    }

    public boolean flag() throws IOException {
        return in.readBoolean();
    }

    public byte[] bytes() throws IOException {
        byte[] bytes = new byte[number()];
        in.readFully(bytes);
        return bytes;
    }

    /** In the order in which it was written. */
    public <K, V> Map<K, V> map(ItemReader<K> key, ItemReader<V> value) throws IOException {
        Map<K, V> map = new LinkedHashMap<>();
        for (int i = 0, size = number(); i < size; i++) {
            map.put(key.read(i), value.read(i));
        }
        return Collections.unmodifiableMap(map);
    }

    /** The list grows as items arrive, so a damaged length meets the end of the input before it exhausts memory. */
    public <T> List<T> list(ItemReader<T> reader) throws IOException {
        List<T> items = new ArrayList<>();
        for (int size = number(); items.size() < size; ) {
            items.add(reader.read(items.size()));
        }
        return List.copyOf(items);
    }

    public String string() throws IOException {
        String text = "";
        for (int length = number(); text.length() < length; ) {
            text = text.isEmpty() ? in.readUTF() : text.concat(in.readUTF());
        }
        return text;
    }

    public int number() throws IOException {
        int bits = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            int next = in.readUnsignedByte();
            bits |= (next & 0x7F) << shift;
            if (next < 0x80) {
                return bits >>> 1 ^ -(bits & 1);
            }
        }
        throw new IOException("a number is too long");
    }

    /** One of an enum's constants, by its ordinal. */
    public <T> T oneOf(T[] constants) throws IOException {
        int ordinal = number();
        if (ordinal < 0 || ordinal >= constants.length) {
            throw new IOException("no constant has the number " + ordinal);
        }
        return constants[ordinal];
    }
}
