package nib.game.world.text;

import java.util.List;
import nib.game.asset.Art;
import nib.game.asset.Assets;
import nib.nibool.Edition;
import nib.nibool.machine.Call;
import nib.nibool.state.StateHash;

/** The font and the wedge that new text and windows are made with. Scripts choose them by number. */
public final class Theme {
    private final Assets assets;
    final transient TextCache texts = new TextCache();

    private int fontNumber;
    private int wedgeNumber;

    public Theme(Assets assets) {
        this.assets = assets;
    }

    public Theme(Theme other) {
        assets = other.assets;
        fontNumber = other.fontNumber;
        wedgeNumber = other.wedgeNumber;
    }

    public void hash(StateHash hash) {
        hash.add(fontNumber);
        hash.add(wedgeNumber);
    }

    int fontNumber() {
        return fontNumber;
    }

    void setFontNumber(int number) {
        fontNumber = number;
    }

    int wedgeNumber() {
        return wedgeNumber;
    }

    void setWedgeNumber(int number) {
        wedgeNumber = number;
    }

    /** Faults if the game has no font of the chosen number. */
    Typesetter typesetter(Call call) {
        return new Typesetter(
                chosen(call, assets.fonts(), fontNumber, "font"),
                call.machine().program().edition() != Edition.FIRST);
    }

    Art wedge(Call call) {
        return chosen(call, assets.wedges(), wedgeNumber, "wedge");
    }

    private static <T> T chosen(Call call, List<T> choices, int number, String what) {
        if (number < 0 || number >= choices.size()) {
            throw call.fault("there is no " + what + " number " + number + "; use the @name of one in game.toml");
        }
        return choices.get(number);
    }
}
