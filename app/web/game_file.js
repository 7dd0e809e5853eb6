"use strict";
/* exported unpack, loadGame, keptPreferences, keepPreferences */

/**
 * What app/publish writes.
 * @typedef {[name: string, place: number][]} Names The files that a level names, and their places in the game's list.
 * @typedef {Record<string, [english: string, translation: string][]>} Words The stage's own, by language.
 * @typedef {{name: string, text: string, next: number, pictures: Names, sounds: Names}} PackedLevel
 * @typedef {{id: string, levels: PackedLevel[], pictures: string[], sounds: string[], words: Words}} PackedGame
 */
/**
 * @typedef {object} Level
 * @property {string} name
 * @property {string} text
 * @property {number} next
 * @property {Map<string, HTMLImageElement>} pictures
 * @property {Map<string, AudioBuffer | null>} sounds
 */
/** @typedef {{id: string, levels: Level[], words: Words}} Game */

/** @param {string} base64 */
function bytesOf(base64) {
    const letters = atob(base64);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; ++i) {
        bytes[i] = letters.charCodeAt(i);
    }
    return bytes;
}

/**
 * The compressed contents of one of the page's elements.
 * @param {string} id
 */
function unpack(id) {
    const element = /** @type {HTMLScriptElement} */ (document.getElementById(id));
    const packed = /** @type {ReadableStream} */ (new Response(bytesOf(element.text)).body);
    return new Response(packed.pipeThrough(new DecompressionStream("deflate")));
}

/** @param {string} address A data: URL. */
function loadPicture(address) {
    return /** @type {Promise<HTMLImageElement>} */ (new Promise((resolve, reject) => {
        const picture = new Image();
        picture.onload = () => resolve(picture);
        picture.onerror = () => reject(new Error("a picture cannot be read"));
        picture.src = address;
    }));
}

/**
 * A sound in a form that this browser lacks stays silent.
 * @param {string} base64
 */
function loadSound(base64) {
    return new OfflineAudioContext(2, 1, 48000).decodeAudioData(bytesOf(base64).buffer).catch(() => null);
}

/** @returns {Promise<Game>} */
async function loadGame() {
    /** @type {PackedGame} */
    const packed = await unpack("game").json();
    const [pictures, sounds] =
        await Promise.all([Promise.all(packed.pictures.map(loadPicture)), Promise.all(packed.sounds.map(loadSound))]);
    const levels = packed.levels.map(level => ({
        ...level,
        pictures: new Map(level.pictures.map(([name, place]) => [name, pictures[place]])),
        sounds: new Map(level.sounds.map(([name, place]) => [name, sounds[place]])),
    }));
    return {id: packed.id, levels, words: packed.words};
}

/**
 * @param {Game} game
 * @returns {Preferences}
 */
function keptPreferences(game) {
    try {
        const best = parseFloat(localStorage.getItem(`carom.best.${game.id}`) || "");
        return {isMuted: localStorage.getItem("carom.muted") === "true", best: Number.isFinite(best) ? best : null};
    } catch (refusal) {
        // A sandboxed frame has no storage.
        return {isMuted: false, best: null};
    }
}

/**
 * @param {Game} game
 * @param {Preferences} preferences
 */
function keepPreferences(game, {isMuted, best}) {
    try {
        localStorage.setItem("carom.muted", String(isMuted));
        if (best !== null) {
            localStorage.setItem(`carom.best.${game.id}`, String(best));
        }
    } catch (refusal) {
        // They then last for this visit alone.
    }
}
