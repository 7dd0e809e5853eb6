#include "core/look/scenery.h"

#include <set>

#include <QTest>

#include "core/look/effects.h"
#include "tests/core/sim/game_hash.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

class SceneryTest : public QObject {
    Q_OBJECT

    /// A mark with where the view has it.
    struct Seen {
        look::Mark mark;
        Box box;
        double opacity = 1;
    };
    using Sight = std::vector<Seen>;

    static constexpr look::View view{{}, {800, 600}};

    static Sight sightOf(const look::DisplayList& list) {
        Sight sight;
        for (const look::Sprite& sprite : list.sprites) {
            for (const look::Mark& mark : sprite.drawing->marks) {
                sight.push_back({mark, look::boxAround(sprite.placement, look::boundsOf(mark)), sprite.opacity});
            }
        }
        return sight;
    }

    static Sight sightOf(look::Scenery& scenery, const Simulation& run, std::optional<double> time = {}) {
        look::DisplayList list;
        scenery.draw(list, view, time.value_or(run.time()), run.game(), run.balls());
        return sightOf(list);
    }

    static Sight unplayed(const Scene& scene) {
        look::DisplayList list;
        look::Scenery(scene).drawUnplayed(list, view);
        return sightOf(list);
    }

    static void play(look::Scenery& scenery, Simulation& run, double time) {
        run.advanceTo(time, [&](const auto& event) { scenery.hear(event); });
    }

    /// From the bottom up, each text once.
    static QStringList wordsIn(const Sight& sight) {
        QStringList all;
        for (const Seen& seen : sight) {
            if (const auto* words = std::get_if<look::Words>(&seen.mark)) {
                all << QString::fromStdString(words->text);
            }
        }
        all.removeDuplicates();
        return all;
    }

    static Box boxOfWords(const Sight& sight) {
        Box box;
        for (const Seen& seen : sight) {
            box = std::holds_alternative<look::Words>(seen.mark) ? seen.box : box;
        }
        return box;
    }

    static bool hasStroke(const Sight& sight, look::Rgba color) {
        return std::ranges::any_of(sight, [&](const Seen& seen) {
            const auto* shape = std::get_if<look::Shape>(&seen.mark);
            return shape && shape->stroke.color == color;
        });
    }

    static Art label(const std::string& text) {
        Art art;
        art.outline = Outline::rectangle({{100, 100}, {200, 140}});
        art.look->text = text;
        return art;
    }

    /// The ball, of id 1, meets the brick, of id 2, after one second, and then flies off for ever.
    static Scene brickLevel(int hits) {
        Wall brick = segment({300, 100}, {300, 500});
        brick.outline = Outline::rectangle({{310, 280}, {350, 320}});
        brick.hits = hits;
        brick.score = 50;
        return sceneOf({brick}, {ball({100, 300}, {200, 0}, 10)});
    }

    static void undress(Scene& scene) {
        scene.art = {};
        scene.stage = {};
        scene.idsGivenBelow = 1;
        for (Material& material : scene.materials) {
            material.look.reset();
        }
        forEachObjectList([&](auto member) {
            auto& list = scene.*member;
            for (std::size_t i = 0; i < list.size(); ++i) {
                list.edit(list[i].id).look.reset();
            }
        });
        for (std::size_t i = 0; i < scene.launchers.size(); ++i) {
            scene.launchers.edit(scene.launchers[i].id).ball.look.reset();
        }
        for (std::size_t i = 0; i < scene.rules.size(); ++i) {
            Rule& rule = scene.rules.edit(scene.rules[i].id);
            rule.message.clear();
            rule.sound.clear();
        }
    }

private Q_SLOTS:
    void arcsStayOnTheTrueCircle() {
        for (const double bulge : {0.01, 0.2, 0.21, -0.5, 1.0, -3.0, 11.0}) {
            // A chord of 100 along the x axis, which a positive bulge bows up from.
            const double radius = 25 * std::abs(bulge + 1 / bulge);
            const Vec2 center{50, 25 * (1 / bulge - bulge)};
            Outline arc;
            arc.nodes = {{{0, 0}, bulge}, {{100, 0}}};
            const std::vector<Vec2> p = look::Path::of(arc).points;
            QVERIFY(p.size() >= 4 && p.back() == (Vec2{100, 0}));
            for (std::size_t i = 0; i + 3 < p.size(); i += 3) {
                for (int step = 0; step <= 20; ++step) {
                    const double t = step / 20.0;
                    const double u = 1 - t;
                    const Vec2 at =
                        u * u * u * p[i] + 3 * u * u * t * p[i + 1] + 3 * u * t * t * p[i + 2] + t * t * t * p[i + 3];
                    QVERIFY(std::abs(distance(at, center) - radius) < 5e-6 * radius);
                    QVERIFY(at.y * bulge <= 1e-9);
                }
            }
        }
    }

    void aConfinedPathEnclosesTheSameAndStaysNearItsBox() {
        const Box box = Box::around({600, 800}, 10);
        const look::Path path = look::Path::of(Outline::ring({}, 1000)).confinedTo(box);
        QVERIFY(std::ranges::all_of(path.points, [&](Vec2 point) { return box.widened(5).contains(point); }));
        // So short an arc lies on its control points, to within the margin that is left here.
        Outline drawn{.closed = true};
        for (const Vec2 point : path.points) {
            drawn.nodes.push_back({point});
        }
        for (int cell = 0; cell < 100; ++cell) {
            const Vec2 point = box.low + Vec2{1.0 + 2 * (cell % 10), 1.0 + 2 * (cell - cell % 10) / 10.0};
            QVERIFY(std::abs(length(point) - 1000) < 0.1 || drawn.encloses(point) == (length(point) < 1000));
        }
    }

    void eachThemeColoursEachWordAndDiffersFromTheOthers() {
        std::set<std::array<int, 3>> floors;
        for (int theme = 0; theme <= static_cast<int>(Staging::Theme::Candy); ++theme) {
            Scene scene;
            scene.stage.theme = static_cast<Staging::Theme>(theme);
            const look::Scenery scenery(scene);
            for (const std::string_view word : paletteWords) {
                QVERIFY(scenery.colorOf(word).a == 255 && scenery.colorOf(word) != look::black);
            }
            const look::Rgba floor = scenery.colorOf("floor");
            QVERIFY(floors.insert({floor.r, floor.g, floor.b}).second);
            QCOMPARE(scenery.colorOf("none").a, 0);
            QCOMPARE(scenery.colorOf("#10203040"), (look::Rgba{16, 32, 48, 64}));
        }
    }

    void aFillIsTheObjectsThenTheMaterialsThenTheThemes() {
        Scene scene = sceneOf({segment({100, 100}, {700, 500}, {.material = "tin"})}, {});
        scene.materials.push_back({.name = "tin"});
        const auto isIn = [&](std::string_view paint) {
            return hasStroke(unplayed(scene), look::Scenery(scene).colorOf(paint));
        };
        QVERIFY(isIn("wall"));
        scene.materials.back().color = "#e01010";
        QVERIFY(isIn("red") && !isIn("wall"));
        scene.materials.back().look->fill = "blue";
        scene.materials.back().look->outline = "yellow";
        QVERIFY(isIn("blue") && !isIn("red"));
        scene.walls.edit(1).look->fill = "#123456";
        QVERIFY(isIn("#123456") && !isIn("blue") && isIn("yellow"));
        scene.materials.back().look->hidden = true;
        QVERIFY(!isIn("#123456"));
    }

    void artLiesByDeckThenSideThenLayerThenFile() {
        Scene scene = sceneOf({}, {ball({150, 120}, {}, 10)});
        scene.balls.edit(1).look->text = "ball";
        scene.layers = {
            {.name = "low"}, {.name = "high"}, {.name = "hidden", .hidden = true}, {.name = "off", .off = true}};
        Art raised = label("raised");
        raised.decks = Decks::only(1);
        scene.add(raised);
        Art over = label("over");
        over.over = true;
        scene.add(over);
        for (const char* layer : {"high", "off", "low", "hidden"}) {
            Art art = label(layer);
            art.layer = layer;
            scene.add(art);
        }
        scene.add(label("first"));
        // It changes with the game, so what follows cannot be painted along with the first.
        scene.add(label("{score}"));
        scene.add(label("third"));
        QCOMPARE(wordsIn(unplayed(scene)),
                 (QStringList{"low", "high", "first", "0", "third", "ball", "over", "raised"}));
    }

    void artShowsWithAWallOrInItsPlace() {
        Scene scene = brickLevel(1);
        Art whole = label("whole");
        whole.shownWith.id = 2;
        scene.add(whole);
        Art gone = label("gone");
        gone.hiddenWith.id = 2;
        scene.add(gone);
        look::Scenery scenery(scene);
        Simulation run(scene);
        QCOMPARE(wordsIn(sightOf(scenery, run)), QStringList{"whole"});
        run.advanceTo(2);
        QCOMPARE(wordsIn(sightOf(scenery, run)), QStringList{"gone"});
        scene.walls.edit(2).enabled = false;
        QCOMPARE(wordsIn(unplayed(scene)), QStringList{"gone"});
    }

    void artFollowsAMovingWall() {
        Scene scene = sceneOf({moving(segment({100, 200}, {200, 200}),
                                      {.kind = Motion::Kind::Shuttle, .offset = {400, 0}, .speed = 100})},
                              {});
        Art art = label("rider");
        art.follows.id = 1;
        scene.add(art);
        look::Scenery scenery(scene);
        Simulation run(scene);
        run.advanceTo(1.5);
        QVERIFY(distance(boxOfWords(sightOf(scenery, run)).center(), {300, 120}) < 1e-9);
        QVERIFY(scenery.bounds().contains(Vec2{590, 120}));
    }

    void textShowsCounters() {
        const std::vector<Counter> counters{{"score", 120}, {"lives", 0.1 + 0.2}};
        QCOMPARE(look::withCounters("{{score}} {lives}{none} {score", counters), "{120} 0.3{none} {score");
        Scene scene = brickLevel(2);
        scene.add(label("Score {score}"));
        look::Scenery scenery(scene);
        Simulation run(scene);
        QCOMPARE(wordsIn(sightOf(scenery, run)), QStringList{"Score 0"});
        run.advanceTo(2);
        QCOMPARE(wordsIn(sightOf(scenery, run)), QStringList{"Score 50"});
    }

    void aBrokenBricksEffectsDieAwayInTurn() {
        const Scene scene = brickLevel(1);
        look::Scenery scenery(scene);
        look::Scenery deaf(scene);
        Simulation run(scene);
        play(scenery, run, 1.001);
        const auto extraAfter = [&](double age) {
            return sightOf(scenery, run, 1 + age).size() - sightOf(deaf, run, 1 + age).size();
        };
        const std::size_t all = extraAfter(0.01);
        const double firstHeight = boxOfWords(sightOf(scenery, run, 1.01)).center().y;
        const std::size_t afterFlash = extraAfter(look::flashSeconds + 0.01);
        QVERIFY(all > afterFlash && afterFlash > extraAfter(look::shardSeconds + 0.01));
        const Sight late = sightOf(scenery, run, 1 + look::scoreSeconds - 0.01);
        QCOMPARE(wordsIn(late), QStringList{"+50"});
        QVERIFY(boxOfWords(late).center().y < firstHeight - 10);
        QCOMPARE(extraAfter(look::scoreSeconds + 0.01), 0U);
    }

    void aCalmSceneryShowsOnlyAStillScore() {
        Scene scene = brickLevel(1);
        scene.balls.edit(1).look->trail = 1;
        look::Scenery calm(scene, true);
        look::Scenery deaf(scene, true);
        Simulation run(scene);
        sightOf(calm, run);
        play(calm, run, 1.01);
        const Sight first = sightOf(calm, run);
        const auto isShape = [](const Seen& seen) { return std::holds_alternative<look::Shape>(seen.mark); };
        QCOMPARE(std::ranges::count_if(first, isShape), std::ssize(sightOf(deaf, run)));
        QCOMPARE(wordsIn(first), QStringList{"+50"});
        QCOMPARE(boxOfWords(sightOf(calm, run, 1.5)), boxOfWords(first));
    }

    void aMovingBrickBreaksWhereItIs() {
        Scene scene = brickLevel(1);
        Wall& brick = scene.walls.edit(2);
        brick.outline.translate({0, -200});
        brick.motion = Motion{.kind = Motion::Kind::Shuttle, .offset = {0, 400}, .speed = 200};
        look::Scenery scenery(scene);
        Simulation run(scene);
        play(scenery, run, 0.99);
        sightOf(scenery, run);
        play(scenery, run, 1.01);
        const Sight sight = sightOf(scenery, run);
        const std::size_t still = sightOf(scenery, run, 5).size();
        QVERIFY(sight.size() > still + 10);
        for (std::size_t i = still; i < sight.size(); ++i) {
            QVERIFY(distance(sight[i].box.center(), {330, 300}) < 50);
        }
    }

    void aHitBrickShowsItsDamage() {
        const Scene scene = brickLevel(3);
        look::Scenery scenery(scene);
        Simulation run(scene);
        const std::size_t whole = sightOf(scenery, run).size();
        run.advanceTo(1.1);
        QVERIFY(sightOf(scenery, run).size() > whole);
    }

    void aTrailIsAsLongAsItsTime() {
        Scene scene = sceneOf({}, {ball({100, 300}, {200, 0}, 10)});
        scene.stage.backdrop = "dark";
        scene.balls.edit(1).look->trail = 0.5;
        look::Scenery scenery(scene);
        Simulation run(scene);
        Box box;
        for (int frame = 0; frame <= 14; ++frame) {
            run.advanceTo(frame / 7.0);
            box = {};
            for (const Seen& seen : sightOf(scenery, run)) {
                box = box.with(seen.box);
            }
        }
        QVERIFY(std::abs(box.low.x - 400) < 1e-6);
        scenery.forgetEffects();
        QVERIFY(std::ranges::all_of(sightOf(scenery, run), [](const Seen& seen) { return seen.box.low.x > 480; }));
    }

    void whatDoesNotChangeKeepsItsKeyAndNoBitmapIsVast() {
        const Scene scene = shipped("pinball");
        look::Scenery scenery(scene);
        for (const double zoom : {0.7, 40.0, 5000.0}) {
            std::array<std::set<std::uint64_t>, 2> keys;
            for (std::size_t frame = 0; frame < 2; ++frame) {
                const Vec2 shift = Vec2{400 + 5.0 * static_cast<double>(frame), 300} - zoom * Vec2{235, 400};
                look::DisplayList list;
                scenery.drawUnplayed(list, {{{zoom, 0}, {0, zoom}, shift}, view.size});
                for (const look::Sprite& sprite : list.sprites) {
                    keys.at(frame).insert(sprite.drawing->key);
                    QVERIFY(sprite.drawing->key == 0 || zoom * sprite.drawing->bounds.longerSide() <= 1600);
                }
            }
            QVERIFY(!keys[0].empty() && keys[0] == keys[1]);
        }
    }

    void aCrowdSharesOneStamp() {
        const Scene scene = sceneOf({}, std::vector(1000, ball({400, 300}, {}, 3)));
        look::DisplayList list;
        look::Scenery(scene).drawUnplayed(list, view);
        const auto stamp = list.sprites.back().drawing;
        QVERIFY(stamp->key != 0);
        QCOMPARE(std::ranges::count(list.sprites, stamp, &look::Sprite::drawing), 1000);
    }

    void anExampleWithoutItsLookPlaysTheSameBits() {
        for (const auto& [name, hash] : pinnedHashes()) {
            if (!name.starts_with("plain ")) {
                Scene bare = shipped(name);
                undress(bare);
                QVERIFY2(!(bare == shipped(name)), name.c_str());
                QVERIFY2(gameHash(name, 1, undress) == hash, name.c_str());
            }
        }
    }
};

CAROM_TEST(SceneryTest);

}  // namespace carom::test

#include "scenery_test.moc"
