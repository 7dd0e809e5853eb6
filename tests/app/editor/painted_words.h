#pragma once

#include <vector>

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include "app/canvas/canvas_view.h"

namespace carom::test {

/// Every run of text that a canvas hands to its painter, by whatever route, with its place in the viewport.
class PaintedWords : private QPaintEngine {
public:
    struct Run {
        QString text;
        QRectF box;
    };

    explicit PaintedWords(CanvasView& view) : QPaintEngine(AllFeatures) {
        Device device(*this, view.viewport()->size());
        QPainter into(&device);
        into.setFont(view.font());
        view.render(&into, view.viewport()->rect(), view.viewport()->rect());
    }

    const std::vector<Run>& runs() const { return runs_; }
    /// In the order of painting, with a space between runs.
    QString text() const {
        QStringList all;
        for (const Run& run : runs_) {
            all << run.text;
        }
        return all.join(' ');
    }

private:
    class Device : public QImage {
    public:
        Device(QPaintEngine& engine, QSize size) : QImage(size, Format_RGB32), engine_(engine) {}
        int devType() const override { return QInternal::UnknownDevice; }
        QPaintEngine* paintEngine() const override { return &engine_; }

    private:
        QPaintEngine& engine_;
    };

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        const QRectF box(at.x(), at.y() - item.ascent(), item.width(), item.ascent() + item.descent());
        runs_.push_back({item.text(), painter()->transform().mapRect(box)});
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}

    std::vector<Run> runs_;
};

}  // namespace carom::test
