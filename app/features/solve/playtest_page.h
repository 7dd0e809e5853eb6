#pragma once

#include "app/features/solve/game_chart.h"
#include "app/playback/study.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace carom {

class NumberField;
class ReportList;
class Shell;

class PlaytestRun : public Study {
public:
    using Study::Study;

    /// A whole result of the level before its last edits is kept to compare with.
    void start(std::int64_t games);
    void forgetEarlier() { earlier_.reset(); }

    /// Null before the first games.
    const GameChart::Result& result() const { return result_; }
    const GameChart::Result& earlier() const { return earlier_; }
    bool isWhole() const { return result_ && std::ssize(result_->games) == result_->plan.games; }

private:
    void dropResult() override { result_.reset(); }

    GameChart::Result result_;
    GameChart::Result earlier_;
};

/// Starts a playtest and shows it. While it can be seen, it plays again after each edit and says what has changed.
class PlaytestPage : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestPage(Shell& shell);

    void startOrStop();
    const PlaytestRun& run() const { return *run_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followEdit();
    void showResult();
    void listPlaces(const QString& title, const std::vector<Place>& places, std::size_t firstNumber);
    void listUnreached(const players::PlaytestResult& result);
    void watch(std::int64_t game, double from);

    Shell& shell_;
    PlaytestRun* run_;
    QPushButton* button_;
    QProgressBar* progress_;
    NumberField* games_;
    QLabel* note_;
    QLabel* changes_;
    GameChart* chart_;
    ReportList* report_;
    std::int64_t planned_ = players::PlaytestPlan().games;
    /// The user has not stopped it.
    bool followsEdits_ = false;
    QTimer afterEdit_;
    Worker replayer_;
};

}  // namespace carom
