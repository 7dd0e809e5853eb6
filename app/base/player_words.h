#pragma once

#include <QCoreApplication>

#include "core/players/playtest.h"
#include "core/players/solver.h"

namespace carom {

/// What the panel and the command line say of a search for a win, and of a playtest. All of it is plain text.
class PlayerWords {
    Q_DECLARE_TR_FUNCTIONS(carom::PlayerWords)

public:
    /// The scene must outlive it.
    explicit PlayerWords(const Scene& scene) : scene_(scene) {}

    /// A sentence or two each.
    QStringList findings(const players::SolveResult& result) const;
    /// As in: 100%, 50%.
    static QString forgiveness(const players::Solution& solution);

    static QString modelsNote();
    static QString noBall();
    static QString skillName(std::size_t skill);
    static QString skill(std::size_t skill);
    static QString measure(players::Measure measure);
    static QString figure(players::Measure measure, double value);
    static QString ending(players::PlayedGame::End end);
    QString change(const players::Change& change) const;
    static QString noChange();

private:
    QStringList win(const players::SolveResult& result) const;
    QStringList shortfall(const players::Shortfall& furthest) const;

    const Scene& scene_;
};

}  // namespace carom
