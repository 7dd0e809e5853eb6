#include "core/stage/stage.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/stage/card_layout.h"
#include "core/stage/performance.h"
#include "core/stage/surround.h"
#include "core/text/message.h"

namespace carom::stage {
namespace {

constexpr double longestFrameSeconds = 0.1;
/// The last moment of a game is seen before its card, and a finger that is still playing hits no button.
constexpr double endCardDelay = 0.7;
constexpr double cardFadeSeconds = 0.2;
/// By then the effects have died away.
constexpr double lingerSeconds = 3;

bool isFinitePoint(Vec2 point) {
    return std::isfinite(point.x) && std::isfinite(point.y);
}

}  // namespace

struct Stage::Parts {
    void open(const Scene& level, std::optional<double> until, Phase first);
    void begin(std::optional<double> until, Phase first);
    void setPhase(Phase next);
    void finish();
    void perform(Command command);
    void pressOnCard(Key key);
    /// Returns whether the pointer was at a button or a card.
    bool pointAtButtons(const Pointer& pointer);

    Surround surround() const { return Surround::of(size, now->camera, now->parts); }
    look::View view() const;
    Round roundSoFar() const;
    bool isPlayers() const { return phase == Phase::Playing && !now->isReplay; }
    bool showsCard() const {
        return phase != Phase::Playing && (phase != Phase::Ended || now->sinceEnd >= endCardDelay);
    }
    std::optional<PlayedGame> lastPlayed() const;
    std::vector<Figure> figures() const;
    std::vector<std::string> notices() const;
    Card card() const;
    std::vector<Button> cornerButtons(const Surround& around) const;
    std::vector<Button> buttons(const Surround& around) const;
    bool isLit(const Button& button) const { return hover && button.box.contains(*hover / surround().unit); }
    void drawBanners(look::DisplayList& list, const Surround& around, const Affine& placement) const;
    void drawCard(look::DisplayList& list, const Surround& around, const Affine& placement) const;

    Host host;
    Preferences preferences;
    Vec2 size{800, 600};
    Phase phase = Phase::Title;
    std::unique_ptr<Performance> now{};
    /// The level as it was given, with its recorded game.
    Scene given{};
    std::optional<PlayedGame> beforeRestart{};
    /// The levels before this one.
    Round round{};
    std::optional<double> bestBefore{};
    std::array<bool, keyCount> keysDown{};
    /// The card's button that Confirm works.
    std::size_t chosen = 0;
    /// The pointer that went down on a button, and its command.
    std::optional<std::pair<int, Command>> pressed{};
    std::optional<Vec2> hover{};
    std::vector<look::SoundCue> sounds{};
    std::vector<Request> requests{};
};

void Stage::Parts::open(const Scene& level, std::optional<double> until, Phase first) {
    given = level;
    round = {};
    beforeRestart.reset();
    begin(until, first);
}

void Stage::Parts::begin(std::optional<double> until, Phase first) {
    now = std::make_unique<Performance>(given, until, host.prefersReducedMotion);
    sounds.clear();
    setPhase(first);
}

void Stage::Parts::setPhase(Phase next) {
    if (next != Phase::Playing && !now->isReplay) {
        now->controls.letGo();
    }
    phase = next;
    chosen = 0;
    pressed.reset();
}

void Stage::Parts::finish() {
    setPhase(Phase::Ended);
    const GameState& game = now->take.game();
    now->soundtrack.hear(game.outcome);
    const Round all = roundSoFar();
    bestBefore = all.isPlayersOwn ? preferences.best : std::nullopt;
    if (all.isPlayersOwn && finalResult(now->take.level(), now->parts, game, all) && isBetter(all, preferences.best)) {
        preferences.best = all.total();
        requests.push_back(Request::KeepPreferences);
    }
}

void Stage::Parts::perform(Command command) {
    switch (command) {
        case Command::Play:
            return setPhase(Phase::Playing);
        case Command::Pause:
            return setPhase(Phase::Paused);
        case Command::Restart:
            setPhase(Phase::Paused);
            beforeRestart = lastPlayed();
            return begin(0, Phase::Playing);
        case Command::Watch:
            return begin({}, Phase::Playing);
        case Command::Mute:
            preferences.isMuted = !preferences.isMuted;
            sounds.clear();
            return requests.push_back(Request::KeepPreferences);
        case Command::NextLevel:
            return requests.push_back(Request::NextLevel);
        case Command::FirstLevel:
            return requests.push_back(Request::FirstLevel);
        case Command::SaveRecording:
            return requests.push_back(Request::SaveRecording);
        case Command::FullScreen:
            return requests.push_back(Request::FullScreen);
        case Command::Leave:
            return requests.push_back(Request::Leave);
    }
}

void Stage::Parts::pressOnCard(Key key) {
    const std::vector<Button> all = card().buttons;
    if (key == Key::Confirm) {
        perform(all.at(chosen).command);
    } else if (phase != Phase::Ended && (key > Key::Right || all.size() == 1)) {
        setPhase(Phase::Playing);
    } else if (key <= Key::Right && showsCard()) {
        chosen = key == Key::Right ? std::min(chosen + 1, all.size() - 1) : std::max<std::size_t>(chosen, 1) - 1;
    }
}

bool Stage::Parts::pointAtButtons(const Pointer& pointer) {
    const bool isPressing = pressed && pressed->first == pointer.id;
    if (pointer.isSecondary || pointer.phase == Pointer::Phase::Move ||
        (pointer.phase != Pointer::Phase::Down && !isPressing)) {
        return isPressing;
    }
    const Surround around = surround();
    // A click anywhere gets past a title card.
    std::optional<Command> under = phase == Phase::Title ? std::optional(Command::Play) : std::nullopt;
    for (const Button& button : buttons(around)) {
        under = button.box.contains(pointer.position / around.unit) ? button.command : under;
    }
    if (pointer.phase == Pointer::Phase::Down) {
        if (under) {
            pressed = {pointer.id, *under};
        } else if (isPressing) {
            pressed.reset();
        }
        return under.has_value();
    }
    if (const auto before = std::exchange(pressed, {});
        before && under == before->second && pointer.phase == Pointer::Phase::Up) {
        perform(before->second);
    }
    return true;
}

look::View Stage::Parts::view() const {
    const Surround around = surround();
    return {now->camera.placementIn(around.inPixels(around.field)), size};
}

Round Stage::Parts::roundSoFar() const {
    Round all = round.with(now->take.level(), now->parts, now->take.game());
    all.isPlayersOwn = all.isPlayersOwn && !now->isReplay && now->start == 0;
    return all;
}

std::optional<PlayedGame> Stage::Parts::lastPlayed() const {
    if (!now->take.hasBeenPlayed()) {
        return beforeRestart;
    }
    return PlayedGame{now->take.recording(), std::max(now->take.time(), now->start)};
}

std::vector<Figure> Stage::Parts::figures() const {
    std::vector<Figure> all = figuresOf(now->take.level(), now->parts, now->take.game());
    if (const Round soFar = roundSoFar(); !round.levels.empty() && (soFar.countsPutts || now->parts.score)) {
        all.push_back({translate("Stage", "Total"), figureText(soFar.total())});
    }
    if (now->isReplay) {
        all.push_back({translate("Stage", "Replay"), translate("Stage", "%1 s").arg(std::lround(now->take.time()))});
    }
    return all;
}

std::vector<std::string> Stage::Parts::notices() const {
    return phase == Phase::Playing ? troublesOf(now->take.level(), now->parts, now->take.game())
                                   : std::vector<std::string>();
}

Card Stage::Parts::card() const {
    if (phase == Phase::Title) {
        const double turned = now->camera.scaleIn({size.y, size.x - touchSize}) / now->camera.scaleIn(size);
        return titleCard(given, now->parts, host, turned > 1.3);
    }
    return phase == Phase::Ended ? endCard(now->take.level(), now->parts, now->take.game(), roundSoFar(), bestBefore)
                                 : pauseCard(now->parts, host, figures());
}

std::vector<Button> Stage::Parts::cornerButtons(const Surround& around) const {
    std::vector<Button> all;
    if (phase == Phase::Playing) {
        all.push_back({Command::Pause, translate("Stage", "Pause")});
    } else if (phase == Phase::Paused) {
        all.push_back({Command::Play, translate("Stage", "Resume")});
    }
    all.push_back({Command::Mute, preferences.isMuted ? translate("Stage", "Sound on") : translate("Stage", "Mute")});
    if (host.canFillScreen) {
        all.push_back({Command::FullScreen, translate("Stage", "Full screen")});
    }
    if (host.canLeave) {
        all.push_back({Command::Leave, translate("Stage", "Leave")});
    }
    return around.placed(std::move(all), !showsCard());
}

std::vector<Button> Stage::Parts::buttons(const Surround& around) const {
    std::vector<Button> all = cornerButtons(around);
    if (showsCard()) {
        const std::vector<Button> own = CardLayout::of(card(), now->palette, around.cardRoom).buttons;
        all.insert(all.begin(), own.begin(), own.end());
    }
    return all;
}

void Stage::Parts::drawBanners(look::DisplayList& list, const Surround& around, const Affine& placement) const {
    double top = around.bannerRoom.low.y;
    Sketch sketch;
    for (const std::string& notice : notices()) {
        around.drawBanner(sketch, now->palette, notice, top);
    }
    sketch.addTo(list, placement);
    for (const Performance::Banner& banner : now->banners) {
        around.drawBanner(sketch, now->palette, banner.text, top);
        const double left = (banner.until - now->clock()) / cardFadeSeconds;
        sketch.addTo(list, placement, host.prefersReducedMotion ? 1 : std::clamp(left, 0.0, 1.0));
    }
}

void Stage::Parts::drawCard(look::DisplayList& list, const Surround& around, const Affine& placement) const {
    const Palette& palette = now->palette;
    const bool fades = phase == Phase::Ended && !host.prefersReducedMotion;
    const double opacity = fades ? std::min((now->sinceEnd - endCardDelay) / cardFadeSeconds, 1.0) : 1;
    CardLayout layout = CardLayout::of(card(), palette, around.cardRoom);
    Sketch sketch;
    sketch.panel(Box{{}, around.size}.widened(1), 0, list.backdrop.faded(0.5));
    sketch.panel(layout.box.widened(4), 22, palette.dark.faded(0.15));
    sketch.panel(layout.box, 18, palette.panel, palette.ink.faded(0.2));
    for (std::size_t i = 0; i < layout.buttons.size(); ++i) {
        drawWordButton(sketch, palette, layout.buttons[i], isLit(layout.buttons[i]), i == chosen);
    }
    sketch.addTo(list, placement, opacity);
    layout.words.addTo(list, placement * Affine::translation(layout.box.low), opacity);
}

Stage::Stage(const Host& host, const Preferences& preferences)
    : parts_(std::make_unique<Parts>(Parts{host, preferences})) {
    play({});
}

Stage::Stage(Stage&& other) noexcept = default;
Stage& Stage::operator=(Stage&& other) noexcept = default;
Stage::~Stage() = default;

void Stage::play(const Scene& level) {
    parts_->open(level, 0, Phase::Title);
}

void Stage::playNext(const Scene& level) {
    const Round round = parts_->roundSoFar();
    play(level);
    parts_->round = round;
}

void Stage::takeOver(const Scene& level, double time) {
    parts_->open(level, time > 0 ? time : 0, Phase::Playing);
}

void Stage::replay(const Scene& level) {
    parts_->open(level, {}, Phase::Playing);
}

void Stage::resize(Vec2 size) {
    if (isFinitePoint(size)) {
        parts_->size = {std::max(size.x, 1.0), std::max(size.y, 1.0)};
    }
}

void Stage::setKey(Key key, bool down) {
    Parts& parts = *parts_;
    if (std::exchange(parts.keysDown.at(static_cast<std::size_t>(key)), down) == down) {
        return;
    }
    parts.host.prefersTouch = false;
    if (down && parts.phase != Phase::Playing && (key < Key::Restart || key == Key::Confirm)) {
        parts.pressOnCard(key);
    }
    if (key < Key::Restart && parts.isPlayers()) {
        parts.now->controls.setKey(static_cast<Control>(key), down);
    } else if (down && key == Key::Pause && parts.phase != Phase::Ended) {
        parts.perform(parts.phase == Phase::Playing ? Command::Pause : Command::Play);
    } else if (down && (key == Key::Restart || key == Key::Mute)) {
        parts.perform(key == Key::Mute ? Command::Mute : Command::Restart);
    } else if (down && key == Key::FullScreen && parts.host.canFillScreen) {
        parts.perform(Command::FullScreen);
    }
}

void Stage::point(const Pointer& pointer) {
    Parts& parts = *parts_;
    if (!isFinitePoint(pointer.position)) {
        return;
    }
    parts.hover = pointer.isTouch ? std::nullopt : std::optional(pointer.position);
    if (!parts.pointAtButtons(pointer) && parts.isPlayers()) {
        const Surround around = parts.surround();
        std::optional<Control> pad;
        for (const Pad& each : around.pads) {
            pad = each.box.contains(pointer.position / around.unit) ? each.control : pad;
        }
        parts.now->controls.point(pointer, parts.view(), pad);
    }
    // Not sooner, since the cards' buttons move with their words.
    if (pointer.phase == Pointer::Phase::Up) {
        parts.host.prefersTouch = pointer.isTouch;
    }
}

void Stage::pause() {
    parts_->keysDown = {};
    parts_->pressed.reset();
    if (parts_->phase == Phase::Playing) {
        parts_->setPhase(Phase::Paused);
    }
}

bool Stage::dropPutt() {
    return parts_->now->controls.putter().drop();
}

void Stage::advance(double seconds) {
    Parts& parts = *parts_;
    seconds = seconds > 0 ? std::min(seconds, longestFrameSeconds) : 0;
    if (parts.phase == Phase::Ended) {
        parts.now->linger(seconds);
    } else if (parts.phase == Phase::Playing) {
        if (parts.now->advance(seconds, parts.view())) {
            parts.finish();
        }
        constexpr std::size_t mostUntaken = 64;
        for (look::SoundCue& cue : parts.now->soundtrack.takeCues()) {
            if (!parts.preferences.isMuted && parts.sounds.size() < mostUntaken) {
                parts.sounds.push_back(std::move(cue));
            }
        }
    }
}

look::DisplayList Stage::draw() {
    const Parts& parts = *parts_;
    const Surround around = parts.surround();
    const Palette& palette = parts.now->palette;
    const Affine placement = Affine::scaling({around.unit, around.unit});
    look::DisplayList list;
    parts.now->draw(list, parts.view(), parts.phase == Phase::Playing);

    const std::vector<Button> corner = parts.cornerButtons(around);
    Sketch sketch;
    if (!parts.showsCard()) {
        around.drawFigures(sketch, palette, parts.figures(), corner);
    }
    for (const Pad& pad : parts.isPlayers() ? around.pads : std::vector<Pad>()) {
        const std::string& key = parts.host.keyNames.at(static_cast<std::size_t>(pad.control));
        Surround::drawPad(sketch, palette, pad, parts.host.prefersTouch ? "" : key,
                          parts.now->take.isHeld(pad.control));
    }
    sketch.addTo(list, placement);
    parts.showsCard() ? parts.drawCard(list, around, placement) : parts.drawBanners(list, around, placement);
    for (const Button& button : corner) {
        drawSignButton(sketch, palette, button, parts.isLit(button), parts.preferences.isMuted);
    }
    sketch.addTo(list, placement);
    return list;
}

std::vector<look::SoundCue> Stage::takeSounds() {
    return std::exchange(parts_->sounds, {});
}

std::vector<Request> Stage::takeRequests() {
    return std::exchange(parts_->requests, {});
}

Stage::Phase Stage::phase() const {
    return parts_->phase;
}

bool Stage::isAnimated() const {
    return phase() == Phase::Playing || (phase() == Phase::Ended && parts_->now->sinceEnd < lingerSeconds);
}

std::optional<PlayedGame> Stage::lastPlayed() const {
    return parts_->lastPlayed();
}

Affine Stage::placement() const {
    return parts_->view().placement;
}

std::vector<Target> Stage::targets() const {
    const Surround around = parts_->surround();
    std::vector<Target> all;
    for (const Button& button : parts_->buttons(around)) {
        all.push_back({button.label, around.inPixels(button.box)});
    }
    for (const Pad& pad : parts_->isPlayers() ? around.pads : std::vector<Pad>()) {
        all.push_back({pad.label, around.inPixels(pad.box)});
    }
    return all;
}

std::string Stage::summary() const {
    if (phase() != Phase::Playing) {
        return parts_->card().text();
    }
    Card lines;
    for (const Figure& figure : parts_->figures()) {
        lines.paragraphs.push_back(figure.text());
    }
    for (const std::string& notice : parts_->notices()) {
        lines.paragraphs.push_back(notice);
    }
    for (const Performance::Banner& banner : parts_->now->banners) {
        lines.paragraphs.push_back(banner.text);
    }
    return lines.text();
}

const Preferences& Stage::preferences() const {
    return parts_->preferences;
}

const Simulation& Stage::simulation() const {
    return parts_->now->take.simulation();
}

Scene Stage::recording() const {
    return parts_->now->take.recording();
}

}  // namespace carom::stage
