#include <numbers>

#include <QPainter>
#include <QTest>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/construction.h"
#include "app/canvas/theme.h"
#include "app/features/inspector/inspector_panel.h"
#include "app/playback/inspection.h"
#include "app/playback/playback.h"
#include "tests/app/editor/floor_fixture.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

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

/// The first impact of a scene, as the inspector gets it.
Construction firstConstruction(const Scene& scene) {
    const Timeline timeline(scene);
    return constructionOf(timeline, eventsBetween<Impact>(timeline, -1, 10, {}, 1).events.at(0), {});
}

std::vector<Diagram::Label> labelsOfFigure(const Camera& camera, const Construction& construction) {
    QImage image(camera.size, QImage::Format_RGB32);
    QPainter painter(&image);
    return drawConstruction(painter, camera, Theme::of(QPalette()), construction);
}

Diagram::Label labelWith(const std::vector<Diagram::Label>& labels, const QString& text) {
    const auto found = std::ranges::find_if(labels, [&](const auto& label) { return label.text.contains(text); });
    return found == labels.end() ? Diagram::Label() : *found;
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
        f.window.playback().goTo(f.firstImpact());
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
            const Impact impact = eventsBetween<Impact>(Timeline(scene), -1, 2, {}, 1).events.at(0);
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

    void aGainLengthensTheOutgoingArrowAndNothingElse() {
        const Camera camera{1, {150, 100}, {800, 600}};
        Scene scene = FloorFixture::scene();
        const ConstructionFigure perfect(camera, firstConstruction(scene));
        const double incoming = distance(perfect.impact, perfect.incomingTail);
        for (const double b : {0.5, 1.01, 1.5, 3.0, 50.0}) {
            scene.walls.edit(FloorFixture::floor).surface.bounce = b;
            const Construction bounce = firstConstruction(scene);
            const ConstructionFigure figure(camera, bounce);
            const double gain = std::hypot(120, 160 * b) / 200;
            QVERIFY(isSameVector(figure.incomingTail, perfect.incomingTail));
            QCOMPARE(distance(figure.impact, figure.outgoingTip), std::min(gain, 3.0) * incoming);
            QCOMPARE(labelWith(labelsOfFigure(camera, bounce), "outgoing").text.contains("40.0 × as fast"), b == 50);
        }
    }

    void theFrameEndsWhereTheBallIsAfterASecondImpact() {
        // A quarter into its frame it meets the floor, and a quarter later the side wall.
        Scene scene = FloorFixture::scene();
        scene.balls.edit(FloorFixture::ball).position = {99.5, 96 - 2.0 / 3};
        scene.add(segment({254.5, 0}, {254.5, 300}));
        const Construction bounce = firstConstruction(scene);
        const Vec2 end{249.5, 294};
        QVERIFY(bounce.hasOtherImpacts && isSameVector(bounce.frameEnd, end));
        QVERIFY(std::ranges::any_of(bounce.framePath, [](Vec2 p) { return isSameVector(p, {250.5, 296 - 2.0 / 3}); }));
        for (const double zoom : {1.0, 20.0, 150.0}) {
            const Camera camera{zoom, Vec2{400, 400} - zoom * Vec2{250, 296}, {800, 600}};
            QVERIFY(
                QLineF(labelWith(labelsOfFigure(camera, bounce), "frame end").anchor, camera.toPixel(end)).length() <
                1e-6);
        }
        QVERIFY(BounceSheet(Theme::of(QPalette())).html(bounce).contains("more than one impact"));
    }

    void theFrameEndsWhereTheBallIsUnderGravity() {
        // It falls 200 in 1 s, and rises for the 0.25 s that are left of the frame.
        Scene scene = FloorFixture::scene();
        scene.world.gravity = {0, 400};
        scene.world.frameRate = 0.8;
        scene.balls.edit(FloorFixture::ball).velocity = {120, 0};
        const Construction bounce = firstConstruction(scene);
        const Vec2 end{250, 296 - 400 * 0.25 + 200 * 0.25 * 0.25};
        QVERIFY(isSameVector(bounce.straightEnd(), {250, 196}));
        const Camera camera{1, {100, 50}, {800, 600}};
        const ConstructionFigure figure(camera, bounce);
        QVERIFY(figure.magnification < 1);
        QVERIFY(isSameVector(figure.frameEnd, end + camera.offset) &&
                isSameVector(figure.framePath.back(), figure.frameEnd));
        QVERIFY(isSameVector(figure.frameStart, Vec2{100, 96} + camera.offset));
        QVERIFY(BounceSheet(Theme::of(QPalette())).html(bounce).contains("Gravity"));
    }

    void aBallThatLeavesPlayHasNoFrameEnd() {
        Scene scene = FloorFixture::scene();
        scene.world.frameRate = 0.5;
        scene.add(zoneOf(Zone::Kind::Drain, Outline::ring({280, 256}, 10)));
        const auto labels = labelsOfFigure({1, {}, {800, 600}}, firstConstruction(scene));
        QVERIFY(!labelWith(labels, "frame start").text.isEmpty() && labelWith(labels, "frame end").text.isEmpty());
    }

    void theShareLabelsTheImpact() {
        Scene scene = FloorFixture::scene();
        scene.world.frameRate = 25;
        const auto labels = labelsOfFigure({1, {}, {800, 600}}, firstConstruction(scene));
        QCOMPARE(labelWith(labels, "t = 0.250").anchor, QPointF(250, 296));
        QVERIFY(!labelWith(labels, "1 − t = 0.750").text.isEmpty());
        // What was hit, were it a bumper of radius 15.
        QVERIFY(std::ranges::none_of(labels, [](auto& label) { return label.box.intersects({235, 300, 30, 30}); }));
        QCOMPARE(labelWith(labels, "frame start").text, "frame start (magnified)");
    }

    void theFigureIsLegibleAtAnySpeedAngleAndZoom() {
        for (int i = 0; i < 60; ++i) {
            const Vec2 in = std::pow(10.0, i % 7 - 2) * Vec2{std::sin(i * 0.026), std::cos(i * 0.026)};
            Impact impact;
            impact.normal = {0, -1};
            impact.velocityIn = in;
            impact.velocityOut = {in.x, -0.5 * (i % 4) * in.y};
            const Construction bounce{impact, BounceNumbers::of(impact, 60), 1.0 / 60, -in / 200, {}};
            const Camera camera{std::pow(10.0, i % 5 - 2), {400, 300}, {800, 600}};
            const ConstructionFigure figure(camera, bounce);
            const double incoming = distance(figure.impact, figure.incomingTail);
            QVERIFY(incoming > 120 && incoming < 260);
            const auto labels = labelsOfFigure(camera, bounce);
            QVERIFY(labels.size() >= 10);
            for (const auto& label : labels) {
                QCOMPARE(std::ranges::count_if(labels, [&](const auto& b) { return b.box.intersects(label.box); }), 1);
            }
        }
    }
};

CAROM_TEST(BounceInspectorTest);

}  // namespace carom::test

#include "bounce_inspector_test.moc"
