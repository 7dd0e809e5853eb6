#include "app/features/properties/property_panel.h"

#include <set>

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTest>
#include <QUndoStack>

#include "app/document/document.h"
#include "app/document/examples.h"
#include "core/io/scene_file.h"
#include "core/scene/groups.h"
#include "tests/app/support/folds.h"
#include "tests/support/registry.h"

using namespace carom;

class PropertyPanelTest : public QObject {
    Q_OBJECT

    static constexpr Id line = 1;
    static constexpr Id ring = 2;
    static constexpr Id firstBall = 3;
    static constexpr Id secondBall = 4;

    std::unique_ptr<Document> document_;
    std::unique_ptr<PropertyPanel> panel_;

    QWidget* row(const QString& key) const { return panel_->findChild<QWidget*>(key); }
    QLineEdit* field(const QString& key, int index = 0) const { return row(key)->findChildren<QLineEdit*>().at(index); }
    const Scene& scene() const { return document_->scene(); }

    static void type(QLineEdit* into, const QString& text, Qt::Key last = Qt::Key_Return) {
        into->setFocus();
        into->selectAll();
        QTest::keyClick(into, Qt::Key_Delete);
        QTest::keyClicks(into, text);
        QTest::keyClick(into, last);
    }

private Q_SLOTS:
    void saysWhenPiecesHaveValuesOfTheirOwn() {
        document_->select(Selection::of(line));
        QVERIFY(!row("wall.pieces-note")->isVisible());
        Scene changed = scene();
        changed.walls.edit(line).pieces[1].kick = 300;
        document_->apply("Kick", changed);
        QVERIFY(row("wall.pieces-note")->isVisible());
        panel_->setPiece(1);
        QVERIFY(!row("wall.pieces-note")->isVisible());
    }

    void init() {
        Scene start = newScene();
        Wall wall;
        wall.outline.nodes = {{{0, 0}}, {{100, 0}}, {{100, 100}}};
        wall.surface.material = "rubber";
        start.add(wall);
        wall.outline = Outline::ring({5, 5}, 20);
        wall.surface = {.bounce = 0.25};
        start.add(wall);
        Ball ball;
        ball.position = {0.1 + 0.2, 7};
        start.add(ball);
        ball.position = {4, 9};
        start.add(ball);
        document_ = std::make_unique<Document>();
        document_->reset(start);
        panel_ = std::make_unique<PropertyPanel>(*document_);
        panel_->show();
        test::unfoldAll(*panel_);
        QVERIFY(QTest::qWaitForWindowActive(panel_.get()));
    }

    void cleanup() { panel_.reset(); }

    void showsOnlyWhatTheSelectionHas() {
        QVERIFY(row("world.gravity")->isVisible() && !row("wall.name")->isVisible());
        QVERIFY(row("world.seed")->isVisible() && !row("zone.kind")->isVisible() &&
                !row("launcher.angle")->isVisible());
        document_->select(Selection::of(line));
        QVERIFY(!row("world.gravity")->isVisible());
        QVERIFY(row("wall.closed")->isVisible() && !row("wall.center")->isVisible() && !row("ball.mass")->isVisible());
        document_->select(Selection::of(ring));
        QVERIFY(!row("wall.closed")->isVisible() && row("wall.center")->isVisible());
    }

    void aClosedFoldSaysWhatIsSetInIt() {
        auto* fold = panel_->findChild<QAbstractButton*>("fold.wall.game");
        fold->setChecked(false);
        document_->select(Selection::of(line));
        QVERIFY(fold->isVisible() && !row("wall.score")->isVisible());
        QCOMPARE(fold->accessibleDescription(), "");
        Scene changed = scene();
        changed.walls.edit(line).score = 50;
        changed.walls.edit(line).oneWay = true;
        document_->apply("Score", changed);
        QCOMPARE(fold->accessibleDescription(), "One-way, Score 50");
        document_->select(Selection({line, ring}));
        QCOMPARE(fold->accessibleDescription(), "One-way, Score");
        document_->select(Selection::of(firstBall));
        QVERIFY(!fold->isVisible());
    }

    void theOutermostSelectedGroupsComeFirst() {
        std::vector<Property> table = propertyTable();
        table.push_back({.key = "group.label",
                         .kind = Property::Kind::Text,
                         .get = [](const Scene& of, Id id) { return PropertyValue(of.findObject(id)->name); },
                         .set = [](Scene& of, Id id,
                                   const PropertyValue& to) { of.groups.edit(id).name = std::get<std::string>(to); }});
        panel_ = std::make_unique<PropertyPanel>(*document_, table);
        panel_->show();
        Scene grouped = scene();
        const Id inner = addGroup(grouped, std::vector<Id>{line, ring}, "inner");
        const Id outer = addGroup(grouped, std::vector<Id>{inner, firstBall}, "outer");
        document_->reset(grouped);
        document_->select(Selection::of(outer));
        QCOMPARE(field("group.label")->text(), "outer");
        QTRY_VERIFY(row("wall.name")->isVisible() && row("group.label")->y() < row("wall.name")->y());
        type(field("group.label"), "table");
        QVERIFY(scene().groups.find(outer)->name == "table" && scene().groups.find(inner)->name == "inner");
        document_->select(Selection::of(secondBall));
        QVERIFY(!row("group.label")->isVisible());
    }

    void neverRoundsOrWritesWhatWasNotEdited() {
        document_->select(Selection::of(firstBall));
        QCOMPARE(field("ball.position")->text(), "0.30000000000000004");
        field("ball.position")->setFocus();
        QTest::keyClick(field("ball.position"), Qt::Key_Tab);
        QVERIFY(!document_->isModified());
        type(field("ball.position", 1), "2,5", Qt::Key_Tab);
        QVERIFY(scene().balls.find(firstBall)->position == (Vec2{0.1 + 0.2, 2.5}));
    }

    void saysWhyAValueIsRefused_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("reason");
        QTest::newRow("range") << "wall.friction"
                               << "1.5"
                               << "1.5 is outside 0 to 1.";
        QTest::newRow("markup") << "wall.bounce"
                                << "<b>"
                                << "\"<b>\" is not a number.";
        QTest::newRow("nan") << "wall.kick"
                             << "nan"
                             << "\"nan\" is not a number.";
        QTest::newRow("empty") << "wall.thickness"
                               << ""
                               << "Type a number.";
        QTest::newRow("zero") << "wall.radius"
                              << "0"
                              << "0 is not above 0.";
    }

    void saysWhyAValueIsRefused() {
        QFETCH(const QString, key);
        QFETCH(const QString, typed);
        QFETCH(const QString, reason);
        document_->select(Selection::of(ring));
        const QString before = field(key)->text();
        type(field(key), typed);
        const auto* message = row(key)->findChild<QLabel*>();
        QVERIFY(message->isVisible());
        QCOMPARE(message->text(), reason);
        QTest::keyClick(field(key), Qt::Key_Escape);
        QCOMPARE(field(key)->text(), before);
        QVERIFY(!message->isVisible());
        QVERIFY(!document_->isModified());
    }

    void aRefusalLeavesEveryRowItsRoom() {
        panel_->resize(panel_->sizeHint().width(), 700);
        document_->select(Selection::of(line));
        type(field("wall.bounce"), "a good deal more than the rubber has");
        const auto* message = row("wall.bounce")->findChild<QLabel*>();
        QTRY_VERIFY(row("wall.bounce")->height() >=
                    field("wall.bounce")->height() + message->heightForWidth(message->width()));
        int bottom = 0;
        for (const Property& property : propertyTable()) {
            if (const QWidget* editor = row(property.key); editor->isVisible()) {
                QVERIFY2(editor->y() >= bottom && editor->height() >= editor->minimumSizeHint().height(),
                         qPrintable(property.key));
                bottom = editor->geometry().bottom();
            }
        }
    }

    void setsAMixedValueInOneStep() {
        document_->select(Selection({firstBall, secondBall}));
        QCOMPARE(field("ball.position")->text(), "");
        QCOMPARE(field("ball.position")->placeholderText(), "mixed");
        QCOMPARE(field("ball.mass")->text(), "1");
        type(field("ball.position"), "50");
        QVERIFY(scene().balls.find(firstBall)->position == (Vec2{50, 7}));
        QVERIFY(scene().balls.find(secondBall)->position == (Vec2{50, 9}));
        QCOMPARE(document_->undoStack()->count(), 1);
        document_->undoStack()->undo();
        QCOMPARE(field("ball.position")->text(), "");
    }

    void anOwnValueOverridesTheMaterialUntilCleared() {
        document_->select(Selection::of(line));
        QCOMPARE(field("wall.bounce")->placeholderText(), "0.9");
        type(field("wall.bounce"), "0.4");
        QCOMPARE(scene().coefficients(scene().walls.find(line)->surface).bounce, 0.4);
        type(field("wall.bounce"), "");
        QVERIFY(scene().walls.find(line)->surface == Surface{.material = "rubber"});
    }

    void aMaterialReplacesOwnValuesAndIsOfferedForNewWalls() {
        document_->select(Selection({line, ring, firstBall}));
        std::string offered;
        connect(panel_.get(), &PropertyPanel::wallMaterialChosen, this,
                [&](const std::string& name) { offered = name; });
        auto* chooser = row("wall.material")->findChild<QComboBox*>();
        QCOMPARE(chooser->currentIndex(), -1);
        QTest::keyClick(chooser, Qt::Key_G);
        QVERIFY(scene().walls.find(ring)->surface == Surface{.material = "glue"});
        QVERIFY(scene().walls.find(line)->surface == Surface{.material = "glue"});
        QVERIFY(scene().balls.find(firstBall)->surface == Surface{});
        QVERIFY(offered == "glue");
    }

    void closingSkipsACircle() {
        document_->select(Selection({line, ring}));
        row("wall.closed")->findChild<QCheckBox*>()->click();
        QVERIFY(scene().walls.find(line)->outline.closed);
        QVERIFY(!scene().walls.find(ring)->outline.closed);
    }

    void typingNeverLandsOnAnotherObject() {
        document_->select(Selection::of(firstBall));
        type(field("ball.mass"), "5", Qt::Key_0);
        document_->select(Selection::of(secondBall));
        panel_->enterTyping();
        QCOMPARE(scene().balls.find(secondBall)->mass, 1);
    }

    void theEndsOfEveryRangeSurviveASave() {
        Scene all = scene();
        std::vector<Id> ids{line, ring, firstBall};
        for (const auto kind : {Motion::Kind::Spin, Motion::Kind::Shuttle, Motion::Kind::Flipper}) {
            Wall wall = all.walls[0];
            wall.motion = Motion{.kind = kind};
            ids.push_back(all.add(wall));
            Zone zone;
            zone.outline = Outline::ring({}, 5);
            zone.motion = wall.motion;
            ids.push_back(all.add(zone));
        }
        ids.push_back(all.add(Zone{{}, Zone::Kind::Field, Outline::ring({}, 5), 0, Vec2{}, 1}));
        Launcher plunger;
        plunger.trigger = Launcher::Trigger::Plunger;
        plunger.look->text = plunger.ball.look->text = "Lettered, so that it has a tilt";
        ids.push_back(all.add(plunger));
        Art art;
        art.outline = Outline::ring({}, 5);
        art.look = plunger.look;
        ids.push_back(all.add(art));
        all.walls.edit(ring).look = all.balls.edit(firstBall).look = all.zones.edit(all.zones[0].id).look = art.look;
        document_->reset(all);
        for (const Property& property : propertyTable()) {
            document_->select(property.owner() == "world" ? Selection() : Selection(ids));
            const NumberRange& range = property.range;
            // A copy's placement is no plain value: it moves the members, which have limits of their own.
            if (range.low == range.high || property.owner() == "group") {
                continue;
            }
            for (const double end : {range.excludesLow ? range.low + 1e-12 : range.low, range.high}) {
                type(field(property.key), shownNumber(end));
                // The scene's own two balls count towards the limit.
                const bool fillsScene = property.key == "launcher.count" && end == range.high;
                QCOMPARE(field(property.key)->text(), shownNumber(fillsScene ? end - 2 : end));
                try {
                    QVERIFY(parseScene(sceneText(scene()), "saved").scene == scene());
                } catch (const FileError& error) {
                    QFAIL(error.what());
                }
            }
            document_->undoStack()->setIndex(0);
        }
    }

    void everyFieldOfAnObjectOrTheGameHasARow() {
        std::set<QString> shown;
        for (const std::vector<Property>& table : {propertyTable(), materialLookTable()}) {
            for (const Property& property : table) {
                shown.insert(property.key);
            }
        }
        // Only a ball has a trail, and art makes no sound. A material's other keys have widgets of their own.
        const QRegularExpression idle(
            R"(^(wall|zone|launcher|art)\.look\.trail|^art\.look\.sound|^material\.(bounce|friction|kick))");
        // Other panels have the layer and the rules, and a launched ball has no name or place of its own.
        const QRegularExpression elsewhere(
            R"(^(rule|group)\.|\.layer$|^zone\.closed|^world\.open|^launcher\.ball\.(name|position|velocity))");
        for (const Property& property : schemaProperties()) {
            QVERIFY2(shown.contains(property.key) || property.key.contains(elsewhere) || property.key.contains(idle),
                     qPrintable(property.key));
        }
    }

    void decksAreTypedAsAList() {
        document_->select(Selection::of(ring));
        type(field("wall.deck"), "31 0,2 - 4, 1");
        QCOMPARE(scene().walls.find(ring)->decks.bits, 0x8000001FU);
        QCOMPARE(field("wall.deck")->text(), "0–4, 31");
        for (const char* wrong : {"", "32", "3-1", "-1", "1.5", "top"}) {
            type(field("wall.deck"), wrong);
            QVERIFY2(row("wall.deck")->findChild<QLabel*>()->isVisible(), wrong);
        }
        QCOMPARE(document_->undoStack()->count(), 1);

        Scene twins = scene();
        Wall twin = *twins.walls.find(ring);
        twin.decks = Decks::only(1);
        twin.enabled = false;
        const Id other = twins.add(twin);
        document_->apply({}, twins, Selection::of(other));
        QCOMPARE(row("fold.wall.game")->accessibleDescription(), "Decks 1, Disabled");
        twins.walls.edit(other).enabled = true;
        document_->apply({}, twins, Selection({ring, other}));
        QCOMPARE(field("wall.deck")->placeholderText(), "mixed");
    }

    void aSpeedLimitTakesTheOtherAlong() {
        const auto bounds = [&] {
            const Ball& ball = *scene().balls.find(firstBall);
            return std::pair(ball.minSpeed.value_or(-1), ball.maxSpeed.value_or(-1));
        };
        document_->select(Selection::of(firstBall));
        QCOMPARE(field("ball.maxSpeed")->placeholderText(), "no limit");
        type(field("ball.minSpeed"), "300");
        QCOMPARE(bounds(), std::pair(300.0, -1.0));
        type(field("ball.maxSpeed"), "200");
        QCOMPARE(bounds(), std::pair(200.0, 200.0));
        type(field("ball.minSpeed"), "250");
        QCOMPARE(bounds(), std::pair(250.0, 250.0));
        type(field("ball.minSpeed"), "");
        QCOMPARE(bounds(), std::pair(-1.0, 250.0));
    }

    void warnsOfAConveyorThatCarriesNothing() {
        document_->select(Selection::of(ring));
        type(field("wall.surfaceSpeed"), "100");
        QVERIFY(row("wall.belt-note")->isVisible());
        type(field("wall.friction"), "0.8");
        QVERIFY(!row("wall.belt-note")->isVisible());
    }

    void editsTheGameWithNothingSelected() {
        type(field("world.game.title"), "Hole 1");
        type(field("world.game.par"), "3");
        type(field("world.game.next"), "two.carom");
        QVERIFY(scene().game == (GameInfo{.title = "Hole 1", .par = 3, .next = "two.carom"}));
        type(field("world.game.par"), "");
        QVERIFY(!scene().game.par);
    }

    void aSlidersWordsAreNeitherClippedNorAdrift() {
        document_->select(Selection::of(line));
        const auto* words = row("wall.friction")->findChild<QLabel*>("words");
        for (const QSize size : {QSize(260, 300), QSize(400, 1200)}) {
            panel_->resize(size);
            QTRY_VERIFY(words->height() >= words->heightForWidth(words->width()));
        }
        QTRY_COMPARE(words->height(), words->heightForWidth(words->width()));
    }
};

CAROM_TEST(PropertyPanelTest);
#include "property_panel_test.moc"
