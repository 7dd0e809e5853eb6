#pragma once

#include <QWidget>

#include "core/scene/settings.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace carom {

class ChoiceBox;
class Document;
class Playback;
class Selection;
class Sweeper;
class SweepForm;
struct Shot;

/// Sets a sweep up, shows its results, and finds a shot.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    SweepPanel(const Document& document, const Playback& playback, Sweeper& sweeper, QWidget* parent = nullptr);

    void setActive(bool active);
    void startOrStop();
    /// Sweeps first, unless the result is already of this level and plan.
    void findShot();
    const Sweeper& sweeper() const { return sweeper_; }

Q_SIGNALS:
    void shotChosen(const carom::Expectation& entry);
    void wallsChosen(const carom::Selection& walls);

private:
    void start();
    void followScene();
    void listGoals();
    /// The one that the user has chosen, or else the one that is surest to reach.
    void showGoal();
    void showProgress();
    void choose(const Shot& shot);
    void chooseBestShot();

    const Document& document_;
    Sweeper& sweeper_;
    SweepForm* form_;
    QPushButton* run_;
    QProgressBar* progress_;
    ChoiceBox* goals_;
    QPushButton* find_;
    QLabel* note_;
    std::optional<Id> chosenGoal_;
    bool active_ = false;
    bool findsWhenDone_ = false;
};

}  // namespace carom
