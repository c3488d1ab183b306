package nib.game.dos.pc;

/** Code page 437, which a VGA's text mode shows unless another has been loaded. */
public final class CodePage {
    private static final String UPPER_HALF = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
            + "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

    private CodePage() {}

    public static char decode(int code) {
        return code < 0x80 ? (char) code : UPPER_HALF.charAt(code - 0x80);
    }

    /** A character that it lacks becomes a question mark. */
    public static byte[] encode(String text) {
        byte[] codes = new byte[text.length()];
        for (int i = 0; i < codes.length; i++) {
            char letter = text.charAt(i);
            int upper = letter < 0x80 ? -1 : UPPER_HALF.indexOf(letter);
            codes[i] = (byte) (letter < 0x80 ? letter : upper >= 0 ? 0x80 + upper : '?');
        }
        return codes;
    }
}
