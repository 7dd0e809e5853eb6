#pragma once

#include "app/editor/canvas_card.h"
#include "app/panels/panel_job.h"
#include "core/analysis/expectations.h"

class QLabel;
class QMenu;
class QPushButton;
class QStatusBar;

namespace carom {

class Document;
class NumberField;
class Playback;
struct EditorParts;
struct NumberRange;

/// The loaded shot, over the canvas: its aim, where it ends in the level as that is edited, and the means to pin it.
class ShotCard : public CanvasCard {
    Q_OBJECT

public:
    explicit ShotCard(const EditorParts& parts);

    void addCommands(QMenu& menu);
    /// Playback then runs this shot in place of the level's own launches and recorded game.
    void load(const Expectation& entry);

private:
    NumberField* makeField(const QString& name, const QString& title, const NumberRange& range);
    void trySelected();
    void aim(std::optional<double> angle, std::optional<double> speed);
    void followShot();
    void run(Worker& worker);
    void showEnd();
    /// The loaded shot with the zone that it reaches. Nothing where it reaches none.
    std::optional<Expectation> entryToPin() const;
    void pin();

    Document& document_;
    Playback& playback_;
    QStatusBar& statusBar_;
    QLabel* ending_;
    NumberField* angle_;
    NumberField* speed_;
    NumberField* within_;
    QPushButton* pin_;
    /// Nothing while it is being worked out.
    std::optional<ShotEnd> end_;
    std::optional<double> typedWithin_;
    std::uint64_t revision_ = 0;
    bool pinsWhenKnown_ = false;
    PanelJob job_;
};

}  // namespace carom
