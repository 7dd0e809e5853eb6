#include <numbers>

#include <QFontMetricsF>
#include <QTest>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/construction.h"
#include "app/canvas/theme.h"
#include "app/features/inspector/inspector_panel.h"
#include "app/playback/inspection.h"
#include "app/playback/playback.h"
#include "tests/app/editor/floor_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {
namespace {

struct InspectorFixture : FloorFixture {
    using FloorFixture::FloorFixture;

    bool settle() const {
        return QTest::qWaitFor([this] { return inspection.isOpen() && inspection.isSettled() && path.isSettled(); });
    }
    Construction shown() const { return inspection.construction().value_or(Construction()); }
    Impact firstImpact() const { return path.paths().balls.at(0).impacts.at(0); }
    QString text() const { return window.findChild<InspectorPanel*>()->text(); }

    Inspection& inspection = *window.findChild<Inspection*>();
};

bool isSameVector(Vec2 a, Vec2 b) {
    constexpr double rounding = 1e-9;
    return distance(a, b) < rounding;
}

}  // namespace

class BounceInspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickShowsTheImpactsNumbers() {
        Scene scene = FloorFixture::scene();
        scene.walls.edit(FloorFixture::floor).surface.bounce = 0.5;
        scene.walls.edit(FloorFixture::floor).surface.friction = 0.75;
        scene.balls.edit(FloorFixture::ball).name = "<b>";
        scene.world.frameRate = 25;
        InspectorFixture f(scene);
        f.user.click({252, 298});
        QVERIFY(f.settle());
        const Impact impact = f.firstImpact();
        const BounceNumbers n = f.shown().numbers;
        QVERIFY(f.shown().impact == impact);
        QVERIFY(n.along == impact.along && n.across == impact.across && n.sum == impact.velocityOut);
        QVERIFY(isSameVector(n.keptAlong, {90, 0}) && isSameVector(n.turnedAcross, {0, -80}));
        QCOMPARE(n.angleIn, std::atan(120.0 / 160) * 180 / std::numbers::pi);
        QCOMPARE(n.energyKept.value_or(0), (90.0 * 90 + 80 * 80) / (200 * 200));
        QCOMPARE(n.frame, 31);
        QCOMPARE(n.share, 0.25);
        QVERIFY(isSameVector(f.shown().frameStart, {248.8, 294.4}));
        QVERIFY(isSameVector(f.shown().frameEnd, {252.7, 293.6}));
        QVERIFY(f.text().contains("−80.00") && f.text().contains("Impact 1 of “&lt;b&gt;”"));
        f.user.key(Qt::Key_Escape);
        QVERIFY(!f.inspection.isOpen());
    }

    void aJointImpactIsNotShownAsASum() {
        Impact impact{
            .normal = {0, -1}, .velocityIn = {3, 4}, .velocityOut = {-3, -4}, .along = {3, 0}, .across = {0, 4}};
        impact.joint = true;
        const QString html =
            BounceSheet(Theme::of(QPalette())).html({impact, BounceNumbers::of(impact, 60), 1.0 / 60, {}, {}});
        QVERIFY(html.contains("solved together") && !html.contains("= outgoing"));
    }

    void followsTheWallAndTheVelocityInMidDrag() {
        InspectorFixture f;
        f.user.click({250, 300});
        QVERIFY(f.settle());
        f.user.press({250, 300});
        f.user.move({250, 340});
        QVERIFY(f.settle());
        QVERIFY(isSameVector(f.shown().impact.position, {280, 336}) && !f.inspection.isFromStart());
        f.user.move({250, 50});
        QVERIFY(f.settle());
        QVERIFY(!f.inspection.construction() && f.text().contains("does not make"));
        f.user.move({250, 340});
        f.user.release({250, 340});

        f.user.click({100, 96});
        f.user.press({130, 136});
        f.user.move({140, 136}, Qt::ControlModifier);
        QVERIFY(f.settle());
        QVERIFY(f.shown().impact == f.firstImpact());
        QVERIFY(isSameVector(f.shown().numbers.outgoing, {160, -160}));
    }

    void aPastImpactIsShownFromTheStart() {
        InspectorFixture f;
        f.window.playback().goToImpact(f.firstImpact());
        QVERIFY(f.settle());
        QVERIFY(!f.inspection.isFromStart());
        f.user.drag({500, 300}, {500, 340});
        QVERIFY(f.settle());
        QVERIFY(f.inspection.isFromStart() && f.text().contains("from the start"));
        QVERIFY(isSameVector(f.shown().impact.position, {280, 336}));
    }

    void aGhostCanBeClicked() {
        InspectorFixture f;
        const Impact impact = f.firstImpact();
        f.window.playback().seek(1.24);
        for (int frame = 0; frame < 10; ++frame) {
            QTRY_VERIFY(f.window.playback().isSettled());
            f.window.playback().step();
        }
        QTRY_VERIFY(f.window.playback().isSettled());
        f.user.click({250, 300});
        QVERIFY(f.settle());
        QVERIFY(f.shown().impact == impact);
    }

    void handlesAndOtherToolsKeepTheirClicks() {
        Scene scene = FloorFixture::scene();
        scene.walls.edit(FloorFixture::floor).outline = chain({{0, 300}, {252, 300}});
        InspectorFixture f(scene);
        f.user.click({252, 300});
        QCoreApplication::processEvents();
        QVERIFY(!f.inspection.isOpen());

        f.window.document().reset(FloorFixture::scene());
        QTRY_VERIFY(f.path.isSettled());
        f.user.key(Qt::Key_P);
        f.user.click({250, 300});
        QCoreApplication::processEvents();
        QVERIFY(!f.inspection.isOpen());
    }

    void explainsTheKickTheLimitAndASlide() {
        const BounceSheet sheet(Theme::of(QPalette()));
        const auto explained = [&](const Scene& scene) {
            const Impact impact = impactsBetween(Timeline(scene), -1, 2, {}, 1).impacts.at(0);
            return sheet.html({impact, BounceNumbers::of(impact, 60), 1.0 / 60, {}, {}});
        };
        Scene scene = FloorFixture::scene();
        scene.walls.edit(FloorFixture::floor).surface.kick = 190;
        QVERIFY(explained(scene).contains("kick 190") && explained(scene).contains("−350.00"));
        scene.world.maxSpeed = 300;
        QVERIFY(explained(scene).contains("speed of 370.00 is over"));
        scene = FloorFixture::scene();
        scene.walls.edit(FloorFixture::floor).surface.bounce = 0;
        QVERIFY(explained(scene).contains("slides"));
    }

    void theFigureIsLegibleAtAnySpeedAngleAndZoom() {
        const Theme theme = Theme::of(QPalette());
        for (int i = 0; i < 60; ++i) {
            const Vec2 in = std::pow(10.0, i % 7 - 2) * Vec2{std::sin(i * 0.026), std::cos(i * 0.026)};
            Impact impact;
            impact.normal = {0, -1};
            impact.velocityIn = in;
            impact.velocityOut = {in.x, -0.5 * (i % 4) * in.y};
            const Construction bounce{impact, BounceNumbers::of(impact, 60), 1.0 / 60, -in / 200, {}};
            const ConstructionFigure figure({std::pow(10.0, i % 5 - 2), {400, 300}, {800, 600}}, bounce);
            const double longest =
                std::max(distance(figure.impact, figure.incomingTail), distance(figure.impact, figure.outgoingTip));
            QVERIFY(longest > 120 && longest < 260);
            const auto labels = figure.labels(bounce, theme, QFontMetricsF(QFont()));
            for (const auto& label : labels) {
                QCOMPARE(std::ranges::count_if(labels, [&](const auto& b) { return b.box.intersects(label.box); }), 1);
            }
        }
    }
};

CAROM_TEST(BounceInspectorTest);

}  // namespace carom::test

#include "bounce_inspector_test.moc"
