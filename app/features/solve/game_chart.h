#pragma once

#include <QWidget>

#include "core/players/playtest.h"

namespace carom {

/// A playtest's measures, with a row for each skill: the share of wins as a bar, and of the others a dot for each game.
class GameChart : public QWidget {
    Q_OBJECT

public:
    using Result = std::shared_ptr<const players::PlaytestResult>;

    explicit GameChart(QWidget* parent = nullptr);

    /// Either may be null. The earlier one shows as hollow marks.
    void setResults(Result result, Result earlier);
    void setMarkedGame(std::optional<std::int64_t> number);
    /// In the chart of that index among the result's measures.
    QPointF pixelOf(std::size_t chart, std::int64_t game) const;

Q_SIGNALS:
    void gameChosen(std::int64_t number);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double rowHeight() const;
    double chartHeight() const;
    QRectF rowArea(std::size_t chart, std::size_t skill) const;
    double xOf(std::size_t chart, double value) const;
    std::optional<std::int64_t> gameAt(QPointF pixel) const;
    QString tipAt(QPointF pixel) const;
    void drawRow(QPainter& painter, std::size_t chart, std::size_t skill) const;
    void drawKey(QPainter& painter) const;

    Result result_;
    Result earlier_;
    /// Of each chart's values.
    std::vector<Range> ranges_;
    /// Each game's place along its skill's bar, from 0 to 1.
    std::vector<double> places_;
    std::optional<std::int64_t> marked_;
};

}  // namespace carom
