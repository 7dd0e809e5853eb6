#pragma once

#include <QWidget>

#include "app/base/worker.h"
#include "core/scene/id.h"

class QBoxLayout;
class QLabel;

namespace carom {

class Document;
class Playback;
class PlotView;
struct BallReadings;

/// Speed, height and energy of the selected ball, or of the only one, over the timeline's range in view.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    PlotsPanel(const Document& document, Playback& playback, QWidget* parent = nullptr);

    /// It computes only while active.
    void setActive(bool active) { job_.setActive(active); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::optional<Id> chosenBall() const;
    void addView(PlotView* view, int stretch);
    void compute(Worker& worker);
    void display(std::optional<Id> ball, BallReadings readings);
    void followCursor();

    const Document& document_;
    Playback& playback_;
    QBoxLayout* charts_;
    QLabel* note_;
    std::vector<PlotView*> views_;
    std::optional<Id> shownBall_;
    PanelJob job_;
};

}  // namespace carom
