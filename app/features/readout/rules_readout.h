#pragma once

#include <QCoreApplication>

#include "app/canvas/canvas_layer.h"

namespace carom {

class Playback;

/// A card in the canvas's corner with a run's outcome, its counters, and the firing that was stepped to. A level
/// without rules or counters has none.
class RulesReadout : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(carom::RulesReadout)

public:
    explicit RulesReadout(const Playback& playback) : CanvasLayer(Depth::Annotations), playback_(playback) {}

    void setCountersVisible(bool visible);
    void draw(QPainter& painter, const CanvasState& state) override;

private:
    struct Line {
        enum class Tone { Quiet, Plain, Strong, Alarm };

        QString text;
        Tone tone = Tone::Plain;
        /// Stands to the right. A line without one wraps.
        QString value{};
    };
    /// A divider stands between two of these.
    using Block = std::vector<Line>;

    static Block outcomeOf(const Scene& scene, const GameState& game);
    static Block firingOf(const Ruling& ruling);
    Block countersOf(const Scene& scene, const CanvasState& state, std::size_t mostLines) const;
    Block notesOn(const CanvasState& state) const;
    static void addCard(const QPainter& painter, const CanvasState& state, const std::vector<Block>& blocks);

    const Playback& playback_;
    bool countersVisible_ = true;
};

/// The ground of a readout.
void drawReadoutPlate(QPainter& painter, const Theme& theme, const QRectF& place, const QColor& rim);

}  // namespace carom
