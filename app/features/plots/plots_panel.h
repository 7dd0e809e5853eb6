#pragma once

#include <QPixmap>
#include <QWidget>

#include "app/base/worker.h"
#include "app/widgets/plot_axis.h"
#include "core/scene/id.h"
#include "core/sim/timeline/queries.h"

class QBoxLayout;
class QLabel;

namespace carom {

class Document;
class Playback;

/// What the plots show of a ball at one time.
struct BallReading {
    double time = 0;
    double speed = 0;
    /// From the origin, against gravity; -y without gravity.
    double height = 0;
    double kinetic = 0;
    double potential = 0;
    double total = 0;
    /// No curve leads here.
    bool jumps = false;
};

BallReading readBall(const PathPoint& point, double mass, Vec2 gravity);

struct BallReadings {
    double from = 0;
    double to = 1;
    /// In order of time. An impact gives two: before it, and after.
    std::vector<BallReading> points{};
    /// Where the points end because there are too many impacts.
    std::optional<double> cutAt{};
};

/// Replays the range, so it belongs on a worker thread.
BallReadings readBall(const Timeline& timeline, Id ball, double from, double to, const std::stop_token& stop = {});

/// One chart over time, with a cursor that a click or a drag asks to move.
class PlotView : public QWidget {
    Q_OBJECT

public:
    struct Curve {
        /// Empty for a chart's only curve.
        QString name;
        double BallReading::*value = nullptr;
        /// Negative for the colour of text.
        int hue = -1;
        /// So that colour is not the only cue.
        qreal width = 1.5;
    };

    PlotView(QString title, std::vector<Curve> curves, QWidget* parent = nullptr);

    void setReadings(std::shared_ptr<const BallReadings> readings);
    /// `reading` is empty while the ball is not in play.
    void setTimeCursor(double time, const std::optional<BallReading>& reading);

    const BallReadings& readings() const { return *readings_; }
    /// The text that stands above the chart for a curve.
    QString legend(std::size_t curve) const;
    double xOf(double time) const;
    /// Where the title stands, and then each curve's legend. They wrap in a narrow chart.
    std::vector<QRect> legendPlaces() const;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void timeChosen(double time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QRectF chartRect() const;
    double yOf(double value) const;
    QColor colorOf(const Curve& curve) const;
    void fitValues();
    void renderChart();
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    QString title_;
    std::vector<Curve> curves_;
    std::shared_ptr<const BallReadings> readings_ = std::make_shared<BallReadings>();
    PlotAxis values_;
    /// The room for a legend's number: that of the widest, so that nothing shifts while it plays.
    int numberWidth_ = 0;
    /// All but the cursor and the legend, which change with each frame.
    QPixmap chart_;
    double cursorTime_ = 0;
    std::optional<BallReading> atCursor_;
};

/// Speed, height and energy of the selected ball, or of the only one, over the timeline's range in view.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    PlotsPanel(const Document& document, Playback& playback, QWidget* parent = nullptr);

    /// It computes only while active.
    void setActive(bool active) { job_.setActive(active); }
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
