#pragma once

#include <cmath>
#include <stdexcept>

#include <QTest>

#include "app/features/game/stage_view.h"

namespace carom::test {

/// A player at a stage on the desktop. The game's time passes only when it says so.
class StageDriver {
public:
    /// The stage that `window` is or shows. Throws where there is none.
    explicit StageDriver(QWidget& window)
        : view_(window.inherits("carom::StageView") ? qobject_cast<StageView*>(&window)
                                                    : window.findChild<StageView*>()) {
        if (!view_) {
            throw std::runtime_error("no game is being played");
        }
        view_->stopClock();
    }

    StageView& view() const { return *view_; }
    const Simulation& simulation() const { return view_->stage().simulation(); }
    std::vector<Input> inputs() const { return view_->stage().recording().inputs; }
    QString says() const { return view_->accessibleDescription().replace('\n', '|'); }

    void wait(double seconds) const {
        for (auto frames = std::lround(seconds * 50); frames > 0; --frames) {
            view_->advance(0.02);
        }
    }
    void tap(Qt::Key key) const { QTest::keyClick(view_, key); }
    void hold(Qt::Key key, double seconds) const {
        QTest::keyPress(view_, key);
        wait(seconds);
        QTest::keyRelease(view_, key);
    }
    /// From a point of the scene, by so many pixels.
    void drag(Vec2 from, QPoint by) const {
        const QPoint start = pixelOf(view_->stage().placement().map(from));
        QTest::mousePress(view_, Qt::LeftButton, {}, start);
        QTest::mouseRelease(view_, Qt::LeftButton, {}, start + by);
    }
    void click(const std::string& label) const {
        for (const stage::Target& target : view_->stage().targets()) {
            if (target.label == label) {
                return QTest::mouseClick(view_, Qt::LeftButton, {}, pixelOf(target.box.center()));
            }
        }
        throw std::runtime_error(label + " is not a button");
    }

private:
    static QPoint pixelOf(Vec2 place) { return QPointF(place.x, place.y).toPoint(); }

    StageView* view_;
};

}  // namespace carom::test
