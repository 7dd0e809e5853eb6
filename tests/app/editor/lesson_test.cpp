#include <QApplication>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScrollArea>
#include <QTest>
#include <QTextDocumentFragment>

#include "app/document/document.h"
#include "app/features/lesson/frame_step.h"
#include "app/features/lesson/gravity_step.h"
#include "app/features/lesson/law_steps.h"
#include "app/features/lesson/leak_step.h"
#include "app/features/lesson/lesson_figure.h"
#include "app/features/lesson/lesson_window.h"
#include "app/features/view/appearance.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {

class LessonTest : public QObject {
    Q_OBJECT

    /// A point keeps 1e-6 from a wall.
    static bool isNear(Vec2 a, Vec2 b) { return distance(a, b) < 1e-5; }

    static QString numbersOf(const LessonStep& step) {
        LessonSheet sheet(Theme::of(QPalette()));
        step.write(sheet);
        return QTextDocumentFragment::fromHtml(sheet.html(0)).toPlainText().simplified();
    }

    static void press(LessonStep& step, const QString& name) {
        const std::vector<LessonStep::Button> buttons = step.buttons();
        std::ranges::find(buttons, name, &LessonStep::Button::name)->press();
    }

    static void turn(LessonStep& step, std::size_t dial, double value) {
        *step.dials().at(dial).value = value;
        step.dialTurned();
    }

    /// By the signs of three cross products, which the lesson does not use.
    static bool isInTriangle(const std::vector<Vec2>& corners, Vec2 point) {
        const auto side = [&](int a, int b) { return cross(corners[b] - corners[a], point - corners[a]) > 0; };
        return side(0, 1) == side(1, 2) && side(1, 2) == side(2, 0);
    }

    static LessonWindow* learn(WindowFixture& editor) {
        editor.window().findChild<QAction*>("learn")->trigger();
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* lesson = qobject_cast<LessonWindow*>(widget); lesson && QTest::qWaitForWindowActive(lesson)) {
                return lesson;
            }
        }
        qFatal("The lesson did not open.");
    }

    static void key(LessonWindow& lesson, Qt::Key which) { QTest::keyClick(lesson.focusWidget(), which); }

private Q_SLOTS:
    void theProjectionsAreThoseOfAThreeFourFiveTriangle() {
        const ProjectionStep step;
        QVERIFY(isNear(step.normal(), {-0.28, -0.96}));
        const QString numbers = numbersOf(step);
        for (const char* line : {"4.0×0.96 + 3.0×(−0.28) = 3.00", "4.0×(−0.28) + 3.0×(−0.96) = −4.00",
                                 "3.00 × d = (2.88, −0.84)", "−4.00 × n = (1.12, 3.84)", "across = (1.76, −4.68)",
                                 "A = (2.24, 9.68), B = (13.76, 6.32)", "|AB| = 12.00", "|v| = 5.00", "|v′| = 5.00"}) {
            QVERIFY2(numbers.contains(line), qPrintable(numbers));
        }
    }

    void theDotProductsStandACheckByHand() {
        ProjectionStep step;
        const QRegularExpression line(R"((\S+)×(\S+) \+ (\S+)×(\S+) ([=≈]) (\S+))");
        for (int i = 0; i < 40; ++i) {
            step.movePoint(0, {2 + 0.3 * i, 1.0 + i % 6});
            step.movePoint(2, {13.8 - 0.2 * i, 8 - 0.1 * i});
            int lines = 0;
            for (const auto& match : line.globalMatch(numbersOf(step).remove('(').remove(')').replace("−", "-"))) {
                const auto at = [&](int place) { return match.captured(place).toDouble(); };
                const double error = std::abs(at(1) * at(2) + at(3) * at(4) - at(6));
                QVERIFY2(error < 0.006 && (match.captured(5) == "=") == (error < 1e-9), qPrintable(match.captured()));
                ++lines;
            }
            QCOMPARE(lines, 2);
        }
    }

    void theOutgoingArrowStaysInTheFigure() {
        CoefficientStep step;
        LessonFigure figure;
        figure.resize(540, 440);
        figure.setStep(step);
        turn(step, 0, 2);
        const auto showsTip = [&] {
            return figure.camera().visible().contains(ProjectionStep::impact + step.outgoing());
        };
        QVERIFY(showsTip());
        QTest::mousePress(&figure, Qt::LeftButton, {}, figure.camera().toPixel({4, 5}).toPoint());
        for (const Vec2 to : {Vec2{3, 3}, {12, 11}, {8, 11}}) {
            const QPoint mouse = figure.camera().toPixel(to).toPoint();
            QTest::mouseMove(&figure, mouse);
            QCOMPARE(step.points()[0], to);
            QVERIFY(showsTip());
            QVERIFY(QLineF(figure.camera().toPixel(to), mouse).length() < 2);
        }
        QTest::mouseRelease(&figure, Qt::LeftButton, {}, figure.camera().toPixel({8, 11}).toPoint());
        QVERIFY(showsTip());
    }

    void theBounceMirrorsTheAngleFromEitherSide() {
        ProjectionStep step;
        for (int i = 0; i < 24; ++i) {
            const double wall = 0.55 * i;
            const double heading = 1 + 0.9 * i;
            step.movePoint(2, ProjectionStep::impact + 3 * Vec2{std::cos(wall), std::sin(wall)});
            step.movePoint(0, ProjectionStep::impact - 2 * Vec2{std::cos(heading), std::sin(heading)});
            QVERIFY(isNear(step.outgoing(), 2 * Vec2{std::cos(2 * wall - heading), std::sin(2 * wall - heading)}));
            QCOMPARE(step.remark().contains("behind"), std::sin(heading - wall) < 0);
        }
    }

    void bounceAndFrictionScaleOneProjectionEach() {
        CoefficientStep step;
        step.movePoint(2, {14, 8});
        turn(step, 0, 0.5);
        turn(step, 1, 0.25);
        QVERIFY(isNear(step.outgoing(), {1, -1.5}));
        press(step, "perfect");
        QVERIFY(isNear(step.outgoing(), {4, -3}) && step.remark().contains("perfect"));
        press(step, "glue");
        QVERIFY(isNear(step.outgoing(), {}) && step.remark().contains("Glue"));
        press(step, "bumper");
        QVERIFY(isNear(step.outgoing(), {4, -4.5}) && numbersOf(step).contains("6.02 / 5.00 ≈ 1.20"));
    }

    void noBounceIsExplained() {
        ProjectionStep step;
        step.movePoint(2, {14, 8});
        step.movePoint(0, {3, 8});
        QVERIFY(step.remark().contains("along the wall") && isNear(step.outgoing(), {5, 0}));
        step.movePoint(0, ProjectionStep::impact);
        QVERIFY(step.remark().contains("stands still"));
        step.movePoint(1, ProjectionStep::impact);
        QVERIFY(step.remark().contains("no length"));
    }

    void theFrameIsSplitAtTheIntersection() {
        FrameStep step;
        QVERIFY(isNear(step.impact()->position, {8.6, 7}) && isNear(step.frameEnd(), {13, 3}));
        QVERIFY2(numbersOf(step).contains("−6.00 / (−10.00) = 0.60"), qPrintable(numbersOf(step)));
        QVERIFY(numbersOf(step).contains("X + 0.40 × v′ = (13.00, 3.00)"));
        QVERIFY(numbersOf(step).contains("A = (1.00, 7.00), n = (0.00, −1.00)"));
        // The mirror image of (13, 11) in the line x + y = 15.
        step.movePoint(2, {3, 12});
        step.movePoint(3, {15, 0});
        QVERIFY(std::abs(step.impact()->time - 12.0 / 21) < 1e-6 && isNear(step.frameEnd(), {4, 2}));
    }

    void aFrameWithoutAnImpactSaysWhy() {
        FrameStep step;
        for (const auto& [aim, reason] : {std::pair{Vec2{4, 4}, "over 1"},
                                          {{9, 1}, "along the wall"},
                                          {{5, 0}, "away"},
                                          {{0, 9}, "misses"},
                                          {{0, 3}, "over 1"},
                                          {{2, 1}, "stands still"}}) {
            step.movePoint(1, aim);
            QVERIFY2(step.remark().contains(reason), reason);
            QVERIFY(!step.hitsInFrame() && isNear(step.frameEnd(), aim));
        }
        step.movePoint(0, {4, 7});
        for (const Vec2 aim : {Vec2{13, 11}, {13, 2}}) {
            step.movePoint(1, aim);
            QVERIFY2(step.remark().contains("on the wall itself") && isNear(step.frameEnd(), aim),
                     qPrintable(step.remark()));
        }
        step.movePoint(2, {15, 7});
        QVERIFY(step.remark().contains("no length"));
    }

    void theNearestWallWins() {
        GravityStep step;
        step.movePoint(1, {6, 4});
        step.movePoint(6, {1, 11});
        // From y = 1.5 under a gravity of 5, to a level wall less the radius.
        const auto fall = [](double y) { return std::sqrt(2 * (y - GravityStep::ballRadius - 1.5) / 5); };
        QCOMPARE(step.candidates().at(0)->time, fall(4));
        QVERIFY(!step.candidates().at(1));
        QCOMPARE(step.candidates().at(3)->time, fall(11));
        QCOMPARE(step.candidates().at(5)->time, fall(12));
        QCOMPARE(step.winner().value(), 0U);
        press(step, "next-impact");
        QVERIFY(isNear(step.ball().position, {3 + fall(4), 3.7}) && isNear(step.ball().velocity, {1, -5 * fall(4)}));
        QCOMPARE(step.candidates().at(0)->time, 2 * fall(4));
    }

    void aDraggedWallKeepsTheBallOnItsSide() {
        GravityStep step;
        step.movePoint(0, {0, 4});
        step.movePoint(1, {16, 4});
        bool wasStopped = false;
        for (int i = 0; i < 80; ++i) {
            // Each end jumps up and down, and at last both go to the ceiling.
            step.movePoint(i % 2, {16.0 * (i % 2), i < 70 ? 1 + (i * 7 % 5) * 0.7 : 0});
            wasStopped = wasStopped || step.remark().contains("no room");
            step.advance(0.05);
            const std::vector<Vec2> ends = step.points();
            QVERIFY(cross(ends[1] - ends[0], step.ball().position - ends[0]) < 0);
            QVERIFY(LessonStep::stage.contains(step.ball().position));
        }
        QVERIFY(wasStopped);
    }

    void aBallThatSlidesHasNoCandidates() {
        GravityStep step;
        turn(step, 1, 0);
        press(step, "next-impact");
        step.advance(0.01);
        QVERIFY(!step.winner() && step.remark().contains("slides"));
    }

    void theNaiveBallLeaksAndIsNeverAtTheWall() {
        LeakStep step;
        const std::vector<Vec2> room = step.points();
        for (std::size_t frame = 0; frame < 3; ++frame) {
            QVERIFY(isNear(step.naive()[frame].end, step.exact()[frame].end));
            QVERIFY(isInTriangle(room, step.naive()[frame].end));
        }
        QVERIFY(step.naive()[3].impacts.size() == 1 && step.exact()[3].impacts.size() > 1);
        QVERIFY(!isInTriangle(room, step.naive()[3].end) && step.remark().contains("Frame 3"));
        step.advance(1.6);
        QCOMPARE(step.frame(), 3U);
        double gap = infinity;
        for (std::size_t i = 0; i < 12; ++i) {
            // Each of the frames 0 to 3 from each wall's line.
            const Vec2 wall = room[(i + 1) % 3] - room[i % 3];
            gap = std::min(gap, std::abs(cross(wall, step.naive()[i / 3].end - room[i % 3])) / length(wall));
        }
        const QString seen = QString("seen %1 0.00 the ball is outside inside").arg(gap, 0, 'f', 2);
        QVERIFY2(gap > 0.5 && numbersOf(step).contains(seen), qPrintable(numbersOf(step)));
    }

    void aNearMissDoesNotReadAsZero() {
        LeakStep step;
        // Straight up at 4 a second from 1.003 below the top wall: at 20 frames a second, frame 5 ends 0.003 short.
        step.movePoint(3, {3.5, 3.003});
        step.movePoint(4, {3.5, 1.003});
        turn(step, 0, 20);
        step.advance(0.3);
        QVERIFY2(numbersOf(step).contains("seen 0.003 0.00"), qPrintable(numbersOf(step)));
        step.movePoint(3, {3.5, 3});
        step.movePoint(4, {3.5, 1});
        step.advance(0.3);
        QVERIFY2(numbersOf(step).contains("by luck"), qPrintable(numbersOf(step)));
    }

    void caromsBallStaysInAtAnyAimAndFrameRate() {
        LeakStep step;
        const std::vector<Vec2> room = step.points();
        int leaks = 0;
        for (int i = 0; i < 30; ++i) {
            // The first is aimed straight at the corner.
            step.movePoint(4, room[3] + 3 * Vec2{std::sin(0.7 * i), std::cos(0.7 * i)});
            turn(step, 0, 1);
            const Vec2 last = step.exact().back().end;
            turn(step, 0, 1 + i % 4);
            QCOMPARE(step.exact().back().end, last);
            QVERIFY(std::ranges::all_of(step.exact(), [&](const auto& move) { return isInTriangle(room, move.end); }));
            QVERIFY(!step.leakOf(step.exact()));
            leaks += step.leakOf(step.naive()) ? 1 : 0;
        }
        QVERIFY(leaks > 0);
    }

    void anyPointMayLieOnAnyOther() {
        LessonWindow lesson;
        lesson.resize(768, 432);
        for (int index = 0; index < LessonWindow::stepCount; ++index) {
            lesson.showStep(index);
            LessonStep& step = lesson.step();
            const std::vector<Vec2> points = step.points();
            for (std::size_t i = 0; i < std::min<std::size_t>(points.size(), 5); ++i) {
                step.movePoint(i, index < 2 ? ProjectionStep::impact : points[3]);
                step.advance(0.1);
                QVERIFY(!lesson.grab().isNull());
                QVERIFY2(!numbersOf(step).contains(QRegularExpression(R"(\b(nan|inf)\b)")),
                         qPrintable(numbersOf(step)));
            }
        }
    }

    void theMouseAndTheKeysWorkItAndTheLevelIsUntouched() {
        WindowFixture editor;
        const Scene before = editor.window().document().scene();
        const QPointer<LessonWindow> lesson = learn(editor);
        auto* figure = lesson->findChild<LessonFigure*>();
        const auto pixel = [&](Vec2 at) { return figure->camera().toPixel(at).toPoint(); };
        QTest::mousePress(figure, Qt::LeftButton, {}, pixel({4, 5}));
        QTest::mouseMove(figure, pixel({6, 2}));
        QTest::mouseRelease(figure, Qt::LeftButton, {}, pixel({6, 2}));
        QVERIFY(lesson->findChild<QLabel*>("lesson-numbers")->text().contains("(2.00,&nbsp;6.00)"));
        key(*lesson, Qt::Key_PageDown);
        key(*lesson, Qt::Key_PageDown);
        key(*lesson, Qt::Key_Tab);
        key(*lesson, Qt::Key_Left);
        QCOMPARE(lesson->step().points().at(1), (Vec2{12.5, 11}));
        key(*lesson, Qt::Key_R);
        QCOMPARE(lesson->step().points().at(1), (Vec2{13, 11}));
        key(*lesson, Qt::Key_4);
        const auto& gravity = dynamic_cast<GravityStep&>(lesson->step());
        QTRY_VERIFY(gravity.ball().position.x > 3);
        key(*lesson, Qt::Key_Space);
        QVERIFY(gravity.paused);
        key(*lesson, Qt::Key_1);
        key(*lesson, Qt::Key_PageUp);
        QCOMPARE(lesson->step().points().at(0), (Vec2{6, 2}));
        QCOMPARE(learn(editor), lesson);
        QVERIFY(editor.window().document().scene() == before && !editor.window().isWindowModified());
        lesson->close();
        QTRY_VERIFY(!lesson);
    }

    void itFitsASmallScreenInBothLanguages() {
        WindowFixture editor;
        const std::unique_ptr<LessonWindow> lesson(learn(editor));
        const auto restore = qScopeGuard([] { appearance::setLanguage("en"); });
        lesson->resize(960, 540);
        lesson->step().movePoint(0, {1, 1});
        // The longest numbers.
        lesson->step().movePoint(2, {2.3, 9.7});
        for (const char* word : {"dot product", "내적"}) {
            lesson->showStep(0);
            QTRY_VERIFY(lesson->findChild<QLabel*>("lesson-text")->text().contains(word));
            QCOMPARE(lesson->step().points().at(0), (Vec2{1, 1}));
            for (int index = 0; index < LessonWindow::stepCount; ++index) {
                lesson->showStep(index);
                QCoreApplication::processEvents();
                const auto* side = lesson->findChild<QScrollArea*>();
                QVERIFY(side->widget()->heightForWidth(side->width()) <= side->height());
                QVERIFY(side->widget()->minimumSizeHint().width() <= side->width());
                QVERIFY(lesson->findChild<LessonFigure*>()->width() > 500);
            }
            lesson->findChild<QPushButton*>("lesson-language")->click();
        }
        QTRY_COMPARE(lesson->windowTitle(), "How a Bounce Works");
    }

    void theKoreanUsesTheClassroomsWords() {
        QFile file(CAROM_SOURCE_DIR "/resources/translations/carom_ko.ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString korean = QString::fromUtf8(file.readAll());
        for (const char* word : {"벡터", "투영", "내적", "노말", "교차점", "반동", "마찰"}) {
            QVERIFY2(korean.contains(word), word);
        }
        for (const char* rival : {"법선", "노멀", "사영", "교점", "반발"}) {
            QVERIFY2(!korean.contains(rival), rival);
        }
    }
};

CAROM_TEST(LessonTest);

}  // namespace carom::test

#include "lesson_test.moc"
