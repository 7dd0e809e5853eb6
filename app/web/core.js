"use strict";
/* exported Core, Stage, StageKey, PointerPhase, PointerDevice, StageRequest */

// The numbers and layouts here are those of <carom/stage.h>.
const StageKey = {
    left: 0, right: 1, launch: 2, nudgeLeft: 3, nudgeRight: 4, action: 5,
    restart: 6, confirm: 7, pause: 8, mute: 9, fullScreen: 10,
};
const PointerPhase = {down: 0, move: 1, up: 2, cancel: 3};
const PointerDevice = {mouse: 0, rightButton: 1, finger: 2};
const StageRequest = {
    none: 0, nextLevel: 1, firstLevel: 2, saveRecording: 3, fullScreen: 4, leave: 5, keepPreferences: 6,
};

/** @typedef {{isMuted: boolean, best: number | null}} Preferences */
/** @typedef {{prefersTouch: boolean, prefersReducedMotion: boolean, canFillScreen: boolean}} Host */
/** @typedef {{name: string, volume: number, pan: number}} Cue */

/** Carom's C interface in WebAssembly. A call that fails throws, and the module is of no use after that. */
class Core {
    /** @param {BufferSource} bytes */
    static async load(bytes) {
        /** @type {Core} */
        let core;
        const host = {
            /** @param {number} cause */
            fail(cause) {
                throw new Error(core.textAt(cause));
            },
        };
        // The C library links a few system calls that the core never makes.
        const system = new Proxy({}, {
            get: (_, name) => () => {
                throw new Error(`a page has no ${String(name)}`);
            },
        });
        const {instance} = await WebAssembly.instantiate(bytes, {host, wasi_snapshot_preview1: system});
        core = new Core(instance.exports);
        return core;
    }

    /** @param {WebAssembly.Exports} exports */
    constructor(exports) {
        this.c = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
        this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.c._initialize();
        /** Room for a call's small arguments and results. */
        this.scratch = this.c.malloc(64);
    }

    /** The scratch room. Like any view, it is good only until the next call, which may move the memory. */
    get results() {
        return new DataView(this.memory.buffer, this.scratch, 64);
    }

    /** The first result, as a pointer or a count. */
    get word() {
        return this.results.getUint32(0, true);
    }

    /** @param {number} address */
    textAt(address) {
        const rest = new Uint8Array(this.memory.buffer, address);
        return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
    }

    /**
     * Lends `use` the address of so many bytes.
     * @template T
     * @param {number} size
     * @param {(address: number) => T} use
     */
    withRoom(size, use) {
        const address = this.c.malloc(size + 1) >>> 0;
        if (address === 0) {
            throw new Error("there is not enough memory");
        }
        const result = use(address);
        this.c.free(address);
        return result;
    }

    /**
     * @template T
     * @param {string} text
     * @param {(address: number, size: number) => T} use
     */
    withText(text, use) {
        const bytes = new TextEncoder().encode(`${text}\0`);
        return this.withRoom(bytes.length, address => {
            new Uint8Array(this.memory.buffer).set(bytes, address);
            return use(address, bytes.length - 1);
        });
    }

    /**
     * Lends `use` a carom_level.
     * @template T
     * @param {string} text
     * @param {(level: number) => T} use
     */
    withLevel(text, use) {
        this.withText(text, (address, size) => this.c.carom_level_parse(address, size, 0, this.scratch));
        const level = this.word;
        const result = use(level);
        this.c.carom_level_free(level);
        return result;
    }

    /** @param {[english: string, translation: string][]} words */
    translate(words) {
        for (const [english, translation] of words) {
            this.withText(english, from => this.withText(translation, to => this.c.carom_translate(from, to)));
        }
    }

    /** @param {string} word */
    synthesise(word) {
        const sampleRate = 44100;
        const capacity = 5 * sampleRate;
        return this.withRoom(4 * capacity, address => {
            this.withText(word, name => this.c.carom_synthesise(name, address, capacity, this.scratch));
            const samples = new Float32Array(this.memory.buffer, address, Math.min(this.word, capacity));
            const sound = new AudioBuffer({length: Math.max(samples.length, 1), sampleRate});
            sound.copyToChannel(samples, 0);
            return sound;
        });
    }
}

/** A carom_stage. Levels are given as the text of their files. */
class Stage {
    /**
     * @param {Core} core
     * @param {string} level
     * @param {Host} host
     * @param {Preferences} preferences
     */
    constructor(core, level, host, preferences) {
        this.core = core;
        this.c = core.c;
        this.handle = core.withLevel(level, first => {
            const {memory, scratch} = core;
            const {best, isMuted} = preferences;
            const [hostAt, preferencesAt] = [scratch + 8, scratch + 32];
            new Int32Array(memory.buffer, hostAt, 6)
                .set([0, host.prefersTouch, host.prefersReducedMotion, host.canFillScreen, false, false].map(Number));
            new Float64Array(memory.buffer, preferencesAt, 1).set([Number(best)]);
            new Int32Array(memory.buffer, preferencesAt + 8, 2).set([best !== null, isMuted].map(Number));
            this.c.carom_stage_new(first, hostAt, preferencesAt, scratch);
            return core.word;
        });
    }

    /** @param {string} text */
    play(text) {
        this.core.withLevel(text, level => this.c.carom_stage_play(this.handle, level));
    }

    /** @param {string} text */
    playNext(text) {
        this.core.withLevel(text, level => this.c.carom_stage_play_next(this.handle, level));
    }

    /**
     * @param {number} width
     * @param {number} height
     */
    resize(width, height) {
        this.c.carom_stage_resize(this.handle, width, height);
    }

    /**
     * @param {number} key
     * @param {boolean} down
     */
    setKey(key, down) {
        this.c.carom_stage_set_key(this.handle, key, Number(down));
    }

    /**
     * @param {number} phase
     * @param {number} x
     * @param {number} y
     * @param {number} device
     * @param {number} id
     */
    point(phase, x, y, device, id) {
        this.c.carom_stage_point(this.handle, phase, x, y, device, id);
    }

    dropPutt() {
        this.c.carom_stage_drop_putt(this.handle, this.core.scratch);
        return this.core.word !== 0;
    }

    pause() {
        this.c.carom_stage_pause(this.handle);
    }

    /** @param {number} seconds */
    advance(seconds) {
        this.c.carom_stage_advance(this.handle, seconds);
    }

    /**
     * The frame is good until the next call.
     * @param {number[]} keptKeys
     */
    draw(keptKeys) {
        const {core} = this;
        core.withRoom(8 * keptKeys.length, address => {
            new Float64Array(core.memory.buffer, address, keptKeys.length).set(keptKeys);
            this.c.carom_stage_draw(this.handle, address, keptKeys.length, core.scratch, core.scratch + 4);
        });
        return new Float64Array(core.memory.buffer, core.word, core.results.getUint32(4, true));
    }

    /** @returns {Cue | null} */
    takeSound() {
        this.c.carom_stage_take_sound(this.handle, this.core.scratch);
        const sound = this.core.results;
        const name = sound.getUint32(16, true);
        if (name === 0) {
            return null;
        }
        return {volume: sound.getFloat64(0, true), pan: sound.getFloat64(8, true), name: this.core.textAt(name)};
    }

    takeRequest() {
        this.c.carom_stage_take_request(this.handle, this.core.scratch);
        return this.core.word;
    }

    progress() {
        this.c.carom_stage_progress(this.handle, this.core.scratch);
        const now = this.core.results;
        return {
            time: now.getFloat64(0, true),
            score: now.getFloat64(8, true),
            phase: now.getInt32(16, true),
            outcome: now.getInt32(20, true),
            isAnimated: now.getInt32(24, true) !== 0,
        };
    }

    /** @returns {Preferences} */
    preferences() {
        this.c.carom_stage_preferences(this.handle, this.core.scratch);
        const kept = this.core.results;
        return {best: kept.getInt32(8, true) ? kept.getFloat64(0, true) : null, isMuted: kept.getInt32(12, true) !== 0};
    }

    summary() {
        this.c.carom_stage_summary(this.handle, this.core.scratch);
        return this.core.textAt(this.core.word);
    }

    recording() {
        this.c.carom_stage_recording(this.handle, this.core.scratch);
        return this.core.textAt(this.core.word);
    }
}
