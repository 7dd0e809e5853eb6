#include <bit>
#include <functional>

#include <QTest>

#include <carom/game.h>

#include "core/io/scene_file.h"
#include "core/scene/recorded_game.h"
#include "tests/core/sim/example_games.h"
#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {
namespace {

/// All that can be read of how a game stands, to compare bit for bit.
std::vector<std::uint64_t> playedBitsOf(const play::Game& game) {
    std::vector<std::uint64_t> bits;
    const auto add = [&](auto... values) {
        (bits.push_back(std::bit_cast<std::uint64_t>(static_cast<double>(values))), ...);
    };
    const play::Level level = game.level();
    add(game.time(), static_cast<int>(game.outcome()), game.gravity().x, game.gravity().y);
    for (const std::string& name : level.counters()) {
        add(game.counter(name));
    }
    for (const play::Ball& each : game.balls()) {
        add(each.id, each.position.x, each.position.y, each.velocity.x, each.velocity.y, game.isHeld(each.id));
    }
    for (const auto& objects : {level.objects(), game.addedWalls()}) {
        for (const play::Object& object : objects) {
            const play::Placement placement = game.placement(object.id);
            const play::Game::Readiness readiness = game.readiness(object.id).value_or(play::Game::Readiness());
            add(object.id, game.isEnabled(object.id), game.hitsTaken(object.id), placement.origin.x, placement.xAxis.y,
                readiness.angle, readiness.extras, readiness.charge);
        }
    }
    return bits;
}

void switchAtRandom(play::Game& game, Dice& dice, const play::Object& object) {
    const bool isGone = object.kind == play::Object::Kind::Wall && game.outline(object.id).empty();
    if (isGone) {
        return;
    }
    if (object.kind == play::Object::Kind::Launcher && dice.chance(0.7)) {
        game.level().details(object.id).aims ? game.aim(object.id, dice.oneOf({0, 60, 100})) : game.launch(object.id);
    } else if (object.kind == play::Object::Kind::Ball || dice.chance(0.3)) {
        game.reset(object.id);
    } else if (dice.chance(0.8)) {
        game.setEnabled(object.id, dice.chance(0.7));
    } else {
        game.removeWall(object.id);
    }
}

/// Any of a game's calls but those that end it.
void callAtRandom(play::Game& game, Dice& dice) {
    const auto oneOf = [&](const auto& list) {
        return list.at(dice.wholeBetween(0, static_cast<int>(list.size()) - 1));
    };
    const auto vector = [&](double low, double high) {
        return play::Vector{dice.between(low, high), dice.between(low, high)};
    };
    const Id someBall = game.balls().empty() ? 0 : oneOf(game.balls()).id;
    const auto control = static_cast<play::Game::Control>(dice.wholeBetween(0, 5));
    const play::Vector place = vector(100, 300);
    const play::Vector velocity = vector(-200, 200);
    play::Game::NewWall wall;
    wall.points = {place, {place.x + 30, place.y + 10}};
    wall.hits = dice.wholeBetween(0, 2);
    const std::vector<std::function<void()>> calls{
        [&] { game.setControl(control, dice.chance(0.5)); },
        [&] { game.setControlEnabled(control, dice.chance(0.8)); },
        [&] { game.putt(someBall, velocity); },
        [&] { game.placeBall(someBall, place, velocity); },
        [&] {
            dice.chance(0.7) ? void(game.addBall({place, velocity, 5})) : void(game.removeBall(someBall));
        },
        [&] { game.addWall(wall); },
        [&] {
            game.setGravity({0, dice.oneOf({0, 300})});
        },
        [&] {
            game.setCounter("score", dice.oneOf({0, 0.1}));
        },
        [&] { game.keepEvents(dice.chance(0.5)); },
        [&] { game.keepImpacts(dice.chance(0.5)); },
        [&] { switchAtRandom(game, dice, oneOf(game.level().objects())); },
        [&] {
            switchAtRandom(game, dice, oneOf(game.addedWalls().empty() ? game.level().objects() : game.addedWalls()));
        },
    };
    oneOf(calls)();
    for (int steps = dice.wholeBetween(0, 3); steps > 0; --steps) {
        game.advance(dice.oneOf({0, 1 / 60.0, 0.05}));
    }
}

std::string refusalOfSave(const std::string& bytes) {
    try {
        play::Game::restore(bytes);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return {};
}

/// With one byte changed, and the checksum made anew.
std::string resealed(std::string bytes, std::size_t at, int value) {
    bytes.at(at) = static_cast<char>(value);
    bytes.resize(bytes.size() - 8);
    std::uint64_t sum = 14'695'981'039'346'656'037U;
    for (const char byte : bytes) {
        sum = (sum ^ static_cast<unsigned char>(byte)) * 1'099'511'628'211U;
    }
    for (int i = 0; i < 8; ++i, sum >>= 8U) {
        bytes += static_cast<char>(sum);
    }
    return bytes;
}

}  // namespace

class PublicSavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRestoredGameCarriesOnToTheSameBits_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"pinball", "breakout", "minigolf-5", "pachinko", "pool", "cradle"}) {
            QTest::newRow(name) << name;
        }
    }

    void aRestoredGameCarriesOnToTheSameBits() {
        QFETCH(QString, name);
        const play::Level level = play::Level::parse(sceneText(recorded(name.toStdString())));
        for (const unsigned seed : {1U, 2U}) {
            Dice dice(seed);
            play::Game game = seed % 2 == 0 ? play::Game::replay(level) : play::Game(level);
            for (int round = 0; round < 3; ++round) {
                play::Game restored = play::Game::restore(game.save());
                QCOMPARE(playedBitsOf(restored), playedBitsOf(game));
                Dice same = dice;
                for (int call = 0; call < 30; ++call) {
                    callAtRandom(game, dice);
                    callAtRandom(restored, same);
                }
                QCOMPARE(playedBitsOf(restored), playedBitsOf(game));
                QVERIFY(restored.save() == game.save());
            }
            seed % 2 == 0 ? game.win() : game.lose();
            QCOMPARE(playedBitsOf(play::Game::restore(game.save())), playedBitsOf(game));
        }
    }

    void aShotThatWaitsForTheNextAdvanceStillDoes() {
        Scene scene;
        Launcher launcher;
        launcher.trigger = Launcher::Trigger::Rule;
        launcher.speed = {10, 10};
        const Id id = scene.add(launcher);
        play::Game game(play::Level::parse(sceneText(scene)));
        game.keepEvents(true);
        game.advanceTo(1);
        game.launch(id);
        game.setControl(play::Game::Control::Action, true);
        play::Game restored = play::Game::restore(game.save());
        QVERIFY(restored.balls().empty());
        restored.advanceTo(3);
        VERIFY_CLOSE(restored.balls().at(0).position.x, 20, 1e-12);
        QCOMPARE(restored.events().at(0).kind, play::Game::Event::Kind::Press);
        game.advance(0);
        QCOMPARE(play::Game::restore(game.save()).balls().size(), 1U);
    }

    void callsThatChangeNothingAddNothing() {
        Scene scene = sceneOf({segment({-50, 10}, {50, 10})}, {ball({}, {}, 5)});
        const Id group = scene.add(Group());
        scene.walls.edit(2).group = group;
        Launcher cannon;
        cannon.trigger = Launcher::Trigger::Control;
        cannon.aim = true;
        cannon.angle = {0, 90};
        const Id cannonId = scene.add(cannon);
        play::Game game(play::Level::parse(sceneText(scene)));
        play::Game::NewWall blocked;
        blocked.points = {{20, 0}};
        game.placeBall(1, {20, 1});
        const Id waiting = game.addWall(blocked);
        QVERIFY(!game.isEnabled(waiting));
        const auto frame = [&](double beyondTheRange) {
            game.setKey(play::Key::Left, true);
            game.aim(cannonId, beyondTheRange);
            game.setEnabled(group, true);
            game.setEnabled(waiting, true);
            game.setEnabled(cannonId, false);
            game.setControlEnabled(play::Game::Control::Action, false);
            game.reset(group);
            game.reset(waiting);
            game.launch(group);
            game.setCounter("score", 5);
            game.setGravity({});
            game.placeBall(1, {20, 1});
            game.putt(99, {});
            game.removeBall(99);
            game.removeWall(99);
            game.advance(1 / 60.0);
        };
        for (const bool hasEnded : {false, true}) {
            frame(100);
            const std::size_t size = game.save().size();
            for (int i = 0; i < 20; ++i) {
                if (hasEnded) {
                    game.lose();
                }
                frame(100 + i);
            }
            QCOMPARE(game.save().size(), size);
            game.win();
        }
    }

    void copiesShareALongJournalAndThenPart() {
        play::Game game(play::Level::parse(sceneText(Scene())));
        game.advance(0);
        const std::size_t empty = game.save().size();
        for (int i = 1; i <= 5000; ++i) {
            game.setKey(play::Key::Left, i % 2 == 1);
            game.advanceTo(i);
        }
        QCOMPARE(game.save().size(), empty + 5000 * 16);
        play::Game copy = game;
        copy.setCounter("score", 3);
        game.dropJournal();
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.save());
        QCOMPARE(playedBitsOf(play::Game::restore(copy.save())), playedBitsOf(copy));
        QCOMPARE(game.score(), 0);
    }

    void refusesDamagedBytesAndOtherRevisions() {
        play::Game game(play::Level::parse(sceneText(sceneOf({}, {ball({})}))));
        game.putt(1, {1, 0});
        game.advance(1);
        const std::string saved = game.save();
        for (std::size_t i = 0; i < saved.size(); ++i) {
            const std::string expected =
                i < 8 ? "these bytes are not a saved game of Carom" : "the saved game is damaged or cut short";
            std::string flipped = saved;
            flipped[i] = static_cast<char>(~static_cast<unsigned char>(flipped[i]));
            QCOMPARE(refusalOfSave(flipped), expected);
            QCOMPARE(refusalOfSave(saved.substr(0, i)), expected);
        }
        QCOMPARE(refusalOfSave(resealed(saved, 8, 1)), "");
        QCOMPARE(refusalOfSave(resealed(saved, 8, 2)), "the saved game is of format 2, and this Carom has format 1");
        const QString otherEngine = "the saved game is of engine revision 1, and this Carom has engine revision %1";
        QCOMPARE(refusalOfSave(resealed(saved, 12, 1)), otherEngine.arg(engineRevision).toStdString());
        // The level's length, and the last entry's kind.
        for (const std::size_t at : {std::size_t{23}, saved.size() - 18}) {
            QCOMPARE(refusalOfSave(resealed(saved, at, 99)), "the saved game is damaged or cut short");
        }
    }
};

CAROM_TEST(PublicSavingTest);

}  // namespace carom::test

#include "public_saving_test.moc"
