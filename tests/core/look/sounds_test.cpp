#include "core/look/sounds.h"

#include <set>

#include <QTest>

#include "core/scene/look_words.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

class SoundsTest : public QObject {
    Q_OBJECT

    /// The cues of each frame.
    static std::vector<std::vector<look::SoundCue>> framesOf(const Scene& scene, double seconds) {
        look::Soundtrack track(scene);
        Simulation run(scene);
        std::vector<std::vector<look::SoundCue>> frames;
        for (int frame = 1; frame <= 60 * seconds; ++frame) {
            run.advanceTo(frame / 60.0, {[&](const GameEvent& event) { track.hear(event); },
                                         [&](const Impact& impact) { track.hear(impact); }});
            frames.push_back(track.takeCues());
        }
        return frames;
    }

    static std::vector<look::SoundCue> cuesOf(const Scene& scene, double seconds = 1) {
        std::vector<look::SoundCue> all;
        for (const std::vector<look::SoundCue>& frame : framesOf(scene, seconds)) {
            all.insert(all.end(), frame.begin(), frame.end());
        }
        return all;
    }

    static QString heardIn(const Scene& scene) {
        QStringList names;
        for (const look::SoundCue& cue : cuesOf(scene)) {
            names << QString::fromStdString(cue.name);
        }
        return names.join(' ');
    }

    /// In a box of 1000, the ball 1 flies at `target`, which is 3, for one hit within a second.
    static Scene shotAt(const Wall& target) {
        return sceneOf({box(1000, 1000), target}, {ball({500, 500}, {300, 0}, 5)});
    }
    static Wall post() { return segment({700, 400}, {700, 600}); }

private Q_SLOTS:
    void eachSoundIsWholeAndItsOwn() {
        std::set<std::vector<float>> all;
        for (const std::string_view word : soundWords) {
            const std::vector<float> samples = look::synthesise(word);
            QVERIFY(samples.size() > 2000 && samples.size() < std::size_t{2} * look::sampleRate);
            const auto [low, high] = std::ranges::minmax(samples);
            QVERIFY(std::max(-low, high) > 0.4F && std::max(-low, high) < 0.85F);
            QVERIFY(std::abs(samples.front()) < 1e-4F && std::abs(samples.back()) < 1e-4F);
            all.insert(samples);
        }
        QCOMPARE(all.size(), soundWords.size());
        QVERIFY(look::synthesise("none").empty() && look::synthesise("hit.wav").empty());
    }

    void aWallSoundsByItsRole() {
        QCOMPARE(heardIn(shotAt(post())), "knock");
        QCOMPARE(heardIn(shotAt(ring({700, 500}, 6))), "tick");
        QCOMPARE(heardIn(shotAt(ring({700, 500}, 30, surface(1.3)))), "bumper");
        QCOMPARE(heardIn(shotAt(segment({700, 400}, {700, 600}, surface(0.1)))), "thud");
        Wall brick = post();
        brick.hits = 1;
        QCOMPARE(heardIn(shotAt(brick)), "crack ping");
        brick.look->sound = "none";
        QCOMPARE(heardIn(shotAt(brick)), "");
    }

    void anOwnSoundWinsOverTheMaterials() {
        Scene scene = shotAt(post());
        scene.balls.edit(1).look->sound = "clack";
        QCOMPARE(heardIn(scene), "clack");
        scene.materials.emplace_back().name = "bell";
        scene.materials[0].look->sound = "chime";
        scene.walls.edit(3).surface.material = "bell";
        QCOMPARE(heardIn(scene), "chime");
        scene.walls.edit(3).look->sound = "gong.ogg";
        QCOMPARE(heardIn(scene), "gong.ogg");
    }

    void loudnessAndSideFollowTheHitAtAnyScale() {
        for (const double scale : {0.001, 1.0, 100.0}) {
            const auto cueAt = [scale](double x, double speed) {
                const Ball shot = ball(scale * Vec2{x, 500}, scale * Vec2{speed, 0});
                return cuesOf(sceneOf({box(1000 * scale, 1000 * scale)}, {shot}), 0.5).at(0);
            };
            // The root of the speed's share of 1.5 levels a second.
            QVERIFY(std::abs(cueAt(990, 60).volume - 0.2) < 1e-9 && std::abs(cueAt(10, -960).volume - 0.8) < 1e-9);
            QVERIFY(std::abs(cueAt(990, 60).pan - 0.7) < 1e-4 && std::abs(cueAt(10, -960).pan + 0.7) < 1e-4);
        }
    }

    void twoBallsClackOnce() {
        QCOMPARE(
            heardIn(colliding(sceneOf({box(1000, 1000)}, {ball({500, 500}, {200, 0}, 5), ball({600, 500}, {}, 5)}))),
            "clack");
    }

    void aGameIsHeard() {
        Scene scene = sceneOf({box(1000, 1000), moving(post(), {.kind = Motion::Kind::Flipper, .speed = 90})},
                              {ball({100, 100}, {}, 5)});
        const Id cup = scene.add(zoneOf(Zone::Kind::Goal, Outline::ring({200, 100}, 10)));
        Launcher launcher;
        launcher.position = {500, 900};
        launcher.trigger = Launcher::Trigger::Control;
        scene.add(launcher);
        Rule rule;
        rule.when = Rule::When::Enter;
        rule.of.id = cup;
        rule.sound = "bonus";
        scene.add(rule);
        scene.inputs = {{0.1, Control::Left, true},
                        {0.15, Control::Right, true},
                        {0.2, Control::Launch, true},
                        {.time = 0.3, .ball = 1, .velocity = {300, 0}}};
        QCOMPARE(heardIn(scene), "flip launch putt bonus sink");
        look::Soundtrack track(scene);
        track.hear(Outcome::Lost);
        QCOMPARE(track.takeCues().at(0).name, "lose");
        QVERIFY(track.takeCues().empty());
    }

    void aCrowdMakesFewCues() {
        Scene scene = sceneOf({box(1000, 1000)}, {});
        for (int i = 0; i < 900; ++i) {
            Ball one = ball({50.0 + i, 500}, {0, 2000.0 + 7 * i});
            one.look->sound = soundWords.at(static_cast<std::size_t>(i) % soundWords.size());
            scene.add(one);
        }
        QCOMPARE(std::ranges::max(framesOf(scene, 1), {}, &std::vector<look::SoundCue>::size).size(), 4U);
    }
};

CAROM_TEST(SoundsTest);

}  // namespace carom::test

#include "sounds_test.moc"
