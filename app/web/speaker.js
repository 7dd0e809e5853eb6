"use strict";
/* exported Speaker */

const speakerVoices = 24;
const speakerGain = 0.6;

/** Plays sounds, from the moment that the browser allows it. */
class Speaker {
    constructor() {
        /** @type {{context: AudioContext, input: AudioNode} | null} */
        this.device = null;
        /** @type {Set<AudioBufferSourceNode>} From the oldest. */
        this.voices = new Set();
    }

    /** Call it on the player's input. A browser complains of sound that starts before there has been any. */
    wake() {
        const {userActivation} = /** @type {{userActivation?: {isActive: boolean}}} */ (navigator);
        if (userActivation && !userActivation.isActive) {
            return;
        }
        if (!this.device) {
            const context = new AudioContext();
            const input = new GainNode(context, {gain: speakerGain});
            input.connect(context.destination);
            this.device = {context, input};
        } else if (this.device.context.state !== "running") {
            // Without a device to play on, the game goes on in silence.
            this.device.context.resume().catch(() => {});
        }
    }

    /**
     * @param {AudioBuffer} buffer
     * @param {Cue} cue
     */
    play(buffer, {volume, pan}) {
        if (!this.device) {
            return;
        }
        if (this.voices.size >= speakerVoices) {
            const [oldest] = this.voices;
            oldest.stop();
            this.voices.delete(oldest);
        }
        const {context, input} = this.device;
        const voice = new AudioBufferSourceNode(context, {buffer});
        // A panner halves the power of one channel in the middle, and the desktop's does not.
        const gain = volume * (buffer.numberOfChannels === 1 ? Math.SQRT2 : 1);
        voice.connect(new GainNode(context, {gain})).connect(new StereoPannerNode(context, {pan})).connect(input);
        voice.onended = () => this.voices.delete(voice);
        voice.start();
        this.voices.add(voice);
    }

    stop() {
        this.voices.forEach(voice => voice.stop());
        this.voices.clear();
    }
}
