#pragma once

#include <QWidget>

#include "app/playback/study.h"
#include "core/players/solver.h"
#include "core/sim/timeline/queries.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace carom {

class ChoiceBox;
class NumberField;
class Shell;

/// A search for a win, with the way that the balls take in each game that it has to show.
class Solver : public Study {
public:
    struct Game {
        enum class Kind { Best, Steady, Furthest };

        Kind kind = Kind::Best;
        players::Solution solution{};
        Paths paths{};
    };

    using Study::Study;

    void start();

    /// Null before the first batch.
    const players::SolveResult* result() const { return result_.get(); }
    /// Empty until the search has ended.
    const std::vector<Game>& games() const { return games_; }

private:
    void dropResult() override;

    std::shared_ptr<const players::SolveResult> result_;
    std::vector<Game> games_;
};

/// Starts a search for a win, says what it found, and offers its games.
class SolvePage : public QWidget {
    Q_OBJECT

public:
    explicit SolvePage(Shell& shell);

    void startOrStop();
    const Solver& solver() const { return *solver_; }
    /// The chosen one, or null.
    const Solver::Game* game() const;

Q_SIGNALS:
    void gameChanged();

private:
    void showResult();
    void listGames();
    void showOffers();
    void keep();
    void pin();
    void setPar();

    Shell& shell_;
    Solver* solver_;
    QPushButton* run_;
    QProgressBar* progress_;
    NumberField* seconds_;
    QLabel* findings_;
    QLabel* note_;
    ChoiceBox* games_;
    QPushButton* watch_;
    QPushButton* keep_;
    QPushButton* pin_;
    QPushButton* par_;
    double limit_ = players::usualSolveSeconds;
    QTimer deadline_;
    QTimer ticker_;
};

}  // namespace carom
