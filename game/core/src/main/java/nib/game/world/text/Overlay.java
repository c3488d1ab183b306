package nib.game.world.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nib.nibool.Edition;
import nib.nibool.machine.Call;
import nib.nibool.machine.Machine;
import nib.nibool.machine.Obj;
import nib.nibool.machine.Watch;

/** The text, windows and icons on the screen: a layer for each object, which stays until it erases it or dies. */
public final class Overlay {
    private static final int MOST_COMMANDS = 16_384;

    // About how much memory each takes, erring on the high side.
    private static final int COMMAND_BYTES = 64;
    private static final int LAYER_BYTES = 192;

    /**
     * @param owner the object's serial
     * @param z the object's, when the layer was begun
     */
    private record Layer(long owner, int z, List<DrawCommand> commands) {}

    /** As sprites lie: by z, then by age. */
    private static final Comparator<Layer> LOWEST_FIRST =
            (a, b) -> a.z() != b.z() ? Integer.compare(a.z(), b.z()) : Long.compare(a.owner(), b.owner());

    private final Edition edition;
    private final Machine<?> machine;
    private final Map<Long, Layer> byOwner = new LinkedHashMap<>();
    private int commandCount;

    /** Sorted only when the overlay is drawn, and emptied when a layer comes or goes. */
    private final transient List<Layer> drawOrder = new ArrayList<>();

    public Overlay(Machine<?> machine, Edition edition) {
        this.machine = machine;
        this.edition = edition;
    }

    /** A copy for a copy of the machine. */
    public Overlay(Overlay other, Machine<?> machine) {
        this(machine, other.edition);
        commandCount = other.commandCount;
        for (Layer layer : other.byOwner.values()) {
            byOwner.put(layer.owner, new Layer(layer.owner, layer.z, new ArrayList<>(layer.commands)));
            Obj owner = machine.object(layer.owner);
            if (owner != null) {
                machine.deaths().add(owner);
            }
        }
    }

    public int layerCount() {
        return byOwner.size();
    }

    /** The commands of one layer, in the order of drawing. Layer 0 is the lowest. Callers only read them. */
    public List<DrawCommand> layer(int index) {
        if (drawOrder.isEmpty()) {
            drawOrder.addAll(byOwner.values());
            drawOrder.sort(LOWEST_FIRST);
        }
        return drawOrder.get(index).commands;
    }

    /** About how much memory a copy holds on to. */
    public long bytes() {
        return (long) COMMAND_BYTES * commandCount + (long) LAYER_BYTES * byOwner.size();
    }

    /** Adds to the caller's layer, or faults if the screen is full. */
    void add(Call call, List<DrawCommand> commands) {
        chargeForLookup(call);
        if (commandCount + commands.size() > MOST_COMMANDS) {
            eraseDeadOwners();
        }
        if (commandCount + commands.size() > MOST_COMMANDS) {
            throw call.fault("more than 16,384 letters, icons and windows are on the screen; they stay until "
                    + "their object says 'erase;', so say that before you draw them again");
        }
        if (!commands.isEmpty()) {
            layerOf(call.self()).commands.addAll(commands);
            commandCount += commands.size();
        }
    }

    /** Removes the caller's layer. */
    void erase(Call call) {
        chargeForLookup(call);
        remove(call.self());
    }

    public void eraseDeadOwners() {
        Watch deaths = machine.deaths();
        for (Obj dead = deaths.poll(); dead != null; dead = deaths.poll()) {
            remove(dead);
        }
    }

    private Layer layerOf(Obj owner) {
        Layer layer = byOwner.get(owner.serial());
        if (layer == null) {
            layer = new Layer(owner.serial(), owner.z(), new ArrayList<>());
            byOwner.put(layer.owner, layer);
            machine.deaths().add(owner);
            drawOrder.clear();
        }
        return layer;
    }

    private void remove(Obj owner) {
        Layer layer = byOwner.remove(owner.serial());
        if (layer != null) {
            commandCount -= layer.commands.size();
            drawOrder.clear();
        }
    }

    /** The first edition charges for a search of every layer, and a demo may end on the fault that this leads to. */
    private void chargeForLookup(Call call) {
        call.charge(edition == Edition.FIRST ? layerCount() : 1);
    }
}
