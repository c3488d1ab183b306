// What the translated engine gives to the page: see BrowserMain.java and the classes that it names.

interface PackedGame {
    version: string;
    engine: string;
    cartridge: Int8Array;
    source: Int8Array;
}

interface BrowserPlayer {
    frame(millis: number): void;
    key(code: string, down: boolean, repeat: boolean, alt: boolean): void;
    control(name: string, down: boolean): void;
    gamepad(index: number, id: string, buttons: number[], axes: number[]): void;
    showTouchControls(): void;
    type(text: string): void;
    paste(text: string): void;
    copy(): void;
    point(x: number, y: number, buttons: number): void;
    seek(tick: number): void;
    resize(width: number, height: number): void;
    fullScreenEnded(): void;
    focus(gained: boolean): void;
}

interface BrowserVerifier {
    work(millis: number): string | null;
    percent(): number;
}

declare function nibPlay(game: PackedGame, page: object, storage: object, path: string, then: (player: BrowserPlayer) => void): void;
declare function nibVerify(game: PackedGame, page: object): BrowserVerifier | null;
