#include "core/stage/cards.h"

#include <utility>

#include "core/text/message.h"

namespace carom::stage {
namespace {

void appendPart(std::string& text, std::string_view separator, const std::string& part) {
    if (!part.empty()) {
        text.append(text.empty() ? "" : separator).append(part);
    }
}

std::string commandKeysOf(const Host& host) {
    std::string text;
    const auto add = [&](Key key, Message form) {
        if (const std::string& name = host.keyNames.at(static_cast<std::size_t>(key)); !name.empty()) {
            appendPart(text, " · ", form.arg(name));
        }
    };
    if (!host.prefersTouch) {
        add(Key::Pause, translate("Stage", "%1 pauses"));
        add(Key::Restart, translate("Stage", "%1 restarts"));
        add(Key::Mute, translate("Stage", "%1 mutes"));
    }
    return text;
}

Button saveButton() {
    return {Command::SaveRecording, translate("Stage", "Save recording")};
}

bool leadsOn(const Scene& level, const GameState& game) {
    return game.outcome == Outcome::Won && !level.game.next.empty();
}

}  // namespace

std::string Card::text() const {
    std::string all = title;
    for (const std::string& paragraph : paragraphs) {
        appendPart(all, "\n", paragraph);
    }
    for (const Hint& hint : hints) {
        appendPart(all, "\n", hint.means + ": " + hint.effect);
    }
    for (const std::vector<std::string>& row : table) {
        std::string line;
        for (const std::string& cell : row) {
            appendPart(line, " ", cell);
        }
        appendPart(all, "\n", line);
    }
    for (const std::string& line : {result, praise, footnote}) {
        appendPart(all, "\n", line);
    }
    return all;
}

Card titleCard(const Scene& level, const LevelParts& parts, const Host& host, bool isSideways) {
    Card card;
    card.title = level.game.title.empty() ? translate("Stage", "Ready?") : level.game.title;
    card.paragraphs = {level.game.help};
    card.hints = hintsOf(parts, host);
    if (level.game.par) {
        card.praise = translate("Stage", "Par %1").arg(*level.game.par);
    }
    card.buttons = {{Command::Play, translate("Stage", "Play")}};
    if (host.offersRecordedGame && !level.inputs.empty()) {
        card.buttons.push_back({Command::Watch, translate("Stage", "Watch the recording")});
    }
    card.footnote =
        host.prefersTouch && isSideways ? translate("Stage", "Turn the screen for a larger view") : commandKeysOf(host);
    return card;
}

Card pauseCard(const LevelParts& parts, const Host& host, const std::vector<Figure>& figures) {
    Card card;
    card.title = translate("Stage", "Paused");
    for (const Figure& figure : figures) {
        appendPart(card.praise, " · ", figure.text());
    }
    card.hints = hintsOf(parts, host);
    card.buttons = {
        {Command::Play, translate("Stage", "Resume")}, {Command::Restart, translate("Stage", "Restart")}, saveButton()};
    card.footnote = commandKeysOf(host);
    return card;
}

std::optional<double> finalResult(const Scene& level, const LevelParts& parts, const GameState& game,
                                  const Round& round) {
    const bool counts = round.countsPutts ? game.outcome == Outcome::Won : parts.score;
    return counts && !leadsOn(level, game) && game.outcome != Outcome::Stopped ? std::optional(round.total())
                                                                               : std::nullopt;
}

bool isBetter(const Round& round, std::optional<double> best) {
    return !best || (round.countsPutts ? round.total() < *best : round.total() > *best);
}

Card endCard(const Scene& level, const LevelParts& parts, const GameState& game, const Round& round,
             std::optional<double> best) {
    Card card;
    card.title = endingOf(game.outcome);
    const bool isRound = round.levels.size() > 1;
    const bool isComplete = isRound && game.outcome == Outcome::Won && level.game.next.empty();
    const std::string putts = figureText(counterOf(game, Counter::putts));
    if (game.outcome == Outcome::Stopped) {
        card.paragraphs = {game.runaway.message};
    } else if (level.game.par) {
        card.result = translate("Stage", "Putts %1, par %2").arg(putts, *level.game.par);
    } else if (round.countsPutts || parts.score) {
        card.result = round.countsPutts ? translate("Stage", "Putts %1").arg(putts)
                                        : translate("Stage", "Score %1").arg(figureText(game.score));
    }
    if (isComplete) {
        card.paragraphs = {translate("Stage", "The round is complete")};
    }
    if (isRound && (round.countsPutts || parts.score)) {
        card.table = round.scorecard();
        card.result = round.totalText();
    }
    if (best && finalResult(level, parts, game, round)) {
        card.praise =
            (isBetter(round, best) ? translate("Stage", "A new best! It was %1") : translate("Stage", "Best %1"))
                .arg(figureText(*best));
    }
    if (leadsOn(level, game)) {
        card.buttons.push_back({Command::NextLevel, translate("Stage", "Next level")});
    }
    card.buttons.push_back({isComplete ? Command::FirstLevel : Command::Restart, translate("Stage", "Play again")});
    if (isRound && game.outcome != Outcome::Won) {
        card.buttons.push_back({Command::FirstLevel, translate("Stage", "First level")});
    }
    card.buttons.push_back(saveButton());
    return card;
}

}  // namespace carom::stage
