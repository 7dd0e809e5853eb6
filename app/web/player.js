"use strict";
/* global Core, Stage, StageRequest, Painter, Speaker, listenForInput */
/* global unpack, loadGame, keptPreferences, keepPreferences */
/* exported started */

/** A screen reader hears of a new score at most this often, in milliseconds. */
const summaryInterval = 2000;

/**
 * Covers the game with a message, or with none uncovers it.
 * @param {string} text
 */
function showNotice(text) {
    /** @type {HTMLElement} */ (document.getElementById("notice")).textContent = text;
}

/** @param {unknown} error */
function causeOf(error) {
    return error instanceof Error ? error.message : String(error);
}

/** The page as the stage's host. */
class Player {
    /**
     * @param {Core} core
     * @param {Game} game
     */
    constructor(core, game) {
        this.core = core;
        this.game = game;
        this.level = game.levels[0];
        this.canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
        this.summary = /** @type {HTMLElement} */ (document.getElementById("summary"));
        this.stage = new Stage(core, this.level.text, {
            prefersTouch: matchMedia("(pointer: coarse)").matches,
            prefersReducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
            canFillScreen: Boolean(document.fullscreenEnabled),
        }, keptPreferences(game));
        this.painter = new Painter(this.canvas, name => this.level.pictures.get(name));
        this.speaker = new Speaker();
        /** @type {Map<string, AudioBuffer>} */
        this.ownSounds = new Map();
        this.hasFailed = false;
        /** A card that waits is not painted again, which spares a phone's battery. */
        this.isStale = true;
        /** As they were in the last frame. */
        this.last = {time: Infinity, size: "", phase: -1, summaryTime: 0, backdrop: ""};

        this.canvas.setAttribute("aria-label", document.title);
        for (const type of ["keydown", "pointerdown", "pointerup"]) {
            addEventListener(type, () => this.speaker.wake(), {capture: true});
        }
        listenForInput(this.canvas, work => this.act(() => {
            this.isStale = true;
            work(this.stage);
        }));
        const repaint = () => {
            this.isStale = true;
            this.painter.forget();
        };
        this.canvas.addEventListener("contextrestored", repaint);
        document.addEventListener("visibilitychange", () => {
            this.speaker.stop();
            repaint();
        });
        this.fit();
        requestAnimationFrame(time => this.run(time));
    }

    /**
     * Does something to the stage, and answers it at once: a browser fills the screen only just after an input.
     * @param {() => void} work
     */
    act(work) {
        if (this.hasFailed) {
            return;
        }
        try {
            work();
            for (let request; (request = this.stage.takeRequest()) !== StageRequest.none;) {
                this.answer(request);
            }
            for (let cue; (cue = this.stage.takeSound());) {
                this.play(cue);
            }
        } catch (error) {
            this.hasFailed = true;
            this.speaker.stop();
            showNotice(`The game has stopped: ${causeOf(error)}.\nLoad the page again to start over.`);
        }
    }

    /** @param {number} time */
    run(time) {
        this.act(() => {
            this.fit();
            this.isStale = this.isStale || this.stage.progress().isAnimated;
            this.stage.advance(Math.max(time - this.last.time, 0) / 1000);
            this.last.time = time;
        });
        this.act(() => {
            if (this.isStale) {
                this.paint();
            }
            this.tell(time);
            requestAnimationFrame(next => this.run(next));
        });
    }

    /** No event tells of every change of the pixel ratio, so each frame looks. */
    fit() {
        const {width, height} = this.canvas.getBoundingClientRect();
        const size = [width, height, devicePixelRatio].join();
        if (size !== this.last.size) {
            this.last.size = size;
            this.isStale = true;
            this.painter.resize(width, height, devicePixelRatio);
            this.stage.resize(Math.max(width, 1), Math.max(height, 1));
        }
    }

    paint() {
        this.isStale = false;
        this.painter.paint(this.stage.draw(this.painter.keptKeys()));
        if (this.painter.backdrop !== this.last.backdrop) {
            this.last.backdrop = this.painter.backdrop;
            document.documentElement.style.background = this.painter.backdrop;
        }
    }

    /** @param {number} time */
    tell(time) {
        const {phase} = this.stage.progress();
        if (phase !== this.last.phase || time > this.last.summaryTime + summaryInterval) {
            this.last.phase = phase;
            this.last.summaryTime = time;
            const text = this.stage.summary();
            if (text !== this.summary.textContent) {
                this.summary.textContent = text;
            }
        }
    }

    /** @param {Cue} cue */
    play(cue) {
        const isOwn = !this.level.sounds.has(cue.name);
        if (isOwn && !this.ownSounds.has(cue.name)) {
            this.ownSounds.set(cue.name, this.core.synthesise(cue.name));
        }
        const sound = (isOwn ? this.ownSounds : this.level.sounds).get(cue.name);
        if (sound) {
            this.speaker.play(sound, cue);
        }
    }

    /** @param {number} request */
    answer(request) {
        switch (request) {
        case StageRequest.nextLevel:
            this.level = this.game.levels[this.level.next];
            this.stage.playNext(this.level.text);
            break;
        case StageRequest.firstLevel:
            this.level = this.game.levels[0];
            this.stage.play(this.level.text);
            break;
        case StageRequest.saveRecording:
            this.saveRecording();
            break;
        case StageRequest.fullScreen:
            this.toggleFullScreen();
            break;
        case StageRequest.keepPreferences:
            keepPreferences(this.game, this.stage.preferences());
            if (this.stage.preferences().isMuted) {
                this.speaker.stop();
            }
            break;
        }
    }

    saveRecording() {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([this.stage.recording()], {type: "application/x-carom"}));
        link.download = `${this.level.name}-recording.carom`;
        link.click();
    }

    toggleFullScreen() {
        if (document.fullscreenEnabled) {
            // A browser may refuse, and then says so itself.
            (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
                .catch(() => {});
        }
    }
}

async function start() {
    showNotice("");
    try {
        const [core, game] = await Promise.all([unpack("module").arrayBuffer().then(Core.load), loadGame()]);
        const [language] = navigator.language.split("-");
        if (game.words[language]) {
            core.translate(game.words[language]);
            document.documentElement.lang = language;
        }
        return new Player(core, game);
    } catch (error) {
        showNotice(`This game cannot start: ${causeOf(error)}.\nIt needs a browser from 2023 or later.`);
        return null;
    }
}

const started = start();
